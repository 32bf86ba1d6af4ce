// A long article with 10 figures and with 300: what those that are out of sight cost.
import assert from "node:assert/strict";
import { launch } from "../browser.mjs";
import { bestOf, duration, figure } from "../measure.mjs";

/** @typedef {import("playwright-core").CDPSession} Session */

const [FEW, MANY] = [10, 300];
const ROUNDS = 3;
const FRAMES = 60;
/** The page is idle once a spell this long passes in which it works for less than a fiftieth of it. */
const QUIET_MS = 500;

/** The example of Wikipedia's article "Sudoku". */
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const FIGURES = [
  '<backstep-queens n="8" at="40"></backstep-queens>',
  `<backstep-sudoku puzzle="${PUZZLE}" at="12"></backstep-sudoku>`,
  '<backstep-queens n="6" at="30" panels="controls narration tree"></backstep-queens>',
  `<backstep-sudoku puzzle="${PUZZLE}" strategy="plain" at="200" panels="controls narration code stack"></backstep-sudoku>`,
  '<backstep-queens n="4" at="5" readonly panels="narration"></backstep-queens>',
];
const PARAGRAPH = `<p>${"The search guesses, meets a dead end, and takes the guess back. ".repeat(6)}</p>`;

/** @param {number} count */
const article = (count) =>
  Array.from({ length: count }, (_, index) => PARAGRAPH + FIGURES[index % FIGURES.length]).join("");

/** The milliseconds that all threads of the page's process have worked. @param {Session} session */
async function processorTime(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ProcessTime")?.value ?? NaN);
}

/** The processor time of `work`, and of all that follows until idle. @param {Session} session @param {() => Promise<unknown>} work */
async function costOf(session, work) {
  const start = await processorTime(session);
  await work();
  let [earlier, now] = [-Infinity, await processorTime(session)];
  for (let spells = 0; now - earlier >= QUIET_MS / 50; spells++) {
    assert.ok(spells < 200, "the page comes to rest");
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    [earlier, now] = [now, await processorTime(session)];
  }
  assert.ok(earlier >= start, "the page stays in one process");
  return earlier - start;
}

/** The pixels of every live canvas of a class, in the document or not. @param {Session} session @param {string} kind */
async function pixelsOf(session, kind) {
  const { result: prototype } = await session.send("Runtime.evaluate", { expression: `${kind}.prototype` });
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId ?? "" });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.reduce((sum, { width, height }) => sum + width * height, 0) }",
  });
  return Number(result.value);
}

/** The heaps of scripts and of the DOM, array buffers, the engine's memory and canvases. @param {Session} session */
async function mebibytes(session) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  const { result: engine } = await session.send("Runtime.evaluate", { expression: "Backstep.memoryBytes()" });
  const pixels = (await pixelsOf(session, "HTMLCanvasElement")) + (await pixelsOf(session, "OffscreenCanvas"));
  assert.ok(pixels > 0, "the figures in sight are drawn");
  return (usedSize + embedderHeapUsedSize + backingStorageSize + engine.value + 4 * pixels) / 2 ** 20;
}

/** Runs in the page, as a host's scroll effect might. No figure uses the variable. @param {number} frames */
async function animateVariable(frames) {
  for (let frame = 0; frame < frames; frame++) {
    document.documentElement.style.setProperty("--progress", String(frame));
    await new Promise(requestAnimationFrame);
  }
}

/** @param {Awaited<ReturnType<typeof launch>>} browser @param {number} count */
async function measure(browser, count) {
  const page = await browser.openBlank();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // The start of the page's process is no part of the article's cost.
  await costOf(session, async () => {});
  const load = await costOf(session, () => browser.show(page, article(count)));
  const memory = await mebibytes(session);
  const frame = (await costOf(session, () => page.evaluate(animateVariable, FRAMES))) / FRAMES;
  await page.close();
  return { load, memory, frame };
}

export const columns = ["Cost", `${FEW} figures`, `${MANY} figures`, "Ratio"];

export async function* rows() {
  const browser = await launch();
  const best = await bestOf(ROUNDS, async () => {
    const [few, many] = [await measure(browser, FEW), await measure(browser, MANY)];
    const { load, memory, frame } = few;
    return { load, memory, frame, manyLoad: many.load, manyMemory: many.memory, manyFrame: many.frame };
  }).finally(browser.close);

  /** @param {string} name @param {number} few @param {number} many @param {(value: number) => string} write */
  const row = (name, few, many, write) => [name, write(few), write(many), `${figure(many / few)}×`];
  const size = (/** @type {number} */ value) => `${figure(value)} MiB`;
  yield row("Processor, from load to idle", best.load, best.manyLoad, duration);
  yield row("Memory", best.memory, best.manyMemory, size);
  yield row("Processor, a frame that changes a CSS variable", best.frame, best.manyFrame, duration);
}
