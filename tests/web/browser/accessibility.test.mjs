// Readers with a screen reader, a keyboard alone, a finger, forced colours or a wish for less motion.
import assert from "node:assert/strict";
import { test } from "node:test";
import { violationsIn } from "./axe.mjs";
import { EASY, queens, sudoku, visit } from "./figure.mjs";

const FIGURES = {
  queens: (t, more, options) =>
    queens(t, `n="5" given="0,0" max-solutions="all" at="12" panels="all" ${more}`, options),
  sudoku: (t, more, options) => sudoku(t, `size="4" max-solutions="all" at="22" panels="all" ${more}`, options),
};
const NARROW = { viewport: { width: 360, height: 1200 } };

/** Runs `check` with each tab selected in turn. In a narrow column every pane is a tab. */
async function onEveryTab(figure, check) {
  const tabs = await figure.host.getByRole("tab").all();
  assert.ok(tabs.length >= 5);
  for (const tab of tabs) {
    await tab.evaluate((element) => element.click());
    await figure.frames(2);
    await check(await tab.textContent());
  }
}

for (const [name, open] of Object.entries(FIGURES)) {
  test(`axe finds no violation in ${name}, on any tab, in either theme`, async (t) => {
    const figure = await open(t, "", NARROW);
    const found = [];
    for (const theme of ["light", "dark"]) {
      await figure.set({ theme });
      await onEveryTab(figure, async () => found.push(...(await violationsIn(figure.host.locator(".panes")))));
      found.push(...(await violationsIn(figure.host)));
    }
    assert.deepEqual(found, []);
  });
}

test("axe finds no violation in the page's dialogs, picker, answers, race, exercise and Present view", async (t) => {
  const figure = await visit(t, "index.html#sudoku?size=4", { reducedMotion: "reduce" });
  const { page } = figure;
  const found = [];
  const check = async (state, scope) => {
    await scope.waitFor();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await figure.frames(2);
      found.push(...(await violationsIn(scope)).map((violation) => `${state}, ${colorScheme}: ${violation}`));
    }
  };
  for (const name of ["Share", "Keys"]) {
    await page.getByRole("button", { name, exact: true }).click();
    await check(name, page.getByRole("dialog"));
    await figure.press("Escape");
  }
  await figure.click("Open…");
  await check("Open", page.getByRole("dialog"));
  await figure.paste(`1${".".repeat(80)}\n2${".".repeat(80)}`);
  await check("picker", figure.host.locator("[part=picker]"));
  await check("answers", figure.host.locator("[part=answers]"));
  await page.getByRole("link", { name: "N-queens", exact: true }).click();
  await figure.until((view) => view.size === 8);
  await figure.set({ n: "4" });
  await figure.click("Race", "Step");
  await check("race", figure.host);
  await figure.click("Predict", "Backtrack");
  await check("predict", figure.host.locator(".main"));
  await figure.click("Watch");
  await figure.press("v");
  await check("Present", page.locator("html"));
  assert.deepEqual(found, []);
});

test("Tab reaches every control, each with a visible outline, and then leaves the element", async (t) => {
  const figure = await FIGURES.queens(t, "");
  await figure.run((element) => {
    element.after(Object.assign(document.createElement("button"), { textContent: "After" }));
    const controls = element.shadowRoot.querySelectorAll(
      "button:not([role=tab]), select, input, summary, [tabindex='0']",
    );
    window.unreached = new Set([...controls].filter((control) => control.checkVisibility()));
    window.unmarked = [];
    element.shadowRoot.addEventListener("focusin", ({ target }) => {
      unreached.delete(target);
      if (getComputedStyle(target).outlineStyle === "none") unmarked.push(target.outerHTML);
    });
  });
  const count = await figure.page.evaluate(() => unreached.size);
  assert.ok(count > 15);
  const hasLeft = () => figure.page.evaluate(() => document.activeElement.matches("button"));
  for (let presses = 0; presses < 2 * count && !(await hasLeft()); presses++) await figure.press("Tab");
  assert.ok(await hasLeft());
  assert.deepEqual(await figure.page.evaluate(() => [...unreached].map((control) => control.outerHTML)), []);
  assert.deepEqual(await figure.page.evaluate(() => unmarked), []);
});

test("on a phone every control is 44 pixels high and at least 24 wide, and nothing overflows", async (t) => {
  const figure = await FIGURES.sudoku(t, "", { viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });
  for (const lang of ["en", "ja"]) {
    await figure.set({ lang });
    await onEveryTab(figure, async (tab) => {
      const misfits = await figure.run((element) =>
        [...element.shadowRoot.querySelectorAll("button:not(.inline), select, input")]
          .filter((control) => {
            const { width, height, right } = control.getBoundingClientRect();
            return width > 0 && (height < 43.5 || width < 24 || right > element.getBoundingClientRect().right);
          })
          .map((control) => control.outerHTML),
      );
      assert.deepEqual(misfits, [], `${lang}, ${tab}`);
    });
  }
});

test("narration is announced for a step, and not while playing", async (t) => {
  const figure = await sudoku(t, `puzzle="${EASY}" speed="1"`);
  const liveness = () => figure.status.getAttribute("aria-live");
  await figure.click("Step");
  await figure.says("Deduce");
  assert.equal(await liveness(), "polite");
  await figure.click("Play");
  assert.equal(await liveness(), "off");
  await figure.click("Pause");
  assert.equal(await liveness(), "polite");
});

const picture = (figure) => figure.run((element) => element.shadowRoot.querySelector(".board canvas").toDataURL());

test("with reduced motion nothing autoplays, and a step is drawn without animation", async (t) => {
  const figure = await queens(t, `n="4" at="1" autoplay`, { reducedMotion: "reduce" });
  await figure.frames();
  assert.ok(await figure.button("Play").isVisible());
  const firstFrame = await figure.run(async (element) => {
    element.step();
    await new Promise((resolve) => element.addEventListener("backstep-step", resolve, { once: true }));
    return element.shadowRoot.querySelector(".board canvas").toDataURL();
  });
  await figure.frames(20);
  assert.equal(await figure.step(), 2);
  assert.ok(firstFrame === (await picture(figure)));
});

test("forced colours reach the board's canvas, whatever the theme", async (t) => {
  const figure = await queens(t, `n="4" theme="light"`, { forcedColors: "active", colorScheme: "dark" });
  await figure.frames(2);
  const firstSquare = await figure.run((element) => {
    const canvas = element.shadowRoot.querySelector(".board canvas");
    return [...canvas.getContext("2d").getImageData(canvas.width / 6, canvas.height / 6, 1, 1).data];
  });
  assert.deepEqual(firstSquare, [0, 0, 0, 255]);
});
