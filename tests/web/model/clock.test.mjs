// The figures of a page share the browser's time, whichever script they are of.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";

// Two bundles, as two scripts on one page are.
const clocks = [await importSources("ui/browser-clock"), await importSources("ui/browser-clock", "ui/numbers")].map(
  ({ browserClock }) => browserClock,
);

let [time, lastId] = [0, 0];
const requests = new Map();
performance.now = () => time;
globalThis.requestAnimationFrame = (callback) => {
  requests.set(++lastId, callback);
  return lastId;
};
globalThis.cancelAnimationFrame = (id) => requests.delete(id);

/** Runs a frame, and gives the time that it took. */
function frame() {
  time += 16;
  const start = time;
  for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(start);
  return time - start;
}

/** Figures whose every frame costs `costMs`. */
function play(t, count, costMs) {
  return Array.from({ length: count }, (_, index) => {
    const figure = { turns: 0 };
    const tick = () => {
      figure.stop = clocks[index % 2].nextFrame(tick);
      figure.turns++;
      time += costMs;
    };
    figure.stop = clocks[index % 2].nextFrame(tick);
    t.after(() => figure.stop());
    return figure;
  });
}

test("eight busy figures keep a frame short, take equal turns, and go on when one stops", (t) => {
  assert.notEqual(clocks[0], clocks[1]);
  const figures = play(t, 8, 8);
  assert.equal(Math.max(...Array.from({ length: 40 }, frame)), 16);
  assert.deepEqual(new Set(figures.map(({ turns }) => turns)), new Set([10]));
  figures[0].stop();
  for (let count = 0; count < 40; count++) frame();
  assert.equal(figures[0].turns, 10);
  assert.ok(figures.slice(1).every(({ turns }) => turns >= 19));
});

test("figures that cost little all get every frame", (t) => {
  const figures = play(t, 8, 1);
  for (let count = 0; count < 10; count++) frame();
  assert.deepEqual(new Set(figures.map(({ turns }) => turns)), new Set([10]));
});

test("figures go on playing when the page's own animation, between theirs, fills every frame", (t) => {
  const [early] = play(t, 1, 1);
  let request;
  const animate = () => {
    request = requestAnimationFrame(animate);
    time += 12;
  };
  animate();
  t.after(() => cancelAnimationFrame(request));
  const [late] = play(t, 1, 1);
  for (let count = 0; count < 10; count++) frame();
  assert.deepEqual([early.turns, late.turns], [5, 5]);
});

test("slices that start in one task share its budget, and the next task has a new one", async () => {
  const budgets = [];
  const slice = (budgetMs) => {
    budgets.push(budgetMs);
    time += budgetMs;
    return false;
  };
  for (let index = 0; index < 4; index++) clocks[index % 2].ration(slice, 12);
  await new Promise((resolve) => setTimeout(resolve, 1));
  clocks[0].ration(slice, 12);
  assert.deepEqual(budgets, [12, 8, 1, 1, 12]);
});
