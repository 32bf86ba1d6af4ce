// What fits on which screen: the first visit, a phone, a projector.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, queens, squares, visit } from "./figure.mjs";

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const CONTROLS = ":is(a, button, select, input, textarea, summary, [tabindex='0']):visible";

/** The names of those parts that are not wholly on the screen. */
async function outOfSight(figure, ...parts) {
  const isOut = (element) => {
    const { top, bottom, right } = element.getBoundingClientRect();
    return top < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
  };
  const flags = await Promise.all(parts.map((part) => figure.host.locator(`[part=${part}]`).first().evaluate(isOut)));
  return parts.filter((_, index) => flags[index]);
}

test("the first visit is calm, says what the puzzle is, and stays so; the tools are one click away and remembered", async (t) => {
  const figure = await visit(t, "index.html");
  const { page } = figure;
  await figure.says("Place 4 queens so that none attacks another");
  assert.ok((await page.locator(CONTROLS).count()) <= 18);
  assert.deepEqual([squares(await figure.view()), new URL(page.url()).hash], ["0,0", ""]);
  await figure.click("Step");
  await figure.says("Guess a queen on (1,2)");
  await page.reload();
  assert.deepEqual([await figure.step(), await figure.field("Strategy").count()], [4, 0]);
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await page.getByRole("button", { name: "Fewer tools" }).click();
  await page.getByRole("button", { name: "More tools" }).click();
  await figure.field("Strategy").waitFor();
  await page.goto(page.url().replace(/#.*/, ""));
  await figure.field("Strategy").waitFor();
});

test("on a phone, upright and sideways, the board, its sentence, the controls and a panel are all in sight", async (t) => {
  for (const screen of [phone(375, 667), phone(667, 375)]) {
    const page = await visit(t, "index.html", screen);
    const embedded = await queens(t, 'n="8" at="40" panels="controls narration code"', screen);
    for (const figure of [page, embedded]) {
      assert.deepEqual(
        await outOfSight(figure, "board", "narration", "controls", "pane"),
        [],
        JSON.stringify(screen.viewport),
      );
    }
  }
});

test("on a phone, a Sudoku has the full width in either view, with its controls and answers in sight", async (t) => {
  const figure = await visit(t, `index.html#sudoku?puzzle=${EASY}`, phone(375, 667));
  const boardWidth = async () => (await figure.host.locator("[part=board]").boundingBox()).width;
  assert.deepEqual(await outOfSight(figure, "board", "narration", "controls", "answers"), []);
  assert.ok((await boardWidth()) > 320);
  await figure.button("Hint").tap();
  await figure.button("Next").waitFor();
  assert.ok((await boardWidth()) > 320);
  assert.deepEqual(await outOfSight(figure, "board", "answers"), []);
  await figure.cells.first().press("]");
  await figure.page.locator("#menu").tap();
  await figure.page.getByRole("button", { name: "Fewer tools" }).tap();
  await figure.page.getByRole("button", { name: "More tools" }).waitFor();
  await figure.button("Clear").waitFor();
  assert.ok((await boardWidth()) > 320);
  assert.deepEqual(await outOfSight(figure, "board", "narration", "controls", "answers"), []);
});

test("on a phone, what an action causes is in sight: the pad and the verdict, an error, the board of a new mode", async (t) => {
  const figure = await visit(t, `index.html#sudoku?puzzle=${EASY}`, phone(375, 667));
  await figure.cells.nth(2).tap();
  await figure.button("4").tap();
  assert.deepEqual(await outOfSight(figure, "board", "answers"), []);
  const key = await figure.button("3").boundingBox();
  for (const digit of "33") await figure.button(digit).tap();
  assert.deepEqual(await figure.button("3").boundingBox(), key, "the clashes do not move the pad");
  assert.deepEqual(await outOfSight(figure, "board", "alert"), []);
  assert.ok((await figure.button("Done").boundingBox()).y < 667 - 44);
  for (const _ of "33") await figure.button("Erase").tap();
  for (const mode of ["Predict", "Race"]) {
    await figure.button(mode).tap();
    await figure.frames(3);
    assert.deepEqual(await outOfSight(figure, "board", "narration", "controls"), [], mode);
  }
});

test("no list cuts its choice short, and no jump stands alone on a line", async (t) => {
  const figure = await visit(t, "index.html#sudoku");
  for (const [width, lang] of [
    [375, "en"],
    [375, "ja"],
    [768, "en"],
    [1024, "en"],
    [1160, "ja"],
    [1280, "ja"],
    [1280, "en"],
  ]) {
    await figure.page.setViewportSize({ width, height: 800 });
    await figure.set({ lang });
    await figure.frames(3);
    const faults = await figure.run(({ shadowRoot }) => {
      const ruler = document.createElement("canvas").getContext("2d");
      const cut = [...shadowRoot.querySelectorAll(".settings select")].flatMap((list) => {
        ruler.font = getComputedStyle(list).font;
        return [...list.options]
          .map(({ text }) => text)
          .filter((text) => ruler.measureText(text).width > list.clientWidth - 26);
      });
      const tops = [...shadowRoot.querySelectorAll(".jump")].map(({ offsetTop }) => offsetTop);
      return [...cut, ...tops.filter((top) => tops.indexOf(top) === tops.lastIndexOf(top))];
    });
    assert.deepEqual(faults, [], `${width}, ${lang}`);
  }
});

test("Present makes the boards larger and fills the screen, in every mode", async (t) => {
  const figure = await visit(t, "index.html#queens", { viewport: { width: 1920, height: 1080 } });
  const boardWidth = async () => (await figure.host.locator("[part=board]").first().boundingBox()).width;
  for (const hash of ["queens?versus=fewest", "sudoku?versus=fewest", "sudoku?mode=predict"]) {
    await figure.page.evaluate((target) => location.assign(`#${target}`), hash);
    const sign = hash.includes("versus") ? ".lanes" : ".score";
    await figure.page.locator(`backstep-${hash.split("?")[0]} ${sign}`).waitFor();
    await figure.frames(3);
    const usual = await boardWidth();
    await figure.press("v");
    await figure.frames(3);
    const [right, bottom] = await figure.run(({ shadowRoot }) => {
      const boxes = [...shadowRoot.querySelectorAll(".board, .pane, .controls, .lane-tree")].map((it) =>
        it.getBoundingClientRect(),
      );
      return ["right", "bottom"].map((edge) => Math.max(...boxes.map((box) => box[edge])));
    });
    assert.ok(right > 1850 && right <= 1920 && bottom > 1000 && bottom <= 1080, `${hash}: ${right}, ${bottom}`);
    if (hash.includes("versus")) assert.ok((await boardWidth()) > usual, hash);
    else for (const part of ["tree", "code", "stack"]) await figure.host.locator(`.pane-body[part=${part}]`).waitFor();
    await figure.press("v");
  }
});

test("on a phone, a lesson's figure shows the whole of the grid that its caption speaks of", async (t) => {
  const { page } = await visit(t, "www/lessons/sudoku.ja.html#copies", phone(375, 667));
  const copies = page.locator("#copies");
  await copies.scrollIntoViewIfNeeded();
  const grid = await copies.locator(".copies [aria-current]").boundingBox();
  assert.ok(grid.height * 1.5 < (await copies.locator("[part=pane]").boundingBox()).height);
});
