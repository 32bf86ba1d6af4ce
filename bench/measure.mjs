// What the topics share: timing, a fresh engine, and the way figures are written.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../tools/shell.mjs";

/** Whose build is being measured. With `--against`, the runner changes it between rows. */
export const subject = { checkout: root };

let instances = 0;

/**
 * The core API with a WebAssembly memory of its own, so that one measurement leaves no mark on the next.
 * @returns {Promise<typeof import("../dist/types/core/index.js")>}
 */
export const freshCore = () => import(`${pathToFileURL(join(subject.checkout, "dist/core.mjs"))}?${instances++}`);

/**
 * The milliseconds that `work` takes.
 * @param {() => unknown} work
 */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * The lowest of each figure over several rounds. A round measures every side in turn, so that a busy spell hits
 * them alike; other programs only ever add time, so the lowest is the truest.
 * @template {string} Side
 * @param {number} rounds @param {() => Record<Side, number> | Promise<Record<Side, number>>} round
 */
export async function bestOf(rounds, round) {
  const best = await round();
  for (let done = 1; done < rounds; done++) {
    const figures = await round();
    for (const side in best) best[side] = Math.min(best[side], figures[side]);
  }
  return best;
}

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} milliseconds */
export function duration(milliseconds) {
  if (milliseconds >= 1000) return `${figure(milliseconds / 1000)} s`;
  return milliseconds >= 1 ? `${figure(milliseconds)} ms` : `${figure(milliseconds * 1000)} µs`;
}
