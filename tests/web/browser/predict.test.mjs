// Predict mode. The right answers are the 22 steps of 4-queens in docs/strategies.md, and the engine's events for Sudoku.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sudoku as search } from "../../../dist/core.mjs";
import { SIX } from "../puzzles.mjs";
import { EASY, queens, squares, sudoku, visit } from "./figure.mjs";

const square = (figure, row, col, n = 4) => figure.cells.nth(row * n + col);
const score = (figure) => figure.host.locator("[part=score]").textContent();

test("every wrong answer gets its own reason, and changes neither the board nor the givens", async (t) => {
  const figure = await queens(t, 'n="4" mode="predict"');
  const edits = await figure.record("backstep-edit");
  await square(figure, 0, 0).click();
  await figure.says("Right: guess (0,0).");
  for (const [row, col, reason] of [
    [1, 1, "the queen on (0,0) attacks it along a diagonal"],
    [1, 3, "(1,3) is legal, but an earlier option comes first"],
    [2, 1, "works on row 1 first"],
  ]) {
    await square(figure, row, col).click();
    await figure.says(reason);
  }
  await figure.click("Backtrack");
  await figure.says("Too early to backtrack: row 1");
  assert.equal(squares(await figure.view()), "0,0");

  await square(figure, 1, 2).click();
  await square(figure, 3, 1).click();
  await figure.says("row 2 has no free square: this is a dead end");
  await figure.click("Backtrack");
  await square(figure, 1, 2).click();
  await figure.says("has already tried it");
  for (const [row, col] of [
    [1, 3],
    [2, 1],
    [2, 1],
  ])
    await square(figure, row, col).click();
  await figure.says("Right: backtrack from (2,1)");
  await square(figure, 3, 2).click();
  await figure.says("row 2 has nothing left to try");
  assert.equal(await score(figure), "Score: 3 of 6");
  assert.deepEqual(await edits(), []);
});

test("the keyboard alone plays 4-queens to its solution; a hint or a skip costs the point", async (t) => {
  const figure = await queens(t, 'n="4" mode="predict" readonly');
  await figure.cells.first().focus();
  await figure.press("Enter", "h");
  await figure.says(/columns 2 and 3/);
  await figure.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter", "Backspace", "s");
  await figure.says("The move was: guess (1,3)");
  await figure.press("ArrowDown", "ArrowLeft", "Enter", "Backspace", "Backspace", "Backspace");
  await figure.press("ArrowUp", "ArrowUp", "Enter", "ArrowDown", "End", "Enter", "ArrowDown", "Home", "Enter");
  await figure.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await figure.says("You had 10 of 12 right");
  assert.equal((await figure.view()).step, 22);
  await figure.click("Reset");
  assert.deepEqual([await figure.step(), await score(figure)], [0, "Score: 0 of 0"]);
});

for (const strategy of ["plain", "reduce", "hidden"]) {
  test(`by touch, the engine's own decisions are right in a ${strategy} Sudoku`, async (t) => {
    const puzzle = strategy === "hidden" ? "................" : SIX;
    const size = Math.sqrt(puzzle.length);
    const phone = { hasTouch: true, viewport: { width: 375, height: 667 } };
    const figure = await sudoku(t, `puzzle="${puzzle}" strategy="${strategy}" mode="predict"`, phone);
    const decisions = [...search({ puzzle, strategy })].filter(({ type }) => /guess|backtrack/.test(type)).slice(0, 6);
    for (const { type, row, col, digit } of decisions) {
      if (type === "guess") await square(figure, row, col, size).tap();
      await figure.button(type === "guess" ? String(digit) : "Backtrack").tap();
    }
    assert.equal(await score(figure), "Score: 6 of 6");
  });
}

test("a clashing digit names its twin, and a puzzle without decisions is simply solved", async (t) => {
  const figure = await sudoku(t, 'puzzle="4..............." mode="predict"');
  await figure.cells.nth(2).click();
  await figure.press("4");
  await figure.says("row 1 already has that digit, in r1c1");
  await figure.set({ puzzle: EASY });
  await figure.says("with no guess");
});

test("play() does not run past a decision, and `to` ends the exercise", async (t) => {
  const figure = await queens(t, 'n="4" mode="predict" at="2" to="6" speed="max"');
  await figure.run((element) => element.play());
  await figure.frames();
  assert.equal(await figure.step(), 2);
  await figure.click("Skip", "Skip");
  await figure.says("You had 0 of 2");
});

test("a small script reports each move, and takes its own answers back", async (t) => {
  const figure = await queens(t, 'n="4" mode="predict"', { scripts: ["backstep-queens.js"] });
  await figure.run((element) => {
    window.heard = [];
    document.addEventListener("backstep-result", ({ detail }) => {
      heard.push(detail.answers);
      element.answers = detail.answers;
    });
  });
  await square(figure, 0, 0).click();
  await figure.click("Hint", "Skip");
  assert.deepEqual(await figure.run(() => heard), ["G0", "G0H", "G0HS"]);
  await figure.set({ answers: "G0G6" });
  const result = await figure.run((element) => element.result());
  assert.deepEqual(result, { score: 2, decisions: 2, hints: 0, finished: false, answers: "G0G6" });
});

test("on the page, a reload keeps the mistakes", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&mode=predict");
  await square(figure, 0, 0).click();
  await square(figure, 1, 3).click();
  await figure.page.reload();
  await figure.says("an earlier option comes first");
  await square(figure, 1, 2).click();
  assert.equal(await score(figure), "Score: 1 of 2");
});
