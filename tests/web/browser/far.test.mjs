// A figure far from the screen costs almost nothing, and nobody can tell.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, embed } from "./figure.mjs";
import { setClock } from "./harness.mjs";

const KINDS = [
  '<backstep-queens n="4" at="5"></backstep-queens>',
  `<backstep-sudoku puzzle="${EASY}" at="9" panels="controls narration tree stack"></backstep-sudoku>`,
  '<backstep-queens n="8" at="90" panels="all"></backstep-queens>',
  '<backstep-queens n="6" versus="fewest"></backstep-queens>',
  '<backstep-queens n="4" mode="predict"></backstep-queens>',
  '<backstep-queens n="20" at="40000" panels="narration code"></backstep-queens>',
];
const ARTICLE = KINDS.join("").repeat(4);

/** For each figure, the pixels that its canvases hold. Runs in the page. */
const pixels = () =>
  [...document.querySelectorAll("backstep-queens, backstep-sudoku")].map(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("canvas")].reduce((sum, { width, height }) => sum + width * height, 0),
  );
const until = (page, condition) => page.waitForFunction(`(${condition})((${pixels})())`);

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 800, height: 800 },
  { width: 375, height: 667 },
]) {
  test(`at ${viewport.width} pixels, figures take canvases near the screen and give them back, and none changes its height`, async (t) => {
    const { page } = await embed(t, ARTICLE, { viewport });
    const figures = page.locator("backstep-queens, backstep-sudoku");
    const heights = () =>
      figures.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height).slice(-6));
    await until(page, (held) => held[0] > 0 && held.slice(-6).every((count) => count === 0));
    const asleep = await heights();
    for (let index = 18; index < 24; index++) {
      await figures.nth(index).evaluate((figure) => figure.scrollIntoView());
      await until(page, `(held) => held[${index}] > 0 && held[0] === 0`);
    }
    await page
      .getByText(/exactly 92/)
      .last()
      .waitFor();
    const changes = (await heights()).map((height, index) => Math.abs(height - asleep[index]));
    assert.ok(Math.max(...changes) < 0.5, `by ${changes} pixels`);
    await page.evaluate(() => scrollTo(0, 0));
    await until(page, (held) => held[0] > 0 && held.at(-1) === 0);
  });
}

test("Tab stops at a figure that has no buttons yet, which then gets them", async (t) => {
  const space = '<div style="height: 4000px"></div>';
  const figure = await embed(t, `${KINDS[0].repeat(20)}<button>Last</button>${space}${KINDS[0]}`);
  const last = figure.page.locator("backstep-queens").last();
  assert.equal(await last.getByRole("button").count(), 0);
  await figure.page.getByRole("button", { name: "Last" }).focus();
  await figure.press("Tab");
  await last.getByRole("button", { name: "Play" }).waitFor();
  await figure.press("ArrowRight");
  assert.equal(await last.evaluate((element) => element.view().step), 6);
});

test("a far figure answers scripts, is printed, and sleeps through a variable that changes on every frame", async (t) => {
  const figure = await embed(t, ARTICLE);
  const { page } = figure;
  await until(page, (held) => held[0] > 0 && held[6] === 0);
  await page.waitForFunction(() => document.body.lastElementChild.view().step === 40_000);
  await page.evaluate(async () => {
    window.reads = 0;
    const original = getComputedStyle;
    const last = document.body.lastElementChild.shadowRoot;
    window.getComputedStyle = (element) => {
      if (element.getRootNode() === last) reads++;
      return original(element);
    };
    for (let frame = 0; frame < 5; frame++) {
      document.documentElement.style.setProperty("--scroll", frame);
      await new Promise(requestAnimationFrame);
    }
  });
  assert.equal(await page.evaluate("reads"), 0);

  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const canvas = document.body.children[12].shadowRoot.querySelector("canvas");
      window.printed = canvas
        .getContext("2d")
        .getImageData(canvas.width / 6, canvas.width / 6, 1, 1)
        .data.join();
    }),
  );
  await page.pdf({ pageRanges: "1" });
  assert.equal(await page.evaluate("printed"), "36,85,199,255", "the queen on (0,0)");
  await until(page, (held) => held[12] === 0);
});

test("far figures print their trees, though they all work them out in one task", async (t) => {
  const far = '<backstep-queens n="8" at="solution:1" max-solutions="all" panels="tree"></backstep-queens>';
  const { page } = await embed(t, `${KINDS[0]}<div style="height: 9000px"></div>${far.repeat(10)}`);
  await setClock(page, 0.5);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const trees = [...document.querySelectorAll("[panels]")].map(({ shadowRoot }) =>
        shadowRoot.querySelector(".tree canvas"),
      );
      window.printed = trees.map((tree) =>
        tree.getContext("2d").getImageData(0, 0, tree.width, tree.height).data.some(Boolean),
      );
    }),
  );
  await page.pdf({ pageRanges: "1" });
  assert.deepEqual(await page.evaluate("printed"), Array(10).fill(true));
});
