// What a figure gives away when it is shared: its attributes, its script, its frames, its tree and its trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { importSources } from "../api/sources.mjs";
import { model, queens, sudoku } from "./rig.mjs";

const sharing = await importSources(
  ...["gif", "panels", "pictures", "selection", "trace"].map((name) => `export/${name}`),
);
const { attributesOf, offeredSteps, panelsOnOffer, reach, scenesOf, smallestScript, toJsonTrace, treesUpTo } = sharing;

/** Runs an export to its end, turning the clock for it. */
async function finish({ session, clock }, work, signal = new AbortController().signal) {
  let isOver = false;
  const result = work({ session, signal, report() {} });
  const end = () => {
    isOver = true;
  };
  result.then(end, end);
  while (!isOver) {
    clock.pass(1);
    await setImmediate();
  }
  return result;
}

async function traceOf(figure, lane = 0) {
  const text = await (await finish(figure, (job) => toJsonTrace(job, lane))).text();
  return text.match(/.+/g).map((line) => JSON.parse(line));
}

function exercise(t, attributes, moves) {
  const figure = queens(t, { mode: "predict", ...attributes });
  for (let move = 0; move < moves; move++) figure.session.run("skip");
  return figure;
}

test("a link carries the answer on show, the speed and the range in force", (t) => {
  const shown = { n: "6", show: "solution", speed: "5", readonly: "" };
  assert.deepEqual(attributesOf(queens(t, shown).session, "step"), shown);
  const ranged = { n: "4", at: "3", to: "9", loop: "", speed: "max" };
  const { session } = queens(t, ranged);
  session.visit(6);
  assert.deepEqual(attributesOf(session, "range"), ranged);
  assert.deepEqual(offeredSteps(session), [3, 9]);
  assert.deepEqual(attributesOf(session, "step"), { n: "4", at: "6", speed: "max" });
  assert.deepEqual(attributesOf(session, [0, 12]), { n: "4", at: "0", to: "12", loop: "", autoplay: "", speed: "max" });
  assert.equal(attributesOf(queens(t, { n: "4", to: "500" }).session, "range").to, "22");
});

test("an exercise is shared as an exercise, with its end and without an answer", (t) => {
  const { session } = exercise(t, { n: "4", at: "2", to: "9", show: "solution" }, 1);
  const set = { n: "4", mode: "predict" };
  assert.deepEqual(attributesOf(session, "range"), { ...set, at: "2", to: "9" });
  assert.deepEqual(attributesOf(session, "step"), { ...set, at: "4", to: "9" });
  assert.deepEqual(attributesOf(session, [0, 12]), { ...set, to: "12" });
  const { offered, needed } = panelsOnOffer(session);
  assert.deepEqual([offered.includes("answers"), needed], [false, ["controls", "narration"]]);
});

test("an exercise's trace names no option that is still to try, and no jump", async (t) => {
  const textOf = async (figure) =>
    (await finish(figure, (job) => sharing.toTextTrace(job, 0, model.textOf(figure.session), String))).text();
  for (const [strategy, secret] of Object.entries({ least: /\{\d|cost/, backjump: /, jump/ })) {
    const figure = exercise(t, { n: "6", strategy }, 8);
    assert.match(await textOf(queens(t, { n: "6", strategy, to: `${figure.session.scene.step}` })), secret);
    assert.doesNotMatch(await textOf(figure), secret);
  }
});

test("an exercise's frames, tree and trace end at the learner's step", async (t) => {
  const figure = exercise(t, { n: "4" }, 2);
  const scenes = await finish(figure, (job) => scenesOf(job, [1, 22]));
  assert.deepEqual(
    scenes.map(({ step, lanes }) => [step, lanes[0].board.keepsSecrets]),
    [1, 2, 3, 4].map((step) => [step, true]),
  );
  const [header, ...steps] = await traceOf(figure);
  assert.deepEqual([header.steps, header.truncated, steps.length], [4, true, 4]);

  // So far in, the tree is the overview chart, which draws every step that it is given.
  const far = exercise(t, { n: "20", at: "30000" }, 0);
  far.clock.settle();
  const { session } = far;
  const painting = { session, text: model.en, palette: () => ({}) };
  const [tree] = (await finish(far, (job) => treesUpTo(painting, job, session.scene)))(session.scene);
  const ruler = [];
  const write = (label, _x, _y, { align }) => align === "left" && ruler.push(Number(label.replaceAll(",", "")));
  tree.pieces[0].draw({ rect() {}, shape() {}, text: write });
  assert.ok(Math.max(...ruler) > 20_000 && Math.max(...ruler) <= session.scene.step, ruler.join());
});

test("each lane of a race has the trace that its strategy has alone", async (t) => {
  const race = queens(t, { n: "4", strategy: "skip", versus: "plain" });
  assert.deepEqual(await traceOf(race, 0), await traceOf(queens(t, { n: "4" })));
  assert.deepEqual(await traceOf(race, 1), await traceOf(queens(t, { n: "4", strategy: "plain" })));
});

test("the last step is found beyond what has been walked, and the walk can be stopped", async (t) => {
  const attributes = { n: "11", "max-solutions": "all", strategy: "plain" };
  const [figure, walked] = [queens(t, attributes, "far"), queens(t, attributes)];
  walked.session.visit(Infinity);
  walked.clock.settle();
  assert.ok(walked.session.scene.step > 1e6);
  assert.equal(await finish(figure, (job) => reach(job, 1e12)), walked.session.scene.step);
  const endless = queens(t, { n: "30", "max-solutions": "all" }, "far");
  await assert.rejects(
    finish(endless, (job) => reach(job, 1e12), AbortSignal.abort()),
    { name: "AbortError" },
  );
});

test("embed code names the small script only if that can show the figure", (t) => {
  const { session } = queens(t, {});
  assert.equal(smallestScript(session, { mode: "predict" }, ["tree", "code"], "en"), "backstep-queens.js");
  assert.equal(smallestScript(sudoku(t, {}).session, {}, [], "en"), "backstep-sudoku.js");
  const beyond = [
    [{ versus: "plain" }, [], "en"],
    [{ show: "solution" }, [], "en"],
    [{}, ["settings"], "en"],
    [{}, [], "ja"],
  ];
  for (const needs of beyond) assert.equal(smallestScript(session, ...needs), "backstep.js");
});
