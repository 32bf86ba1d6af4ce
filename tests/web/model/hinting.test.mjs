// The Hint of the answers panel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generateSudoku, hintSudoku, solveSudoku } from "backstep/core";
import { EASY, INKALA } from "../puzzles.mjs";
import { model, queens, sudoku } from "./rig.mjs";

function hinted(t, attributes) {
  const rig = sudoku(t, { panels: "answers", ...attributes });
  const { session } = rig;
  const hinting = session.companion(model.Hinting);
  const next = () => {
    hinting.goOn();
    return hinting.stage?.sentence(model.en);
  };
  const shown = () => session.scene.lanes[0].board.view;
  return { ...rig, hinting, next, shown, line: () => session.puzzle.format.spell(session.figure.position) };
}

test("a hint keeps its digit to the last stage, and Undo takes the entered digit back", (t) => {
  const { session, next, shown, line } = hinted(t, { puzzle: EASY, at: "9" });
  assert.equal(next(), "Look at row 5.");
  assert.equal(next(), "Naked single: r5c5 has only one candidate left.");
  assert.deepEqual([shown().board[40], session.destination], [0, 9]);
  assert.match(next(), /r5c5 = 5/);
  assert.equal(shown().board[40], 5);
  assert.equal(next(), undefined);
  assert.equal(line()[40], "5");
  session.recall("past");
  assert.deepEqual([line(), session.destination], [EASY, 9]);
});

test("hints alone solve a puzzle that needs logic, and show each elimination", (t) => {
  const puzzle = generateSudoku({ seed: 7, needs: "logic" });
  const { next, shown, line } = hinted(t, { puzzle });
  let eliminations = 0;
  while (line().includes(".")) {
    const [expected, seen] = [hintSudoku(line()), []];
    while (next()) seen.push(shown().event);
    assert.deepEqual(seen, [null, ...expected, expected.at(-1)]);
    eliminations += expected.length - 1;
  }
  assert.ok(eliminations > 0);
  assert.equal(line(), solveSudoku(puzzle).solution);
  assert.match(next(), /full/);
});

test("where there is no hint, it says why", (t) => {
  assert.match(hinted(t, { puzzle: INKALA }).next(), /only a guess would help/);
  assert.match(hinted(t, { size: "16" }).next(), /only a guess would help/);
  assert.match(hinted(t, { puzzle: EASY.replace("53.", "535") }).next(), /clash/);
  assert.match(hinted(t, { puzzle: EASY.replace("53.", "531") }).next(), /no solution/);
});

test("a move, an edit or Solve ends a hint, and a hint ends Solve", (t) => {
  for (const act of [
    (s) => s.run("step"),
    (s) => s.enter(2, 4),
    (s) => s.choose({ show: "solution" }),
    (s) => s.choose({ mode: "predict" }),
  ]) {
    const { session, hinting, next } = hinted(t, { puzzle: EASY });
    next();
    act(session);
    assert.equal(hinting.stage, undefined, String(act));
  }
  const { next, shown, clock } = hinted(t, { puzzle: EASY, show: "solution" });
  clock.settle();
  assert.equal(next(), "Look at row 5.");
  assert.equal(shown().board[40], 0);
});

test("there is no hint in an exercise or for queens, and a read-only figure keeps its clues", (t) => {
  assert.equal(hinted(t, { puzzle: EASY, mode: "predict" }).hinting.isOffered, false);
  assert.equal(queens(t, {}).session.companion(model.Hinting).isOffered, false);
  const { next, line } = hinted(t, { puzzle: EASY, readonly: "" });
  while (next());
  assert.equal(line(), EASY);
});
