// What a new puzzle costs, in calls of `solveSudoku` on easy puzzles.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestOf, duration, figure, freshCore, time } from "../measure.mjs";

const ROUNDS = 3;
const GRADES = /** @type {const} */ (["reduce", "hidden", "logic", "guess"]);
/** How many seeds each size gets. */
const SEEDS = { 9: 200, 6: 20, 12: 20, 16: 20 };

/** The corpus's easy set or, without it, puzzles that need only `reduce`. @param {Awaited<ReturnType<typeof freshCore>>} core */
function easyPuzzles(core) {
  const corpus = process.env.BACKSTEP_CORPUS;
  if (!corpus) return Array.from({ length: 2000 }, (_, seed) => core.generateSudoku({ seed }));
  return core.parseSudoku(readFileSync(join(corpus, "sets/easy.txt"))).map(({ clues }) => clues);
}

export const columns = ["Puzzle", "Mean", "Slowest seed", "Mean in easy solves"];

export async function* rows() {
  const core = await freshCore();
  const easy = easyPuzzles(core);

  /** @param {number} seeds @param {(seed: number) => unknown} generate */
  async function measure(seeds, generate) {
    const { mean, slowest, solve } = await bestOf(ROUNDS, () => {
      const times = Array.from({ length: seeds }, (_, seed) => time(() => generate(seed)));
      const solve = time(() => easy.map((puzzle) => core.solveSudoku(puzzle))) / easy.length;
      return { mean: times.reduce((a, b) => a + b) / seeds, slowest: Math.max(...times), solve };
    });
    return [duration(mean), duration(slowest), figure(mean / solve)];
  }

  for (const [side, seeds] of Object.entries(SEEDS)) {
    const size = Number(side);
    for (const needs of GRADES) {
      const cells = await measure(seeds, (seed) => core.generateSudoku({ seed, size, needs }));
      yield [`${size}×${size}, \`${needs}\``, ...cells];
    }
  }
  for (const n of [8, 64]) yield [`${n} queens`, ...(await measure(200, (seed) => core.generateQueens({ seed, n })))];
}
