// What packing costs a script: the time from reading it to its first search, each time in a new process.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bestOf, duration, figure, subject } from "../measure.mjs";

const ROUNDS = 7;

/** @param {string} file */
function timeToSearch(file) {
  const path = join(subject.checkout, "dist", file);
  const load = file.endsWith(".mjs")
    ? `await import("${pathToFileURL(path)}")`
    : `(runInThisContext(readFileSync(${JSON.stringify(path)}, "utf8")), Backstep)`;
  const program = `import { readFileSync } from "node:fs"; import { runInThisContext } from "node:vm";
    const start = performance.now(); (${load}).queens({ n: 8 }).view(); console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" }));
}

export const columns = ["Script", "To its first search", "`core.mjs`", "Ratio"];

export async function* rows() {
  for (const file of ["backstep.js", "backstep-queens.js"]) {
    if (!existsSync(join(subject.checkout, "dist", file))) continue;
    const { own, peer } = await bestOf(ROUNDS, () => ({ own: timeToSearch(file), peer: timeToSearch("core.mjs") }));
    yield [`\`${file}\``, duration(own), duration(peer), `${figure(own / peer)}×`];
  }
}
