// How often the judge is right: on labelled programs, and on one-line mutations of the correct ones.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/shell.mjs";
import { subject } from "../measure.mjs";

/**
 * @typedef {{ file: string, source: string, puzzle: "queens" | "sudoku", n?: number, clues?: string, input?: string }} Program
 * @typedef {{ isFaulty: boolean, verdict: string }} Judged
 */

const MUTATIONS_EACH = 5;
const NATIVE_TIMEOUT_MS = 2000;

/** A learner's slips, each as a change to one line. @type {[RegExp, string][]} */
const SLIPS = [
  [/^(\s*)(?:[\w.]+(?:\[.+\])+ = .*|[\w.[\]]+\.(?:pop|remove|discard|delete)\(.*)$/, "$1void 0;"],
  [/ \+ 1\b/, ""],
  [/ - /, " + "],
  [/ < /, " <= "],
  [/ <= /, " < "],
  [/ (?:or|\|\|) .*?(?=\)? ?[:{]$)/, ""],
  [/return (?:True|true)/, "return"],
  [/range\((?=[^,]*\):)/, "range(1, "],
  [/ = 0; /, " = 1; "],
  [/\[:\]|\.copy\(\)|\.slice\(\)/, ""],
];

const isPython = (/** @type {Program} */ { file }) => file.endsWith(".py");

/** @returns {(Program & { verdict: string })[]} */
function corpus() {
  const folder = process.env.BACKSTEP_CORPUS;
  if (!folder) return [];
  const read = (/** @type {string} */ name) => readFileSync(join(folder, "programs", name), "utf8");
  return JSON.parse(read("manifest.json")).map((/** @type {Program} */ label) => ({
    ...label,
    source: read(label.file),
  }));
}

/** The correct programs of the tests, which were chosen for their unusual shapes. @returns {Program[]} */
function unusual() {
  const sections = readFileSync(join(root, "tests/web/programs/correct.txt"), "utf8").split(/^@@ /m);
  return sections.flatMap((section) => {
    const [, file = "", puzzle, source = ""] = /^((queens|sudoku).*?)\n(.*)/s.exec(section) ?? [];
    return puzzle === "queens" || puzzle === "sudoku" ? [{ file, source, puzzle, n: 5 }] : [];
  });
}

/** Some of a program's mutations, evenly spread over its lines. @param {Program} program */
function mutationsOf(program) {
  const lines = program.source.split("\n");
  const all = lines.flatMap((line, index) =>
    SLIPS.filter(([slip]) => slip.test(line) && !/^\s*(#|\/\/)/.test(line)).map(([slip, replacement]) => {
      const changed = line.replace(slip, isPython(program) ? replacement.replace("void 0;", "pass") : replacement);
      return [...lines.slice(0, index), changed, ...lines.slice(index + 1)].join("\n");
    }),
  );
  const count = Math.min(MUTATIONS_EACH, all.length);
  return Array.from({ length: count }, (_, index) => all[Math.floor(((index + 0.5) * all.length) / count)] ?? "");
}

/**
 * What a program prints under CPython or Node, with every variable of a supplied call; null if it fails or never ends.
 * @param {Program} program @param {string | null} call @param {string} input
 */
function behaviour(program, call, input) {
  const names = [...(call ?? "").matchAll(/^(?:const |let )?(\w+) = /gm)].map(([, name]) => name);
  const driven = `${program.source}\n${call ?? ""}\n`;
  const [command, ...args] = isPython(program)
    ? ["python3", "-c", `from typing import *\n${driven}print([${names}])`]
    : [process.execPath, "-e", `${driven}console.log(JSON.stringify([${names}]))`];
  const { status, stdout } = spawnSync(command, args, { input, encoding: "utf8", timeout: NATIVE_TIMEOUT_MS });
  return status === 0 ? stdout : null;
}

/** @param {Program} program */
async function check(program) {
  /** @type {typeof import("../../dist/code.mjs")} */
  const { checkProgram } = await import(pathToFileURL(join(subject.checkout, "dist/code.mjs")).href);
  const { source, puzzle, n, clues, input } = program;
  const report = await checkProgram({
    source,
    language: isPython(program) ? "python" : "javascript",
    puzzle,
    n,
    clues,
    input,
  });
  report.replay?.free();
  return report;
}

/** A mutation is faulty if it behaves otherwise than its original. @param {Program[]} programs */
async function judgeMutations(programs) {
  const judged = [];
  for (const original of programs) {
    const { call, suppliedInput } = await check(original);
    const input = original.input ?? suppliedInput ?? "";
    const expected = behaviour(original, call, input);
    // Outside Backstep, one program sleeps too long and one depends on chance.
    if (expected === null || expected !== behaviour(original, call, input)) continue;
    for (const source of mutationsOf(original)) {
      const mutant = { ...original, source };
      judged.push({ isFaulty: behaviour(mutant, call, input) !== expected, verdict: (await check(mutant)).verdict });
    }
  }
  return judged;
}

/** @param {string} name @param {Judged[]} judged */
function row(name, judged) {
  const share = (/** @type {boolean} */ isFaulty, /** @type {string} */ verdict) => {
    const group = judged.filter((one) => one.isFaulty === isFaulty);
    return `${group.filter((one) => one.verdict === verdict).length} of ${group.length}`;
  };
  return [name, share(false, "correct"), share(false, "wrong"), share(true, "wrong"), share(true, "correct")];
}

export const columns = ["Programs", "Correct: cleared", "Correct: accused", "Faulty: named", "Faulty: cleared"];

export async function* rows() {
  const labelled = corpus();
  const judged = [];
  for (const program of labelled)
    judged.push({ isFaulty: program.verdict === "wrong", verdict: (await check(program)).verdict });
  if (labelled.length > 0) yield row(`The ${labelled.length} of the test corpus`, judged);
  const groups = {
    "its correct ones": labelled.filter(({ verdict }) => verdict === "correct"),
    "unusual correct programs": unusual(),
  };
  for (const [name, programs] of Object.entries(groups))
    if (programs.length > 0) yield row(`Mutations of ${name}`, await judgeMutations(programs));
}
