// Races, the growth plot and the classroom view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { INKALA } from "../puzzles.mjs";
import { queens, sudoku, visit } from "./figure.mjs";

/** Guesses and steps of the first lane, then of the second. */
const counts = async (figure) =>
  (await figure.host.locator(".lane dd").allTextContents()).map((text) => Number(text.replaceAll(",", "")));

test("on Inkala's puzzle the cleverer strategy loses, 1,850 guesses to 393", async (t) => {
  const figure = await sudoku(t, `puzzle="${INKALA}" versus="fewest" speed="max"`);
  await figure.click("Play");
  await figure.says("Reduce needed 393 guesses and Fewest first 1,850");
  assert.deepEqual(await counts(figure), [393, 2992, 1850, 13_790]);
});

test("both sides keep one clock through steps, jumps and seeks, whichever finishes first", async (t) => {
  for (const [attributes, ends] of [
    ['versus="fewest"', [333, 219]],
    ['strategy="fewest" versus="skip"', [219, 333]],
  ]) {
    const figure = await queens(t, attributes);
    const isAt = async (time) =>
      assert.deepEqual(
        (await counts(figure)).filter((_, index) => index % 2),
        ends.map((end) => Math.min(end, time)),
      );
    await figure.click("Step", "Step", "Step", "Back");
    await isAt(2);
    await figure.press("x");
    await isAt(await figure.step());
    for (const time of [300, 250, 100, 219, 1e6]) {
      await figure.run((element, step) => element.seek(step), time);
      await isAt(time);
    }
    await figure.click("Back");
    await isAt(332);
  }
});

test("a pause in the middle of a long move finds both sides on the same step", async (t) => {
  const figure = await queens(t, 'n="30" max-solutions="all" versus="plain"');
  await figure.run((element) => void element.seek(1e12));
  await figure.until((view) => view.step > 100_000);
  await figure.run((element) => element.pause());
  const [, first, , second] = await counts(figure);
  assert.equal(first, second);
});

test("an edit restarts both sides, and an unknown rival is an error", async (t) => {
  const figure = await queens(t, 'n="6" versus="lookahead" at="30"');
  await figure.cells.nth(1).click();
  assert.deepEqual(await counts(figure), [0, 0, 0, 0]);
  await figure.set({ versus: "hidden" });
  await figure.warns(/versus must be one of plain, skip, lookahead, fewest/);
});

test("the growth plot is computed from the engine, and can be read aloud", async (t) => {
  const figure = await queens(t, 'versus="fewest"');
  const lines = figure.host.locator(".growth li");
  await lines
    .filter({ hasText: /n = 8: / })
    .nth(6)
    .waitFor({ state: "attached" });
  assert.deepEqual(
    (await lines.allTextContents()).map((line) => /n = 8: (\d+)/.exec(line)[1]),
    ["113", "113", "88", "75", "107", "20", "39"],
  );
});

test("the page's switch starts a race and an exercise, and the link follows", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4");
  await figure.click("Race");
  await figure.page.waitForURL(/#queens\?n=4&versus=fewest$/);
  await figure.click("Predict");
  await figure.page.waitForURL(/#queens\?n=4&mode=predict$/);
  await figure.says("Your turn");
});

test("the classroom view has large text, fits a projector and obeys a clicker", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4");
  const fontSize = () => figure.status.evaluate((status) => Number.parseFloat(getComputedStyle(status).fontSize));
  const usual = await fontSize();
  await figure.page.getByRole("button", { name: "Present", exact: true }).click();
  await figure.page.waitForFunction(() => document.fullscreenElement);
  assert.ok((await fontSize()) > 1.3 * usual);
  await figure.page.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
  await figure.cells.nth(1).click();
  await figure.press("PageDown", "PageDown", "PageDown", "PageUp");
  assert.equal(await figure.step(), 2);
  assert.ok(await figure.button("Undo").evaluate((button) => button.getBoundingClientRect().bottom <= innerHeight));
  await figure.press(".");
  await figure.until((view) => view.step > 2);
  await figure.run((element) => element.seek(0));
  await figure.press("F5");
  await figure.until((view) => view.step > 3);
  await figure.page.getByRole("button", { name: "Leave the presentation" }).click();
  assert.equal(await fontSize(), usual);
});

test("? lists the keys in an embed, and closing the list gives the keys back", async (t) => {
  const figure = await queens(t);
  await figure.click("Step");
  await figure.press("?");
  assert.match(await figure.host.getByRole("dialog").textContent(), /Next dead endX/);
  await figure.press("Escape");
  await figure.host.getByRole("dialog").waitFor({ state: "detached" });
  await figure.press("ArrowRight");
  assert.equal(await figure.step(), 2);
});
