// `checkLog` and `backstep check`, which must say the same.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkLog, queens, sudoku } from "../../../dist/core.mjs";
import { root } from "../../../tools/shell.mjs";
import { buildCommand } from "../../command.mjs";
import { run, scratchFolder } from "../package/consumer.mjs";
import { SMALL_SUDOKU } from "../programs/solvers.mjs";

const folder = scratchFolder();
const binary = buildCommand(root);
const command = (input, ...args) => spawnSync(binary, ["check", ...args], { input, encoding: "utf8" });
writeFileSync(join(folder, "puzzle.txt"), SMALL_SUDOKU);

/** The report, once the command has agreed with it. Without `n` the log is of the small Sudoku. */
function check(text, n) {
  const report = checkLog(n ? { text, puzzle: "queens", n } : { text, puzzle: "sudoku", clues: SMALL_SUDOKU });
  const { status, stdout } = command(
    text,
    ...(n ? ["queens", `${n}`] : ["sudoku", join(folder, "puzzle.txt")]),
    "-",
    "--json",
  );
  const findings = report.findings.map(({ detail, ...rest }) => rest);
  assert.deepEqual(JSON.parse(stdout), { verdict: report.verdict, findings, reason: report.reason });
  assert.equal(status, report.verdict === "wrong" ? 1 : 0);
  return report;
}

const WORDS = { guess: "place", backtrack: "remove", solution: "solution" };
const logOf = (search) =>
  [...search]
    .filter(({ type }) => WORDS[type])
    .map(({ type, row, col, digit }) => [WORDS[type], row, col, digit].join(" ").trim());
const allOfSix = logOf(queens({ n: 6, maxSolutions: Infinity }));

test("a compiled solver that shares one column among its rows solves 5 queens, and is caught on 4", () => {
  const log = (flag, n) => {
    run(folder, "cc", flag, "-o", "queens", join(root, "tests/web/programs/queens.c"));
    return run(folder, join(folder, "queens"), `${n}`);
  };
  assert.equal(check(log("-DRIGHT", 8), 8).verdict, "correct");
  assert.equal(check(log("-DSHARED", 5), 5).verdict, "correct");
  const { findings, search } = check(log("-DSHARED", 4), 4);
  assert.deepEqual([findings[0].kind, findings[0].squares, findings[0].line], ["missed", [{ row: 0, col: 1 }], 4]);
  assert.deepEqual(
    [...search].map(({ type }) => type),
    ["guess", "guess", "dead-end", "backtrack", "backtrack", "finished"],
  );
});

test("a right log is cleared, also among other lines, with CRLF, or with no removals", () => {
  assert.equal(check(allOfSix.join("\n"), 6).verdict, "correct");
  assert.equal(check(`Solving\r\n${allOfSix.join("\r\n  checking\r\n  ")}`, 6).verdict, "correct");
  assert.equal(check(allOfSix.filter((line) => !line.startsWith("remove")).join("\n"), 6).verdict, "correct");
  assert.equal(check(logOf(sudoku({ puzzle: SMALL_SUDOKU, strategy: "plain" })).join("\n")).verdict, "correct");
  assert.equal(check(logOf(queens({ n: 3 })).join("\n"), 3).verdict, "correct");
});

test("a right log is not accused for being cut short, unless it stops at its first dead end", () => {
  for (let length = 0; length < allOfSix.length; length++) {
    const lines = allOfSix.slice(0, length);
    if (length > 0 && !lines.some((line) => line.startsWith("remove"))) continue;
    assert.notEqual(checkLog({ text: lines.join("\n"), puzzle: "queens", n: 6 }).verdict, "wrong", `${length} lines`);
  }
});

for (const [cause, line, log, n] of [
  ["accepts", 2, "place 0 0,place 1 1,place 2 2,place 3 3,solution", 4],
  ["builds-on", 2, "place 0 0,place 1 1,place 2 3,remove 2 3,remove 1 1,remove 0 0", 4],
  ["abandons", 2, "place 0 1,remove 0 1", 4],
  ["blocks", 3, "place 0 0,place 1 2,place 1 3,remove 1 3,remove 0 0,No solution", 4],
  ["undone", 5, "place 0 1,place 1 3,place 2 0,place 3 2,remove 3 2,No solution", 4],
  ["changes-clue", 1, "place 1 2 3,remove 1 2"],
]) {
  test(`"${log}" is ${cause}`, () => {
    const { findings, search } = check(log.replaceAll(",", "\n"), n);
    assert.deepEqual([findings[0]?.cause, findings[0]?.line], [cause, line]);
    assert.equal(search.peek(findings[0].step).line, line);
  });
}

test("a log may be the board at each call", () => {
  const picture = (cols) =>
    [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((col) => (cols[row] === col ? "Q" : ".")).join(" ")).join("\n");
  const boards = [[], [0], [0, 2], [0, 3], [0, 3, 1], [1], [1, 3], [1, 3, 0], [1, 3, 0, 2]];
  const { verdict, search } = check(boards.map(picture).join("\n\n"), 4);
  assert.deepEqual([verdict, search.peek(Infinity).stats.guesses], ["correct", 8]);
  assert.equal(check(boards.map((cols) => JSON.stringify(cols)).join("\n"), 4).verdict, "correct");
  assert.equal(check(boards.slice(0, 3).map(picture).join("\n\n"), 4).findings[0].kind, "missed");
});

test("a text with no move is unknown, and a move off the board is bad input", () => {
  const { search, reason } = check("hello", 4);
  assert.deepEqual([search, reason.doubt], [null, "no-moves"]);
  assert.throws(() => checkLog({ text: "\nplace 4 1", puzzle: "queens", n: 4 }), {
    code: "invalid",
    message: /line 2/,
  });
  const { status, stderr } = command("\nplace 4 1", "queens", "4", "-");
  assert.deepEqual([status, /line 2/.test(stderr)], [2, true]);
});
