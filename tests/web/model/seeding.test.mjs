// The attributes `seed` and `needs`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generateQueens, generateSudoku } from "backstep/core";
import { queens, sudoku } from "./rig.mjs";

const spelled = ({ puzzle, figure }) => puzzle.format.spell(figure.position);
const SLOW = { size: "16", seed: "7", needs: "logic" };

test("a seed overrules the givens, and stays in a snapshot until an edit", (t) => {
  const { session } = queens(t, { n: "10", seed: "7", given: "0,0" });
  assert.equal(spelled(session), generateQueens({ seed: 7, n: 10 }).join(" "));
  assert.deepEqual(session.figure.attributesAt(3), { n: "10", seed: "7", at: "3" });
  session.enter(1, 1);
  assert.deepEqual(Object.keys(session.figure.attributesAt(0)), ["n", "given"]);
  session.recall("past");
  assert.equal(session.figure.attributesAt(0).seed, "7");
});

test("a 9×9 is there at once, and follows its attributes", (t) => {
  const { session } = sudoku(t, { seed: "a b", needs: "Guess" });
  assert.equal(spelled(session), generateSudoku({ seed: "a b", needs: "guess" }));
  session.author({ seed: "a b" }, "");
  assert.equal(spelled(session), generateSudoku({ seed: "a b" }));
});

test("a slow puzzle arrives in slices, at the author's step", (t) => {
  const { session, clock, says } = sudoku(t, { ...SLOW, at: "5" });
  assert.equal(says(), "Making the puzzle…");
  assert.deepEqual(session.figure.attributesAt(0), SLOW);
  clock.settle();
  assert.equal(spelled(session), generateSudoku({ seed: 7, size: 16, needs: "logic" }));
  assert.deepEqual([session.destination, session.figure.isEdited], [5, false]);
  assert.deepEqual(session.figure.attributesAt(0), SLOW);
});

test("a named step is looked for in the puzzle, and not in the empty grid that stands in for it", (t) => {
  const { session, clock, heard } = sudoku(t, { size: "6", seed: "7", needs: "guess", at: "dead-end:1" });
  clock.settle();
  assert.equal(session.player.views[0].event.type, "dead-end");
  assert.ok(!heard.includes("invalid"));
});

test("a slow puzzle yields to a newer position, and goes on after its figure was closed", (t) => {
  const { session, clock } = sudoku(t, SLOW);
  session.author({ size: "4", seed: "7" }, "");
  clock.settle();
  assert.equal(spelled(session), generateSudoku({ seed: 7, size: 4 }));
  session.author(SLOW, "");
  session.close();
  assert.equal(clock.pending, 0);
  session.reopen();
  session.setNearness("visible");
  clock.settle();
  assert.equal(spelled(session), generateSudoku({ seed: 7, size: 16, needs: "logic" }));
});

test("a puzzle that cannot be made is an error", (t) => {
  assert.deepEqual(sudoku(t, { size: "4", seed: "7", needs: "logic" }).heard[0], "invalid");
  assert.match(sudoku(t, { seed: "7", needs: "hard" }).session.figure.errors[0].message, /needs/);
  assert.match(queens(t, { n: "3", seed: "7" }).session.figure.errors[0].message, /4 or more/);
});
