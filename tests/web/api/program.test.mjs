// `checkProgram` in Node. One file, so that Python starts once.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkProgram, describeFinding, describeReason, detect, LIMITS } from "../../../dist/code.mjs";
import { changed, QUEENS_JS, QUEENS_PY, SMALL_SUDOKU, SUDOKU_PY } from "../programs/solvers.mjs";

// A generous budget, so that no verdict depends on how busy the machine is.
const check = (source, options) => checkProgram({ source, budgetMs: 120_000, ...options });
const python = (source, options) => check(source, { language: "python", puzzle: "queens", ...options });
const javascript = (source, options) => check(source, { language: "javascript", puzzle: "queens", ...options });
const sudoku = (source) => python(source, { puzzle: "sudoku", clues: SMALL_SUDOKU });
const written = ({ row, col, digit }) => `${row},${col}${digit ? `=${digit}` : ""}`;

function guesses(search, count) {
  const found = [];
  for (const event of search) if (event.type === "guess" && found.push(written(event)) === count) break;
  return found;
}

test("a right program is cleared, and replayed with its lines, calls and output", async () => {
  const stages = [];
  const { verdict, search, board, call } = await python(QUEENS_PY, { onProgress: ({ stage }) => stages.push(stage) });
  assert.deepEqual([verdict, board, call, stages], ["correct", "board", null, ["starting", "running", "judging"]]);
  assert.deepEqual(guesses(search, 8), ["0,0", "1,2", "1,3", "2,1", "0,1", "1,3", "2,0", "3,2"]);
  const { line, output, frames } = search.view();
  assert.deepEqual([line, output, frames.map((frame) => frame.line)], [13, "start\n", [14, 14, 14, 13]]);
  assert.deepEqual(frames.at(-1).arguments[1], { name: "row", value: "3" });
  assert.deepEqual(search.step().solution, [1, 3, 0, 2]);
  while (search.step().type !== "return");
  assert.equal(search.view().frames.at(-1).returned, "True");
  search.runTo("end");
  assert.match(search.view().output, /^start\n\[\[0, 1, 0, 0\]/);
  search.seek(1);
  assert.deepEqual([search.view().line, search.view().output], [1, ""]);
});

const FAULTS = [
  [python, QUEENS_PY, "board[row][col] = 0", "pass", "no-undo", "blocks", 14, ["1,2", "2,1"], "return"],
  [python, QUEENS_PY, "c == col or ", "", "clash", "accepts", 13, ["1,0", "0,0"], "guess"],
  [python, QUEENS_PY, "col in range(len(board))", "col in range(3)", "missed", "skips", 17, ["1,3"], "line"],
  [
    python,
    QUEENS_PY,
    "    return True\n            b",
    "    pass\n            b",
    "lost-solution",
    "undone",
    16,
    ["3,2"],
    "backtrack",
  ],
  [python, QUEENS_PY, "[[0] * 4 for _ in range(4)]", "[[0] * 4] * 4", "aliased", "shared-rows", 13, ["0,0"], "guess"],
  [python, QUEENS_PY, "= 0\n    return False", "= 0\n        return False", "missed", "skips", 17, ["0,1"], "line"],
  [python, QUEENS_PY, "row + 1)", "row)", "endless", "recursion", 14, []],
  [python, QUEENS_PY, "board[r][c] and", "board[r][c + 1] and", "error", "throws", 4, [], "line"],
  [python, QUEENS_PY, "row == len(board):", "row == len(board)", "error", "syntax", 9, [], "line"],
  [javascript, QUEENS_JS, "[...cols]", "cols", "aliased", "live-board", 5, [], "line"],
  [javascript, QUEENS_JS, "all.push([...cols]);", "", "lost-solution", "undone", 12, ["3,2"], "backtrack"],
  [javascript, QUEENS_JS, "let col = 0", "let col = 1", "missed", "skips", 9, ["2,0"]],
  [javascript, QUEENS_JS, "col++", "col", "endless", "loop", 8, []],
  [sudoku, SUDOKU_PY, "grid[r][c] = 0", "pass", "no-undo", "blocks", 9],
  [sudoku, SUDOKU_PY, "range(1, 5)", "range(1, 4)", "missed", "skips", 12],
  [sudoku, SUDOKU_PY, "grid[r] + ", "", "clash"],
  [python, QUEENS_PY, "solve(board, row + 1)", "solve(board, 0)", "endless", "recursion", 14, []],
  [javascript, QUEENS_JS, "cols.push(col);\n      place(row + 1)", "place(row)", "endless", "recursion", 10, []],
];

for (const [run, source, from, to, kind, cause, line, squares, type] of FAULTS) {
  test(`${JSON.stringify(from)} changed to ${JSON.stringify(to)} is ${kind}`, async () => {
    const { verdict, findings, replay } = await run(changed(source, from, to));
    const [first] = findings;
    assert.deepEqual([verdict, first?.kind], ["wrong", kind]);
    if (cause) assert.deepEqual([first.cause, first.line], [cause, line]);
    if (squares) assert.deepEqual(first.squares.map(written), squares);
    replay.seek(first.step);
    const view = replay.view();
    assert.deepEqual([view.step, view.line, view.size], [first.step, first.line, 4]);
    if (cause === "recursion") assert.ok(view.frames.length < 6, "it is shown where it first repeats");
    if (cause === "loop") assert.ok(first.step < 50, `it is shown where it first repeats, and not at ${first.step}`);
    if (type) assert.equal(view.event.type, type);
    if (kind === "clash") assert.ok(view.clashes.length >= 2);
    const sentences = ["en", "zh", "ja"].map((lang) => describeFinding(first, lang));
    assert.equal(new Set([first.message, ...sentences]).size, 3);
    for (const sentence of sentences) assert.doesNotMatch(sentence, /undefined/);
  });
}

const sections = readFileSync(new URL("../programs/correct.txt", import.meta.url), "utf8").split(/^@@ /m);
for (const [, name, source] of sections.slice(1).map((section) => /(.*?)\n(.*)/s.exec(section))) {
  const isPartial = name.startsWith("partial");
  test(`${name} is ${isPartial ? "not accused" : "cleared"}`, async () => {
    const puzzle = name.startsWith("sudoku") ? "sudoku" : "queens";
    const { verdict, language, findings } = await check(source, { puzzle, n: 5 });
    assert.deepEqual([verdict, findings], [isPartial ? "unknown" : "correct", []]);
    assert.equal(language, name.endsWith(".py") ? "python" : "javascript");
  });
}

test("a supplied call is shown and can be replaced, and so can supplied input", async () => {
  assert.equal((await javascript(QUEENS_JS, { n: 5 })).call, "const result = solveNQueens(5)");
  const edited = await javascript(QUEENS_JS, { call: "console.log(solveNQueens(6).length)" });
  assert.deepEqual([edited.verdict, edited.output, edited.search.view().size], ["correct", "4\n", 6]);
  const reading = changed(
    QUEENS_PY,
    "board = [[0] * 4 for _ in range(4)]",
    "n = int(input())\nboard = [[0] * n for _ in range(n)]",
  );
  assert.equal((await python(reading, { n: 5 })).suppliedInput, "5\n");
  const typed = await python(reading, { input: "6\r\n" });
  assert.deepEqual([typed.verdict, typed.suppliedInput, typed.search.view().size], ["correct", null, 6]);
});

test("without a board there is a reason, and the calls and lines can be stepped", async () => {
  const source = "def f(k, seen):\n    return 1 if k < 2 else k * f(k - 1, seen)\nprint(f(3, {}))";
  const { verdict, search, replay, reason, variables, output } = await python(source);
  assert.deepEqual([verdict, search, reason.doubt, output], ["unknown", null, "no-board", "6\n"]);
  assert.ok(variables.includes("seen"));
  assert.equal([...replay].filter(({ type }) => type === "call").length, 3);
  assert.notEqual(describeReason(reason, "ja"), reason.message);
});

test("the user can pick the board", async () => {
  const source = changed(QUEENS_PY, "board[row][col] = 1", "board[row][col] = 1; mine[row] = col").replace(
    "def safe",
    "mine = [None] * 4\ndef safe",
  );
  assert.deepEqual([(await python(source)).board, (await python(source, { board: "mine" })).board], ["board", "mine"]);
});

for (const [run, source, doubt] of [
  [python, "import numpy\nnumpy.zeros(4)", "unavailable"],
  [python, 'print "eight queens"', "python-2"],
  [python, "while True:\n    try:\n        int(input())\n    except:\n        pass", "needs-input"],
  [python, "for row in range(4):\n    print(row)", "no-recursion"],
  [javascript, "document.getElementById('board')", "unavailable"],
  [javascript, "const all = []; for (let i = 1; i; i++) all.push(Array(1e5).fill(i));", "memory"],
]) {
  test(`${JSON.stringify(source)} is unknown: ${doubt}`, async () => {
    const { verdict, reason } = await run(source);
    assert.deepEqual([verdict, reason?.doubt], ["unknown", doubt]);
  });
}

test("a loop that goes round a cycle of several turns is shown at the start of its second lap", async () => {
  const source = `def solve(row):
    while row < 4:
        print(row)
        if row < 2:
            row += 1
        else:
            row -= 1
solve(0)`;
  const { findings, replay } = await python(source);
  replay.seek(findings[0].step);
  const { line, output } = replay.view();
  assert.deepEqual([findings[0].cause, line, output], ["loop", 2, "0\n1\n2\n"]);
});

const whileSolver = (body) => `function safe(cols, c) {
  for (let r = 0; r < cols.length; r++) if (cols[r] === c || Math.abs(cols[r] - c) === cols.length - r) return false;
  return true;
}
function solve(cols) {
  if (cols.length === 4) return true;
  let c = 0;
  while (c < 4) {
${body}
  }
  return false;
}`;
const GUESS = "cols.push(c);\nif (solve(cols)) return true;\ncols.pop();";

for (const [name, body, options] of [
  ["prints past the limit", `console.log("trying", c);\nif (safe(cols, c)) {\n${GUESS}\nc++;\n}`],
  ["is halted in a helper", `if (!safe(cols, c)) continue;\n${GUESS}\nc++;`],
  ["retries one guess", `if (safe(cols, c)) {\n${GUESS}\n} else c++;`, { budgetMs: 3000 }],
]) {
  test(`an endless loop that ${name} is shown at an early turn`, async () => {
    const { findings } = await javascript(`${whileSolver(body)}\nsolve([]);`, options);
    assert.deepEqual([findings[0]?.cause, findings[0]?.line], ["loop", 8]);
    assert.ok(findings[0].step < 100, `at ${findings[0].step}`);
  });
}

test("a driver that repeats a right search until the time is up is not accused", async () => {
  const solver = whileSolver(`if (safe(cols, c)) {\n${GUESS}\n}\nc++;`);
  const { verdict } = await javascript(`${solver}\nfor (let i = 0; i < 1e12; i++) solve([]);`, { budgetMs: 1500 });
  assert.equal(verdict, "unknown");
});

test("endless printing ends, and its output is cut", async () => {
  const { findings, output, isOutputCut } = await python('while True:\n    print("x" * 99)');
  assert.deepEqual(
    [findings[0].kind, findings[0].line, output.length, isOutputCut],
    ["endless", 1, LIMITS.outputChars, true],
  );
});

test("a slow program is not accused, and a run past the tape's limit is judged by its answer", async () => {
  assert.equal((await javascript(QUEENS_JS, { n: 20, budgetMs: 300 })).reason.doubt, "slow");
  const { verdict, isTapeCut, search } = await javascript(QUEENS_JS, { n: 10 });
  search.runTo("end");
  assert.deepEqual([verdict, isTapeCut, search.view().event.outcome], ["correct", true, "limit"]);
});

test("Stop rejects with the signal's reason, and the next run works", async () => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === "running" && stop.abort(new Error("stopped"));
  await assert.rejects(javascript(QUEENS_JS, { n: 30, signal: stop.signal, onProgress }), /stopped/);
  assert.equal((await javascript(QUEENS_JS)).verdict, "correct");
});

