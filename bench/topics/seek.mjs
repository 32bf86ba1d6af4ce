// Going back in a long search, against the time that it took to get there.
import assert from "node:assert/strict";
import { bestOf, duration, figure, freshCore, time } from "../measure.mjs";
import { ENDLESS } from "../searches.mjs";

const STEPS = 1e8;
const SEEKS = 300;
const BACKS = 10_000;
const ROUNDS = 3;
const FRAME_MS = 1000 / 60;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Scattered evenly and in no order, and the same in every run. */
const TARGETS = Array.from({ length: SEEKS }, (_, index) => Math.floor((((index + 1) * GOLDEN_RATIO) % 1) * STEPS));

/** @param {import("../../dist/types/core/index.js").Search} search */
function travel(search) {
  const explore = time(() => assert.equal(search.advance(STEPS), STEPS));
  let seeking = 0;
  for (const target of TARGETS) {
    search.seek(STEPS);
    seeking += time(() => search.seek(target));
  }
  search.seek(STEPS);
  search.back();
  const backing = time(() => {
    for (let count = 0; count < BACKS; count++) search.back();
  });
  assert.equal(search.view().step, STEPS - 1 - BACKS);
  search.free();
  return { explore, seek: seeking / SEEKS, back: backing / BACKS };
}

export const columns = ["Search", "Exploring", "Seek", "Of exploring", "Back", "Of a frame"];

export async function* rows() {
  const core = await freshCore();
  for (const [name, open] of Object.entries(ENDLESS)) {
    const { explore, seek, back } = await bestOf(ROUNDS, () => travel(open(core)));
    yield [
      name,
      duration(explore),
      duration(seek),
      `1/${figure(explore / seek)}`,
      duration(back),
      `1/${figure(FRAME_MS / back)}`,
    ];
  }
}
