// runTo and the questions about other steps, in each built file. Step numbers are those of 4-queens with `skip`:
//  1 choose 0,  2 guess 0,0,  3 choose 1,  4 guess 1,2,  5 dead-end,  6 backtrack,  7 guess 1,3,  8 choose 2,
//  9 guess 2,1, 10 dead-end, 11-13 backtracks, 14 guess 0,1, 16 guess 1,3, 18 guess 2,0, 20 guess 3,2, 21 solution.
import assert from "node:assert/strict";
import { test } from "node:test";
import { describeEachBuild, local, PUZZLE, SOLUTION } from "./builds.mjs";

const RUNS = [
  [0, "guess", 2],
  [2, "guess", 4],
  [20, "guess", 22],
  [5, "dead-end", 10],
  [0, "solution", 21],
  [2, "over", 13],
  [3, "over", 4],
  [14, "over", 22],
  [8, "out", 12],
  [9, "out", 12],
  [1, "out", 22],
  [0, "end", 22],
  [22, "over", 22],
];

describeEachBuild(({ queens, sudoku, BackstepError }) => {
  for (const [from, target, stop] of RUNS) {
    test(`runTo("${target}") from step ${from} stops at ${stop}`, () => {
      const search = queens({ n: 4 });
      search.seek(from);
      assert.equal(search.runTo(target), true);
      assert.equal(search.view().step, stop);
    });
  }

  test("a run that is out of budget resumes towards the same step", () => {
    const open = () => queens({ n: 9, maxSolutions: Infinity });
    const search = open();
    search.advance(2);
    assert.equal(search.runTo("over", 0), false);
    while (!search.runTo("over", 0));
    assert.equal(search.view().step, 1 + [...open()].findIndex(({ type, row }) => type === "backtrack" && row === 0));
  });

  test("peek, log and explore widen the extent and leave the playhead", () => {
    const search = queens({ n: 4 });
    assert.deepEqual(local(search.peek(4).event), { type: "guess", row: 1, col: 2 });
    assert.deepEqual(local(search.extent()), { steps: 4, complete: false });
    assert.deepEqual(local(search.log(6, 1)), [
      { step: 7, event: { type: "guess", row: 1, col: 3 }, depth: 1, options: [2, 3], filled: 2, solutions: 0 },
    ]);
    assert.deepEqual(local(search.solutionSteps()), []);
    assert.equal(search.explore(Infinity), true);
    assert.deepEqual(local(search.extent()), { steps: 22, complete: true });
    assert.deepEqual(local(search.solutionSteps()), [21]);
    assert.equal(search.view().step, 0);
  });

  test("an outline gives each guess its interval and its counts", () => {
    const search = queens({ n: 4 });
    search.explore(Infinity);
    const { exact, nodes } = local(search.outline(0, Infinity, Infinity));
    assert.equal(exact, true);
    assert.equal(
      nodes.map(({ start, end }) => `${start}-${end}`).join(" "),
      "2-13 4-6 7-12 9-11 14-22 16-22 18-22 20-22",
    );
    const placement = { row: 0, col: 0 };
    assert.deepEqual(nodes[0], { placement, depth: 1, start: 2, end: 13, guesses: 4, deadEnds: 2, solutions: 0 });
  });

  test("a Sudoku's solution can be read at its step", () => {
    const search = sudoku({ puzzle: PUZZLE });
    search.explore(Infinity);
    const [step] = search.solutionSteps();
    assert.equal(search.peek(step).event.solution, SOLUTION);
    assert.equal(search.log(step - 1, 1)[0].filled, 81);
  });

  test("a question that is out of budget answers null or false", () => {
    const search = queens({ n: 30 });
    assert.equal(search.peek(Infinity, 0), null);
    assert.equal(search.log(Number.MAX_VALUE, 1, 0), null);
    assert.equal(search.explore(20_000, 0), false);
    search.explore(20_000);
    assert.equal(search.outline(0, 20_000, 20_000, 0), null);
  });

  function assertRefused(call, message, code = "invalid") {
    assert.throws(
      call,
      (error) => error instanceof BackstepError && error.code === code && message.test(error.message),
    );
  }

  test("bad arguments are refused by name, and move nothing", () => {
    const search = queens({ n: 8 });
    for (const bad of [-1, 2.5, NaN, "3", null, undefined]) {
      assertRefused(() => search.runTo(bad), /target/);
      assertRefused(() => search.peek(bad), /^step /);
      assertRefused(() => search.explore(bad), /^step /);
      assertRefused(() => search.log(bad, 1), /^after /);
      assertRefused(() => search.log(0, bad), /^count /);
      assertRefused(() => search.outline(bad, 9, 9), /^from /);
      assertRefused(() => search.outline(0, bad, 9), /^to /);
      assertRefused(() => search.outline(0, 9, bad), /^samples /);
    }
    assertRefused(() => search.runTo("backtrack"), /guess, dead-end, solution, over, out, end/);
    assertRefused(() => search.outline(0, 9, 0), /^samples /);
    assertRefused(() => search.log(0, 10_001), /^count /, "too-large");
    const calls = { runTo: ["end"], peek: [1], explore: [1], log: [0, 1], outline: [0, 1, 1] };
    for (const [method, values] of Object.entries(calls)) {
      for (const budget of [-1, NaN, "5"]) assertRefused(() => search[method](...values, budget), /^budgetMs /);
    }
    assert.deepEqual(local(search.extent()), { steps: 0, complete: false });
  });

  test("a freed search refuses runs and questions", () => {
    const search = queens({ n: 8 });
    search.free();
    for (const method of ["runTo", "extent", "explore", "peek", "log", "outline", "solutionSteps"]) {
      assertRefused(() => search[method](), /freed/);
    }
  });
});
