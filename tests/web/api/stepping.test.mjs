// The stepping API, in each built file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { describeEachBuild, local, PUZZLE, SOLUTION } from "./builds.mjs";

const FOUR_QUEENS = `choose 0; guess 0,0; choose 1; guess 1,2; dead-end 2; backtrack 1,2; guess 1,3; choose 2;
  guess 2,1; dead-end 3; backtrack 2,1; backtrack 1,3; backtrack 0,0; guess 0,1; choose 1; guess 1,3; choose 2;
  guess 2,0; choose 3; guess 3,2; solution; finished`.split(/;\s+/);

const shorthand = ({ type, row, col }) => `${type} ${[row, col].filter((line) => line !== undefined)}`.trim();
const solutions = (search) => local([...search].flatMap((event) => (event.solution ? [event.solution] : [])));

function lastView(search) {
  search.advance(Infinity);
  return local(search.view());
}

describeEachBuild(({ queens, sudoku }) => {
  test("4-queens takes its 22 documented steps, and then none", () => {
    const search = queens({ n: 4 });
    assert.deepEqual(
      Array.from({ length: 22 }, () => shorthand(search.step())),
      FOUR_QUEENS,
    );
    assert.equal(search.step(), null);
    assert.equal(search.advance(5), 0);
    assert.equal(search.view().step, 22);
  });

  test("events are plain objects with only the fields that apply", () => {
    const events = local([...queens({ n: 4, strategy: "plain" })]);
    assert.deepEqual(events[0], { type: "choose", row: 0, options: [0, 1, 2, 3] });
    assert.deepEqual(events[1], { type: "guess", row: 0, col: 0 });
    const reason = { rule: "attacked", line: "column", cells: [[0, 0]] };
    assert.deepEqual(events[3], { type: "reject", row: 1, col: 0, reason });
    assert.deepEqual(events.at(-2), { type: "solution", solution: [1, 3, 0, 2] });
    assert.deepEqual(events.at(-1), { type: "finished", outcome: "limit" });
  });

  test("iteration yields the remaining steps, and leaving a loop keeps the search usable", () => {
    const search = queens({ n: 4 });
    for (const event of search) if (event.type === "dead-end") break;
    assert.deepEqual([...search].map(shorthand), FOUR_QUEENS.slice(5));
  });

  test("the view at step 0 holds the givens and no event", () => {
    const { step, finished, event, board, stack, stats } = local(queens({ n: 3, given: [[1, 2]] }).view());
    assert.deepEqual([step, finished, event, stack], [0, false, null, []]);
    assert.deepEqual(board, [0, 0, 0, 0, 0, 1, 0, 0, 0]);
    assert.deepEqual(stats, { guesses: 0, rejections: 0, deductions: 0, deadEnds: 0, backtracks: 0, solutions: 0 });
  });

  test("at the limit the board keeps the last solution", () => {
    const { finished, board, stats } = lastView(queens({ n: 4 }));
    assert.equal(finished, true);
    assert.deepEqual(board, [0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0]);
    assert.deepEqual(stats, { guesses: 8, rejections: 0, deductions: 0, deadEnds: 2, backtracks: 4, solutions: 1 });
  });

  test("a view is a copy: steps do not change it, and changing it does not reach the search", () => {
    const search = queens({ n: 4 });
    search.advance(4);
    const view = search.view();
    const original = local(view);
    search.step();
    assert.deepEqual(local(view), original);
    search.back();
    const scribbled = search.view();
    scribbled.board.fill(1);
    scribbled.stack.pop();
    scribbled.stats.guesses = 99;
    assert.deepEqual(local(search.view()), original);
  });

  test("advance, seek and back give the views of single steps", () => {
    for (const open of [() => queens({ n: 6 }), () => sudoku({ puzzle: PUZZLE })]) {
      const search = open();
      const views = [search.view()];
      while (search.step()) views.push(search.view());
      for (const view of views.toReversed()) {
        assert.deepEqual(search.view(), view);
        assert.equal(search.back(), true);
      }
      assert.equal(search.advance(30), 30);
      assert.deepEqual(search.view(), views[30]);
      assert.equal(search.seek(7), true);
      assert.deepEqual(search.view(), views[7]);
      assert.equal(search.seek(Number.MAX_SAFE_INTEGER), true);
      assert.deepEqual(search.view(), views.at(-1));
    }
  });

  test("a spent budget is never reported as the end, and the same seek resumes", () => {
    const search = queens({ n: 64 });
    assert.ok(search.advance(Infinity, 0) > 0);
    assert.equal(search.seek(1e12, 0), false);
    assert.equal(search.view().finished, false);
    const target = search.view().step + 100_000;
    for (let calls = 0; !search.seek(target, 0); calls++) assert.ok(calls < 100_000);
    const direct = queens({ n: 64 });
    direct.advance(target);
    assert.deepEqual(search.view(), direct.view());
  });

  test("8-queens has 92 solutions under every strategy, and stops at maxSolutions", () => {
    for (const strategy of ["plain", "skip", "lookahead", "fewest"]) {
      const { stats, event } = lastView(queens({ n: 8, strategy, maxSolutions: Infinity }));
      assert.deepEqual([stats.solutions, event.outcome], [92, "exhausted"]);
      assert.equal(solutions(queens({ n: 8, strategy, maxSolutions: 3 })).length, 3);
    }
  });

  test("boards of 2 and 3 are exhausted with no solution", () => {
    for (const n of [2, 3]) {
      const { stats, event } = lastView(queens({ n }));
      assert.deepEqual([stats.solutions, event.outcome], [0, "exhausted"]);
    }
  });

  test("a repeated given is no clash", () => {
    const queen = [0, 2];
    assert.deepEqual(solutions(queens({ n: 4, given: [queen, queen] })), [[2, 0, 3, 1]]);
  });

  test("keepSearching goes on from the solution to the next", () => {
    const search = queens({ n: 4 });
    search.advance(Infinity);
    search.keepSearching();
    assert.equal(search.view().step, 21);
    assert.deepEqual(solutions(search), [[2, 0, 3, 1]]);
  });

  test("every Sudoku strategy finds the one solution", () => {
    for (const strategy of ["plain", "reduce", "fewest", "hidden"]) {
      assert.deepEqual(solutions(sudoku({ puzzle: PUZZLE, strategy, maxSolutions: Infinity })), [SOLUTION]);
    }
  });

  test("a Sudoku is read from a line or a grid, with dots or zeros", () => {
    const zeros = PUZZLE.replaceAll(".", "0");
    for (const puzzle of [PUZZLE, zeros, PUZZLE.replace(/.{9}/g, "$&\n"), zeros.replace(/.{9}/g, "$&\r\n")]) {
      assert.equal(sudoku({ puzzle }).view().board.join(""), zeros);
    }
  });

  test("an empty Sudoku of every size is filled with its own digits", () => {
    for (const size of [4, 6, 9, 12, 16]) {
      const [line] = solutions(sudoku({ puzzle: ".".repeat(size * size), strategy: "hidden" }));
      const digits = "123456789ABCDEFG".slice(0, size);
      assert.equal([...line].sort().join(""), digits.replace(/./g, "$&".repeat(size)));
    }
  });

  test("two searches do not disturb each other", () => {
    const [first, second] = [queens({ n: 4 }), sudoku({ puzzle: PUZZLE })];
    for (const expected of FOUR_QUEENS) {
      second.step();
      assert.equal(shorthand(first.step()), expected);
    }
    first.free();
    assert.deepEqual(solutions(second), [SOLUTION]);
  });
});
