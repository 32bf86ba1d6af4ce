// Long counts of queens, on workers, and the time that they are said to need. Totals are from OEIS A000170.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";
import { model, queens } from "./rig.mjs";

const { Answering, en } = model;
const { WorkerCount, expectedCompletions, roughly } = await importSources(
  "core/queens/count-workers",
  "puzzles/queens/tally",
  "workbench/answers/duration",
);

const HOUR = 3_600_000;

const answering = ({ session }) => session.companion(Answering);
const verdict = (figure) => answering(figure).inquiry.verdict(en, false);
const until = async (condition) => {
  while (!condition()) await new Promise((resume) => setTimeout(resume, 5));
};
const countOf = (figure) => Number(/[\d,]+/.exec(verdict(figure).sentence)[0].replaceAll(",", ""));
const needsWorkers = { skip: !process.getBuiltinModule && "this Node has no process.getBuiltinModule" };

test("a count is held while nobody can see it, and goes on when they can", needsWorkers, async (t) => {
  const figure = queens(t, { n: "22", panels: "all" });
  const [{ session }, answers] = [figure, answering(figure)];
  const nearness = (value) => () => session.setNearness(value);
  answers.goOn();
  await until(() => answers.inquiry.outlook().progress > 0);
  session.choose({ strategy: "fewest", versus: "plain" });
  assert.equal(answers.state, "asked");
  for (const [hide, show] of [
    [() => session.choose({ mode: "predict" }), () => session.choose({ mode: "watch" })],
    [() => session.choose({ panels: [] }), () => session.choose({ panels: ["answers"] })],
    [nearness("far"), nearness("near")],
    [() => session.rest(), () => ["far", "visible"].map((value) => session.setNearness(value))],
    [() => session.close(), nearness("visible")],
  ]) {
    const before = countOf(figure);
    hide();
    assert.equal(answers.state, "held");
    show();
    assert.deepEqual([answers.state, countOf(figure)], ["asked", before]);
  }
  const { progress } = answers.inquiry.outlook();
  await until(() => answers.inquiry.outlook().progress > progress);
  const soFar = verdict(figure).sentence;
  answers.cancel();
  assert.equal(verdict(figure).sentence, soFar);
});

test("a count that was cancelled goes on to its total, which outlasts Undo", needsWorkers, async (t) => {
  const figure = queens(t, { n: "15", panels: "all" });
  const [{ session }, answers] = [figure, answering(figure)];
  answers.goOn();
  answers.cancel();
  answers.goOn();
  await until(() => answers.state === "done");
  session.enter(0, 1);
  session.run("undo");
  assert.deepEqual([answers.state, verdict(figure).sentence], ["done", "This board has exactly 2,279,184 solutions."]);
});

test("a count on workers that is stopped again and again has the total of one that is not", needsWorkers, async () => {
  // With 19 open rows a share has several jobs, so a stop falls within a share.
  const given = [12, 0, 16, 3, 23, 21, 28, 8, 5, 7, 20, 18, 25].map((col, index) => [10 + index, col]);
  const spread = new WorkerCount(32, given, 2);
  for (let stops = 0; stops < 4; stops++) {
    const controller = new AbortController();
    await spread.run(controller.signal, () => controller.abort()).catch(() => {});
  }
  assert.ok(spread.progress > 0 && spread.progress < 1);
  assert.equal(await spread.run(undefined, () => {}), true);
  // What `countQueens({ n: 32, given, workers: 0 })` gives, in as long again.
  assert.equal(spread.atLeast, 7_178_863);
});

test("a count of hours is foreseen before it starts", (t) => {
  for (const [n, solutions] of [
    [16, 14_772_512],
    [20, 39_029_188_884],
    [24, 227_514_171_973_736],
  ]) {
    assert.ok(Math.abs(Math.log(expectedCompletions(n, 0) / solutions)) < 0.2);
  }
  for (const n of ["24", "32"]) {
    const { leftMs } = answering(queens(t, { n, panels: "all" })).inquiry.outlook();
    assert.ok(leftMs > HOUR && leftMs < Infinity);
  }
  assert.deepEqual(
    [200, 43_000, 200_000, 3 * HOUR, 100 * HOUR, 1e6 * HOUR].map((ms) => roughly(ms, en)),
    ["1 second", "45 seconds", "3 minutes", "3 hours", "4 days", null],
  );
});
