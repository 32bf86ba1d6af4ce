// `countQueens` against the classic recursion, and two workers against one thread.
import assert from "node:assert/strict";
import { launch } from "../browser.mjs";
import { bestOf, duration, figure, freshCore } from "../measure.mjs";

/** OEIS A000170. */
const SOLUTIONS = { 15: 2_279_184, 16: 14_772_512, 17: 95_815_104 };

/** @typedef {{ n: 15 | 16 | 17, workers?: number }} Side Without `workers`, the classic recursion. */

/**
 * Times one side. It names nothing outside itself, so that it can be sent to a page.
 * @param {Side} side @param {typeof import("../../dist/types/core/index.js")} core
 */
async function timeSide({ n, workers }, core = Reflect.get(globalThis, "Backstep")) {
  /** @type {(row: number, columns: number, rising: number, falling: number) => number} */
  const classic = (row, columns, rising, falling) => {
    if (columns === row) return 1;
    let count = 0;
    for (let free = row & ~(columns | rising | falling); free !== 0; free &= free - 1) {
      const square = free & -free;
      count += classic(row, columns | square, (rising | square) >> 1, (falling | square) << 1);
    }
    return count;
  };
  // For an even n, the solutions that start in the left half are the mirror images of the others.
  const mirrored = () => {
    let half = 0;
    for (let square = 1; square < 1 << (n / 2); square <<= 1) {
      half += classic((1 << n) - 1, square, square >> 1, square << 1);
    }
    return 2 * half;
  };
  const start = performance.now();
  const count = workers === undefined ? mirrored() : await core.countQueens({ n, workers });
  return { count, milliseconds: performance.now() - start };
}

/** @type {{ work: string, ours: Side, peer: Side, rounds: number }[]} */
const RACES = [
  { work: "16 queens, one thread", ours: { n: 16, workers: 0 }, peer: { n: 16 }, rounds: 3 },
  { work: "17 queens, two workers", ours: { n: 17, workers: 2 }, peer: { n: 17, workers: 0 }, rounds: 10 },
];

export const columns = ["Work", "Host", "`countQueens`", "Peer", "Ratio"];

/** @param {string} host @param {(side: Side) => ReturnType<typeof timeSide>} run */
async function* race(host, run) {
  const checked = async (/** @type {Side} */ side) => {
    const { count, milliseconds } = await run(side);
    assert.equal(count, SOLUTIONS[side.n]);
    return milliseconds;
  };
  await checked({ n: 15, workers: 0 });
  for (const { work, ours, peer, rounds } of RACES) {
    const best = await bestOf(rounds, async () => ({ ours: await checked(ours), peer: await checked(peer) }));
    const ratio = best.peer / best.ours;
    yield [work, host, duration(best.ours), duration(best.peer), `${figure(ratio)}×`];
  }
}

export async function* rows() {
  const core = await freshCore();
  yield* race("Node", (side) => timeSide(side, core));
  const browser = await launch();
  try {
    const page = await browser.open("");
    yield* race("Chromium", (side) => page.evaluate(timeSide, side));
  } finally {
    await browser.close();
  }
}
