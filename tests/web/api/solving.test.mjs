// `solveSudoku`: its answers, its limit and budget, and its errors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { describeEachBuild, local, PUZZLE, SOLUTION } from "./builds.mjs";

const corpus = process.env.BACKSTEP_CORPUS;
const empty = (size) => ".".repeat(size * size);

describeEachBuild(({ solveSudoku, sudoku, memoryBytes }) => {
  test("a proper puzzle has one solution, as a line or as a grid", () => {
    for (const text of [PUZZLE, PUZZLE.replaceAll(".", "0"), PUZZLE.replace(/.{9}/g, "$&\n")]) {
      assert.deepEqual(local(solveSudoku(text)), { count: 1, solution: SOLUTION, complete: true });
    }
  });

  test("a line with a wide digit is read for itself, whatever was solved before", () => {
    for (const cell of [0, 40, 80]) {
      solveSudoku(PUZZLE);
      const wide = String.fromCharCode(0xff10 + (Number(SOLUTION[cell]) % 9) + 1);
      assert.equal(solveSudoku(SOLUTION.slice(0, cell) + wide + SOLUTION.slice(cell + 1)).count, 0);
    }
  });

  test("a line is solved after the engine's memory has grown", () => {
    solveSudoku(PUZZLE);
    const [before, searches] = [memoryBytes(), []];
    while (memoryBytes() === before) searches.push(sudoku({ puzzle: empty(16) }));
    assert.equal(solveSudoku(PUZZLE).solution, SOLUTION);
    for (const search of searches) search.free();
  });

  test("clues that clash have no solution", () => {
    assert.deepEqual(local(solveSudoku(`55${PUZZLE.slice(2)}`)), { count: 0, solution: null, complete: true });
  });

  test("an empty grid of any size stops at two solutions, and the stepper accepts the first", () => {
    for (const size of [4, 6, 9, 12, 16]) {
      const { count, solution, complete } = solveSudoku(empty(size), { budgetMs: Infinity });
      assert.deepEqual([count, complete], [2, true]);
      const search = sudoku({ puzzle: solution });
      assert.deepEqual([search.step().type, solution.length], ["solution", size * size]);
      search.free();
    }
  });

  test("counting goes to the limit, or to the end", () => {
    const count = (limit) => solveSudoku(empty(4), { limit, budgetMs: Infinity }).count;
    assert.deepEqual([1, 100, Infinity].map(count), [1, 100, 288]);
  });

  test("a search that runs out of time is not complete, and keeps what it found", () => {
    const { count, solution, complete } = solveSudoku(empty(9), { limit: Infinity, budgetMs: 0 });
    assert.equal(complete, false);
    assert.ok(count > 0);
    assert.match(solution, /^[1-9]{81}$/);
  });

  test("a bad argument is an error that names it", () => {
    const refuses = (message, ...values) =>
      assert.throws(() => solveSudoku(...values), { name: "BackstepError", code: "invalid", message });
    refuses(/puzzle/, 81);
    refuses(/80/, PUZZLE.slice(1));
    refuses(/limit/, PUZZLE, { limit: 0 });
    refuses(/limit/, PUZZLE, { limit: "2" });
    refuses(/budgetMs/, PUZZLE, { budgetMs: -1 });
    refuses(/options/, PUZZLE, null);
  });

  test("solving leaves no memory behind", () => {
    solveSudoku(PUZZLE);
    const before = memoryBytes();
    for (let round = 0; round < before / 50; round++) solveSudoku(PUZZLE);
    assert.equal(memoryBytes(), before);
  });

  test("counts match the published ones", { skip: !corpus && "BACKSTEP_CORPUS is not set" }, () => {
    for (const line of readFileSync(join(corpus, "sets/counts.txt"), "utf8").match(/\S+/g)) {
      const [puzzle, count] = line.split(":");
      assert.equal(solveSudoku(puzzle, { limit: Infinity, budgetMs: Infinity }).count, Number(count), puzzle);
    }
  });
});