test("a program that was pasted with a margin, CRLF and unbreakable spaces is the same program", async () => {
  const pasted = `\uFEFF${QUEENS_PY.replace(/^/gm, "  ").replaceAll("    ", "\u00a0 \u00a0 ").replaceAll("\n", "\r\n")}`;
  assert.equal((await python(pasted)).verdict, "correct");
});

test("bad options are errors that name them", async () => {
  await assert.rejects(check("x".repeat(LIMITS.sourceChars + 1)), { code: "too-large", message: /source/ });
  await assert.rejects(check("", { language: "java" }), { code: "invalid", message: /language/ });
  await assert.rejects(check("", { puzzle: "sudoku", clues: "11.............." }), { code: "conflict" });
});

const corpus = process.env.BACKSTEP_CORPUS;
test("the corpus is judged as it is labelled", { skip: !corpus && "BACKSTEP_CORPUS is not set" }, async () => {
  const read = (name) => readFileSync(join(corpus, "programs", name), "utf8");
  for (const { file, puzzle, n, clues, input, ...label } of JSON.parse(read("manifest.json"))) {
    const [source, language] = [read(file), file.endsWith(".py") ? "python" : "javascript"];
    assert.deepEqual(detect(source), { language, puzzle }, file);
    const { verdict, findings, search, replay } = await check(source, { n, clues, input });
    assert.equal(verdict, label.verdict, file);
    const { kind, line } = findings[0] ?? {};
    if (label.kinds) assert.ok(label.kinds.includes(kind) && line >= label.lines[0] && line <= label.lines[1], file);
    // The labels count a placement only if a call follows it, and queens-01 reports its last queen without one.
    const drawn = label.guesses && guesses(search, 7).filter((guess) => file !== "queens-01.js" || guess !== "4,3");
    if (drawn) assert.deepEqual(drawn.slice(0, 6), label.guesses, file);
    replay.free();
  }
});
