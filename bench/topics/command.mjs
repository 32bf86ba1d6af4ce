// `backstep sudoku` on a million puzzles: one core against two, and its peak memory against a hundredth of the file.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { output, run } from "../../tools/shell.mjs";
import { bestOf, duration, figure, subject } from "../measure.mjs";

const PUZZLES = 1_000_000;
/** How many of them differ, which is also the hundredth. */
const DISTINCT = PUZZLES / 100;

/** @type {Record<string, { header: string, row: (puzzle: string, solution: string) => string }>} */
const LAYOUTS = {
  "A puzzle on each line": { header: "", row: (puzzle) => `${puzzle}\n` },
  "CSV with solutions": {
    header: "quizzes,solutions\n",
    row: (puzzle, solution) => `${puzzle.replaceAll(".", "0")},${solution}\n`,
  },
};

/** @param {string} command @param {string[]} args @param {string} [input] */
function linesOf(command, args, input) {
  const { stdout } = spawnSync(command, args, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
  return stdout.trim().split("\n");
}

/** The command takes as many threads as it may use cores. @param {string} command @param {string} file @param {string} cores */
function measure(command, file, cores) {
  const args = ["--format=%M", "taskset", "--cpu-list", cores, command, "sudoku", file];
  const start = performance.now();
  const { status, stderr } = spawnSync("time", args, { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" });
  if (status !== 0) throw new Error(stderr.split("\n")[0]);
  return { milliseconds: performance.now() - start, mebibytes: Number(stderr) / 1024 };
}

export const columns = ["File", "One core", "Two cores", "Ratio", "Memory", "For a hundredth", "Ratio"];

export async function* rows() {
  if (availableParallelism() < 2 || output("time", ["--format=%M", "taskset", "--version"]) === null) {
    return console.log("Skipped: it needs two cores, and Linux's `taskset` and GNU `time`.");
  }
  run("cargo", ["build", "--release", "--locked"], { cwd: subject.checkout });
  const command = join(subject.checkout, "target/release/backstep");
  const puzzles = linesOf(command, ["generate", "sudoku", "--seed", "bench", "--count", String(DISTINCT)]);
  const records = linesOf(command, ["sudoku", "-", "--json"], puzzles.join("\n"));
  const solutions = records.flatMap((record) => JSON.parse(record).solution ?? []);
  const folder = mkdtempSync(join(tmpdir(), "backstep-"));
  const [short, long] = [join(folder, "short"), join(folder, "long")];
  try {
    for (const [name, { header, row }] of Object.entries(LAYOUTS)) {
      const text = puzzles.map((puzzle, at) => row(puzzle, solutions[at])).join("");
      writeFileSync(short, header + text);
      writeFileSync(long, header);
      for (let written = 0; written < PUZZLES; written += DISTINCT) appendFileSync(long, text);
      const { one, two, memory, least } = await bestOf(3, () => {
        const [alone, both] = [measure(command, long, "0"), measure(command, long, "0,1")];
        const least = measure(command, short, "0,1").mebibytes;
        return { one: alone.milliseconds, two: both.milliseconds, memory: both.mebibytes, least };
      });
      const sizes = [`${figure(memory)} MiB`, `${figure(least)} MiB`, `${figure(memory / least)}×`];
      yield [name, duration(one), duration(two), `${figure(one / two)}×`, ...sizes];
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
