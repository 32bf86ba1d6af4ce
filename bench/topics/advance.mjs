// `advance` against the usual way to make a search pausable: a recursive generator.
import assert from "node:assert/strict";
import { arc, backjump, skip } from "../generators.mjs";
import { bestOf, duration, figure, freshCore, time } from "../measure.mjs";

const ROUNDS = 7;
const generators = { arc, backjump, skip };

/** @type {{ strategy: keyof typeof generators, n: number }[]} */
const CASES = [
  { strategy: "skip", n: 12 },
  { strategy: "backjump", n: 11 },
  { strategy: "arc", n: 12 },
];

/** The fields that `advance` does not work out, and so neither does a generator. */
const EXPLANATIONS = ["reason", "culprits", "jump", "struck"];

/** @param {object} event */
const unexplained = (event) => Object.fromEntries(Object.entries(event).filter(([key]) => !EXPLANATIONS.includes(key)));

export const columns = ["Search", "Steps", "`advance`", "Generator", "Ratio"];

export async function* rows() {
  const { queens } = await freshCore();
  for (const { strategy, n } of CASES) {
    const open = (/** @type {number} */ n) => queens({ n, strategy, maxSolutions: Infinity });
    assert.deepEqual([...generators[strategy](8)], [...open(8)].map(unexplained), "both sides take the same steps");

    let steps = 0;
    const { engine, generator } = await bestOf(ROUNDS, () => {
      const search = open(n);
      let yielded = 0;
      const engine = time(() => search.advance(Infinity));
      const generator = time(() => {
        for (const _ of generators[strategy](n)) yielded++;
      });
      steps = search.view().step;
      search.free();
      assert.equal(yielded, steps);
      return { engine, generator };
    });
    yield [
      `All of ${n} queens, \`${strategy}\``,
      steps.toLocaleString("en"),
      duration(engine),
      duration(generator),
      `${figure(generator / engine)}×`,
    ];
  }
}
