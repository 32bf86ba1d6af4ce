// `countQueens` and `mostQueens`, on this thread and on Node's workers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { countQueens, mostQueens } from "backstep/core";
import { root } from "../../../tools/shell.mjs";
import { run } from "../package/consumer.mjs";
import { describeEachBuild, local } from "./builds.mjs";

/** OEIS A000170, from n = 1. */
const SOLUTIONS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];

describeEachBuild((api) => {
  test("Nauck's two queens have two completions, and clashing ones none", async () => {
    assert.equal(await api.countQueens({ n: 8, given: "b4 d5" }), 2);
    assert.equal(await api.countQueens({ n: 8, given: "b4 c5" }), 0);
  });

  test("a board with no solution gets a largest placement", () => {
    const { queens, complete } = api.mostQueens({ n: 3, given: [[1, 1]] });
    assert.deepEqual(local({ queens, complete }), { queens: [[1, 1]], complete: true });
    assert.equal(api.mostQueens({ n: 3 }).queens.length, 2);
  });
});

test("empty boards have the published counts", async () => {
  for (const [index, solutions] of SOLUTIONS.entries()) assert.equal(await countQueens({ n: index + 1 }), solutions);
});

for (const workers of [0, 3]) {
  test(`with ${workers} workers, progress rises to 1 and the running count to the total`, async () => {
    const reports = [];
    const onProgress = (...report) => reports.push(report);
    assert.equal(await countQueens({ n: 14, workers, onProgress }), SOLUTIONS[13]);
    assert.deepEqual(reports.at(-1), [1, SOLUTIONS[13]]);
    reports.reduce(
      (before, report) => {
        assert.ok(report[0] >= before[0] && report[1] >= before[1]);
        return report;
      },
      [0, 0],
    );
    assert.equal(await countQueens({ n: 8, given: "b4 d5", workers }), 2);
  });

  test(`with ${workers} workers, an abort or an error in onProgress rejects`, async () => {
    const reason = new Error("enough");
    const isReason = (error) => error === reason;
    await assert.rejects(countQueens({ n: 4, workers, signal: AbortSignal.abort(reason) }), isReason);
    const controller = new AbortController();
    const abortSoon = () => setTimeout(() => controller.abort(reason));
    await assert.rejects(countQueens({ n: 32, workers, signal: controller.signal, onProgress: abortSoon }), isReason);
    await assert.rejects(countQueens({ n: 32, workers, onProgress: () => assert.fail(reason) }), isReason);
  });
}

test("Node counts on workers, and exits by itself after a count and after an abort", {
  skip: !process.getBuiltinModule && "this Node has no process.getBuiltinModule",
}, () => {
  const code = `import { countQueens } from "backstep/core";
    let answered = 0;
    process.on("worker", (worker) => worker.once("message", () => answered++));
    console.log(await countQueens({ n: 12, workers: 2 }), answered);
    const controller = new AbortController();
    const onProgress = () => controller.abort("stopped");
    await countQueens({ n: 32, workers: 2, signal: controller.signal, onProgress }).catch(console.log);`;
  assert.equal(run(root, process.execPath, "--input-type=module", "--eval", code), "14200 2\nstopped\n");
});

test("the largest board is completed, and a spent budget is not called complete", () => {
  const { queens, complete } = mostQueens({ n: 64, given: "0,0 5,9", budgetMs: Infinity });
  assert.ok(complete);
  assert.deepEqual([queens[0], queens[5]].flat(), [0, 0, 5, 9]);
  for (const line of [([row]) => row, ([, col]) => col, ([row, col]) => row + col, ([row, col]) => row - col]) {
    assert.equal(new Set(queens.map(line)).size, 64);
  }
  // Each of these boards has a solution.
  const hurried = Array.from({ length: 40 }, (_, index) => [25 + index, mostQueens({ n: 25 + index, budgetMs: 0 })]);
  for (const [n, most] of hurried) assert.ok(!most.complete || most.queens.length === n);
  assert.ok(hurried.some(([, most]) => !most.complete));
});

test("bad options are named", async () => {
  for (const [options, code, message] of [
    [undefined, "invalid", /options/],
    [{ n: 0 }, "invalid", /^n /],
    [{ n: 33 }, "too-large", /32/],
    [{ n: 4, given: [[4, 0]] }, "invalid", /\(4,0\)/],
    [{ n: 4, workers: -1 }, "invalid", /workers/],
    [{ n: 4, workers: 1000 }, "too-large", /workers/],
    [{ n: 4, signal: new AbortController() }, "invalid", /signal must be an AbortSignal/],
    [{ n: 4, onProgress: 1 }, "invalid", /onProgress must be a function/],
  ]) {
    await assert.rejects(countQueens(options), { name: "BackstepError", code, message });
  }
  assert.throws(() => mostQueens({ n: 65 }), { code: "too-large" });
  assert.throws(() => mostQueens({ n: 4, budgetMs: -1 }), { code: "invalid", message: /budgetMs/ });
  assert.throws(() => mostQueens({ n: 4, given: "0,0 2,2" }), { code: "conflict" });
});
