// `advance` against the usual way to make a search pausable: a recursive generator.
import assert from "node:assert/strict";
import { bestOf, duration, figure, freshCore, time, verdict } from "../measure.mjs";

const N = 12;
const ROUNDS = 7;
const TARGET = 8;

/**
 * The events of `skip`, with bit masks for the attacked squares as in the engine.
 * @param {number} n
 */
function* queensEvents(n) {
  const wholeRow = (1 << n) - 1;
  /** @type {number[]} */
  const placed = [];

  /**
   * @param {number} columns @param {number} rising @param {number} falling
   * @returns {Generator<object>}
   */
  function* call(columns, rising, falling) {
    const row = placed.length;
    if (row === n) return yield { type: "solution", solution: [...placed] };
    const options = [];
    for (let free = wholeRow & ~(columns | rising | falling); free !== 0; free &= free - 1) {
      options.push(31 - Math.clz32(free & -free));
    }
    if (options.length === 0) return yield { type: "dead-end", row };
    yield { type: "choose", row, options };
    for (const col of options) {
      const square = 1 << col;
      placed.push(col);
      yield { type: "guess", row, col };
      yield* call(columns | square, (rising | square) >> 1, (falling | square) << 1);
      placed.pop();
      yield { type: "backtrack", row, col };
    }
  }

  yield* call(0, 0, 0);
  yield { type: "finished", outcome: "exhausted" };
}

export const columns = ["Search", "Steps", "`advance`", "Generator", "Ratio", "Target"];

export async function* rows() {
  const { queens } = await freshCore();
  const open = (/** @type {number} */ n) => queens({ n, strategy: "skip", maxSolutions: Infinity });
  const withoutReasons = [...open(8)].map(({ reason: _, ...event }) => event);
  assert.deepEqual([...queensEvents(8)], withoutReasons, "both sides take the same steps");

  let steps = 0;
  const { engine, generator } = await bestOf(ROUNDS, () => {
    const search = open(N);
    let yielded = 0;
    const engine = time(() => search.advance(Infinity));
    const generator = time(() => {
      for (const _ of queensEvents(N)) yielded++;
    });
    steps = search.view().step;
    search.free();
    assert.equal(yielded, steps);
    return { engine, generator };
  });
  const ratio = generator / engine;
  yield [
    `All of ${N} queens, \`skip\``,
    steps.toLocaleString("en"),
    duration(engine),
    duration(generator),
    `${figure(ratio)}×`,
    verdict(`${TARGET}×`, ratio >= TARGET),
  ];
}
