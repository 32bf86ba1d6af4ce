// Bad input, in each built file: a BackstepError that names the cause, after which all works as before.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { describeEachBuild, local, PUZZLE } from "./builds.mjs";

const BAD_QUEENS = [
  ...[0, -1, 2.5, NaN].map((n) => [{ n }, "invalid", new RegExp(`^n .*got ${n}$`)]),
  ...["8", null, undefined, 8n, Symbol("eight"), [8]].map((n) => [{ n }, "invalid", /^n /]),
  ...[65, 256, 2 ** 32 + 8].map((n) => [{ n }, "too-large", new RegExp(`64.*${n}`)]),
  ...[undefined, null, 8].map((options) => [options, "invalid", /object/]),
  [{ n: 8, given: [[8, 0]] }, "invalid", /\(8,0\) is off/],
  [{ n: 8, given: [[0, -1]] }, "invalid", /\(0,-1\) is off/],
  [{ n: 8, given: [[256, 0]] }, "invalid", /\(256,0\) is off/],
  ...[5, [1, 2], [[1]], [[1, 2, 3]], [[1.5, 2]], [["1", 2]]].map((given) => [{ n: 8, given }, "invalid", /^given /]),
  [{ n: 8, strategy: "reduce" }, "invalid", /plain, skip, lookahead, fewest, backjump, arc, least.*reduce/],
  [{ n: 8, strategy: 1 }, "invalid", /^strategy /],
  ...[0, -1, 1.5, NaN, "all"].map((maxSolutions) => [{ n: 8, maxSolutions }, "invalid", /^maxSolutions /]),
];

const BAD_SUDOKUS = [
  ["no options", undefined, "invalid", /object/],
  ["a puzzle that is not text", { puzzle: 53 }, "invalid", /^puzzle /],
  ["empty text", { puzzle: "" }, "invalid", /./],
  ["80 cells", { puzzle: PUZZLE.slice(1) }, "invalid", /80/],
  ["a damaged second line", { puzzle: `${PUZZLE}\n${PUZZLE.slice(1)}` }, "invalid", /line \d/i],
  ["two puzzles", { puzzle: `${PUZZLE}\n${PUZZLE}` }, "invalid", /./],
  ["a digit too high for its grid", { puzzle: "5".padEnd(16, ".") }, "invalid", /line 1/i],
  ["more than 16 MiB", { puzzle: ".".repeat(2 ** 24 + 1) }, "too-large", /16 MiB/],
  ["an unknown strategy", { puzzle: PUZZLE, strategy: "skip" }, "invalid", /plain, reduce, fewest, hidden.*skip/],
  ["a limit of 0", { puzzle: PUZZLE, maxSolutions: 0 }, "invalid", /^maxSolutions /],
];

describeEachBuild(({ queens, sudoku, BackstepError }) => {
  function assertRefused(call, code, message, cells = []) {
    assert.throws(call, (error) => {
      assert.ok(error instanceof BackstepError, String(error));
      assert.deepEqual([error.name, error.code, local(error.cells)], ["BackstepError", code, cells]);
      assert.match(error.message, message);
      return true;
    });
    assert.equal(queens({ n: 4 }).advance(Infinity), 22, "the module works as before");
  }

  for (const [options, code, message] of BAD_QUEENS) {
    test(`queens(${inspect(options)}) is ${code}`, () => assertRefused(() => queens(options), code, message));
  }

  for (const [what, options, code, message] of BAD_SUDOKUS) {
    test(`sudoku with ${what} is ${code}`, () => assertRefused(() => sudoku(options), code, message));
  }

  for (const [line, other] of Object.entries({ row: [2, 7], column: [6, 2], diagonal: [5, 5] })) {
    test(`two queens on a ${line} are a conflict of both`, () => {
      const given = [other, [0, 1], [2, 2]];
      assertRefused(() => queens({ n: 8, given }), "conflict", new RegExp(line), [[2, 2], other]);
    });
  }

  for (const [unit, [row, col]] of Object.entries({ row: [0, 8], column: [8, 0], box: [2, 2] })) {
    test(`a clue twice in a ${unit} is a conflict of both cells`, () => {
      const puzzle = [..."7".padEnd(81, ".")].with(row * 9 + col, "7").join("");
      const message = new RegExp(`7 .*${unit} 1.*r1c1.*r${row + 1}c${col + 1}`);
      assertRefused(() => sudoku({ puzzle }), "conflict", message, [
        [0, 0],
        [row, col],
      ]);
    });
  }

  test("a bad step or budget is invalid, and leaves the search where it was", () => {
    const search = queens({ n: 8 });
    search.advance(10);
    for (const step of [-1, 2.5, NaN, "3", null, undefined]) {
      assertRefused(() => search.seek(step), "invalid", /^step /);
      assertRefused(() => search.advance(step), "invalid", /^steps /);
    }
    for (const budget of [-1, NaN, "5"]) {
      assertRefused(() => search.advance(1, budget), "invalid", /^budgetMs /);
      assertRefused(() => search.seek(1, budget), "invalid", /^budgetMs /);
      assertRefused(() => search.back(budget), "invalid", /^budgetMs /);
    }
    assert.equal(search.view().step, 10);
  });

  test("a freed search refuses every call but free", () => {
    const search = sudoku({ puzzle: PUZZLE });
    search.free();
    search.free();
    for (const method of ["step", "advance", "back", "seek", "view", "keepSearching"]) {
      assertRefused(() => search[method](1), "invalid", /freed/);
    }
    assertRefused(() => [...search], "invalid", /freed/);
  });

  test("thousands of errors do not wear the module out", () => {
    for (let round = 0; round < 5000; round++) assert.throws(() => queens({ n: 0 }), BackstepError);
    assertRefused(() => queens({ n: 65 }), "too-large", /64/);
  });
});
