// The size of the WebAssembly memory after much work, against its size after a hundredth of that work.
import assert from "node:assert/strict";
import { figure, freshCore } from "../measure.mjs";
import { ENDLESS } from "../searches.mjs";

const MIB = 2 ** 20;
const STEPS = 1e9;
const SEARCHES = 10_000;

/** @param {number} early @param {number} late */
const sizes = (early, late) => [`${figure(early / MIB)} MiB`, `${figure(late / MIB)} MiB`, `${figure(late / early)}×`];

/** @param {import("../searches.mjs").Core} core @param {number} count */
function useAndFree({ queens, sudoku }, count) {
  for (let index = 0; index < count; index++) {
    const search = index % 2 ? queens({ n: 30 }) : sudoku({ puzzle: ".".repeat(81), maxSolutions: Infinity });
    search.advance(2000);
    search.seek(1000);
    search.peek(500);
    search.log(500, 5);
    search.outline(0, 2000, 10);
    search.free();
  }
}

export const columns = ["Work", "After 1%", "After all", "Ratio"];

export async function* rows() {
  for (const [name, open] of Object.entries(ENDLESS)) {
    const core = await freshCore();
    const search = open(core);
    search.seek(STEPS / 100);
    const early = core.memoryBytes();
    search.seek(STEPS);
    const late = core.memoryBytes();
    assert.equal(search.view().step, STEPS);
    search.free();
    yield [`${name}: 10⁹ steps`, ...sizes(early, late)];
  }

  const core = await freshCore();
  useAndFree(core, SEARCHES / 100);
  const early = core.memoryBytes();
  useAndFree(core, SEARCHES - SEARCHES / 100);
  const late = core.memoryBytes();
  yield [`${figure(SEARCHES)} searches made and freed`, ...sizes(early, late)];
}
