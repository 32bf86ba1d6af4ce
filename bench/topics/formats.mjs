// The time and WebAssembly memory that `parseSudoku` takes for 1 and 10 MiB, of puzzles and of awkward text.
import { duration, figure, freshCore, time } from "../measure.mjs";

const MIB = 2 ** 20;
const LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** @param {string} unit @param {number} bytes */
const fill = (unit, bytes) => unit.repeat(bytes / unit.length);

/** @type {Record<string, (bytes: number) => string>} */
const TEXTS = {
  "A puzzle on each line": (bytes) => fill(`${LINE}\n`, bytes),
  "Grids with titles": (bytes) => fill(`Grid 01\n${LINE.replace(/.{9}/g, "$&\n")}`, bytes),
  "Grids in CSV": (bytes) =>
    fill(`${LINE.replace(/.{9}/g, (row) => `${[...row].join(",").replaceAll(".", "")}\n`)}\n`, bytes),
  "One endless line": (bytes) => fill("1.", bytes),
  "Nested brackets": (bytes) => fill("[", bytes / 2) + fill("]", bytes / 2),
};

/** @param {string} text */
async function measure(text) {
  const core = await freshCore();
  core.parseSudoku(LINE);
  const before = core.memoryBytes();
  const milliseconds = time(() => {
    try {
      core.parseSudoku(text);
    } catch (error) {
      if (!(error instanceof core.BackstepError)) throw error;
    }
  });
  return { milliseconds, mebibytes: (core.memoryBytes() - before) / MIB };
}

export const columns = ["Text", "1 MiB", "10 MiB", "Ratio of times"];

export async function* rows() {
  for (const [name, make] of Object.entries(TEXTS)) {
    const small = await measure(make(MIB));
    const large = await measure(make(10 * MIB));
    const costs = [small, large].map((cost) => `${duration(cost.milliseconds)}, ${figure(cost.mebibytes)} MiB`);
    yield [name, ...costs, `${figure(large.milliseconds / small.milliseconds)}×`];
  }
}
