// The generators in the wasm. tests/generate.rs checks the puzzles themselves, and the same seeds natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generateQueens, generateSudoku } from "backstep/core";

const pins = readFileSync(new URL("../../data/seeds.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse);

test("a seed gives the puzzle that it always has", () => {
  assert.ok(pins.length > 30);
  for (const { seed, needs, puzzle, n, given } of pins) {
    if (puzzle) assert.equal(generateSudoku({ seed, needs, size: Math.sqrt(puzzle.length) }), puzzle);
    else assert.deepEqual(generateQueens({ seed, n }), given);
  }
});

test("a whole number is the seed of its digits", () => {
  for (const [seed, text] of [
    [7, "7"],
    [7n, "7"],
    [-0, "0"],
    [-1, "-1"],
    [1e21, `1${"0".repeat(21)}`],
  ]) {
    assert.equal(generateSudoku({ seed }), generateSudoku({ seed: text, size: 9, needs: "reduce" }));
    assert.deepEqual(generateQueens({ seed, n: 12 }), generateQueens({ seed: text, n: 12 }));
  }
});

test("bad options are named", () => {
  for (const [call, message] of [
    [() => generateSudoku(), /options must be an object/],
    [() => generateSudoku({}), /seed must be text or a whole number; got undefined/],
    [() => generateSudoku({ seed: 1.5 }), /got 1.5/],
    [() => generateSudoku({ seed: 1, size: 265 }), /size must be one of 4, 6, 9, 12, 16/],
    [() => generateSudoku({ seed: 1, needs: "hard" }), /needs must be one of reduce, hidden, logic, guess/],
    [() => generateSudoku({ seed: 1, size: 4, needs: "logic" }), /choose a larger size/],
    [() => generateQueens({ seed: 1 }), /n must be a whole number/],
    [() => generateQueens({ seed: 1, n: 3 }), /choose an n of 4 or more/],
  ]) {
    assert.throws(call, { name: "BackstepError", code: "invalid", message });
  }
});
