// `countQueens` on all cores, up to the first count above 2^32, which is also the first to need 32-bit lanes.
import assert from "node:assert/strict";
import { duration, freshCore } from "../measure.mjs";

/** OEIS A000170. */
const SOLUTIONS = new Map([
  [18, 666_090_624],
  [19, 4_968_057_848],
]);

export const columns = ["Queens", "Solutions, as published", "Time"];

export async function* rows() {
  const { countQueens } = await freshCore();
  for (const [n, solutions] of SOLUTIONS) {
    const start = performance.now();
    assert.equal(await countQueens({ n }), solutions);
    yield [String(n), solutions.toLocaleString("en"), duration(performance.now() - start)];
  }
}
