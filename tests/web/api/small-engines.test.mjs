// The small builds of the engine: each gives what the whole one gives, and needs nothing that it lacks.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../../tools/shell.mjs";
import { PUZZLE } from "./builds.mjs";

/** Bundles modules of `www/core` against one build of the engine. An import that the build lacks is a warning. */
async function load(conditions, ...names) {
  const contents = names.map((name) => `export * from "./${name}.ts";`).join("");
  const { outputFiles, warnings } = await build({
    stdin: { contents, resolveDir: join(root, "www/core") },
    conditions,
    loader: { ".deflated": "binary" },
    target: "es2022",
    bundle: true,
    format: "esm",
    write: false,
  });
  assert.deepEqual(warnings, []);
  const [{ text }] = outputFiles;
  return { text, ...(await import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`)) };
}

const whole = await load([], "queens/search", "sudoku/search", "sudoku/solve", "read");
const small = {
  queens: await load(["backstep-queens"], "queens/search"),
  sudoku: await load(["backstep-sudoku"], "sudoku/search"),
};

function outcome(call) {
  try {
    return call();
  } catch ({ name, code, message, fault }) {
    return { name, code, message, fault };
  }
}

function tour(search) {
  const events = Array.from({ length: 200 }, () => search.step());
  search.advance(5000);
  const answers = [search.view(), search.outline(0, Infinity, 300), search.log(50, 20), search.solutionSteps()];
  search.seek(77);
  search.runTo("out");
  return [events, answers, search.view(), search.playhead(), search.extent()];
}

const HARD = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const SEARCHES = [
  ...["plain", "skip", "lookahead", "fewest", "backjump", "arc", "least"].map((strategy) => [
    "queens",
    { n: 9, given: "b4", strategy },
  ]),
  ...["plain", "reduce", "fewest", "hidden", "backjump", "least", "logic"].map((strategy) => [
    "sudoku",
    { puzzle: HARD, strategy },
  ]),
];

for (const [puzzle, options] of SEARCHES) {
  test(`small ${puzzle} steps \`${options.strategy}\` as the whole build does`, () => {
    const open = (api) => api[puzzle]({ ...options, maxSolutions: Infinity });
    assert.deepEqual(tour(open(small[puzzle])), tour(open(whole)));
  });
}

test("small queens reads and refuses given queens as the whole build does", () => {
  const good = ["", "4,1 3,3", "(4, 1), (3, 3)", "[[4,1],[3,3]]", "B4 d5", "４，１", "4 1; 3 3", "4 1, 3 3"];
  for (const given of [...good, "0,0 1,1", "8,0", "-1,2", "a9", "4", "what", [[0, 8]], [[1]]]) {
    for (const n of [8, 27]) {
      const open = (api) => outcome(() => api.queens({ n, given }).view());
      assert.deepEqual(open(small.queens), open(whole), `${given} on ${n}`);
    }
  }
  assert.deepEqual(small.queens.readQueens("2", "a1 0,1"), { size: 2, cells: [0, 1, 1, 0] });
});

test("small queens reads every short text of squares as the whole build does", () => {
  const words = ["4", "1", "+2", "-1", "09", "b4", "Z1", "c", "x", "3.5", "１", "−3", "9".repeat(19)];
  const gaps = [",", " ", ", ", "  ", '","', ";", ")(", "\t", "，", "\u3000", "、", "“", "\u200b,"];
  const pick = (list, seed) => list[Math.floor(Math.abs(Math.sin(seed)) * 1e6) % list.length];
  const kinds = new Set();
  for (let round = 0; round < 20_000; round++) {
    // Mostly from the start of the lists, where all is well formed.
    const [some, start] = [round % 3 ? 4 : Infinity, round % 2];
    const part = (_, index) => pick(((start + index) % 2 ? gaps : words).slice(0, some), round * 16 + index);
    const [given, n] = [Array.from({ length: round % 11 }, part).join(""), round % 7 ? 8 : 27];
    const expected = outcome(() => whole.readQueens(n, given));
    // Only the whole build tries such a text as a list of columns or as a drawn board.
    if (["column-count", "board-size", "row-length", "row-count"].includes(expected.fault?.kind)) {
      assert.throws(() => small.queens.readQueens(n, given), { code: "invalid" });
      continue;
    }
    assert.deepEqual(
      outcome(() => small.queens.readQueens(n, given)),
      expected,
      given,
    );
    kinds.add(expected.fault?.kind);
  }
  assert.deepEqual(kinds, new Set([undefined, "off-board", "unreadable-square", "chess-needs-small-board"]));
});

test("small Sudoku reads a line or a plain grid, as the parser of the whole build does", () => {
  const rowsOf = (line) => line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, "g"));
  const lines = [
    "1..4..1..3..4..3",
    "12...6".padEnd(36, "."),
    PUZZLE,
    "19AC".padEnd(144, "."),
    "159AG".padEnd(256, "."),
  ];
  for (const line of lines) {
    const cells = [...line].map((symbol) => Number.parseInt(symbol, 17) || 0);
    for (const written of line.length > 144 ? [line] : [line, line.replaceAll(".", "0")]) {
      const spaced = rowsOf(written).map((row) => `  ${[...row].join(" ")}`);
      for (const text of [written, ` ${written}\n`, rowsOf(written).join("\r\n"), `\n${spaced.join("\n")}\n`]) {
        assert.deepEqual(small.sudoku.readSudoku(text).cells, cells, text);
        assert.equal(whole.parseSudoku(text)[0].clues, line, text);
      }
    }
  }
});

test("small Sudoku names the script that reads any other text", () => {
  const sixteenPuzzles = Array(16).fill("1..4..1..3..4..3").join("\n");
  const countsFromZero = "0123".padEnd(144, ".");
  for (const text of [
    "",
    PUZZLE.slice(1),
    `Monday\n${PUZZLE}`,
    "1,,,4\n,,1,\n,3,,\n4,,,3",
    sixteenPuzzles,
    countsFromZero,
  ]) {
    const { code, message, fault } = outcome(() => small.sudoku.readSudoku(text));
    assert.deepEqual([code, fault], ["invalid", { kind: "needs-whole-script" }], text);
    assert.match(message, /backstep\.js/);
  }
});

test("a small build has no sentence of the parser or of the other puzzle", () => {
  assert.match(whole.text, /holds no puzzle/);
  assert.doesNotMatch(small.queens.text, /holds no puzzle|is twice in/);
  assert.doesNotMatch(small.sudoku.text, /holds no puzzle|attack each other/);
});

test("a canonical line is read as itself, whatever its one clue", () => {
  for (const [digit, symbol] of [..."123456789ABCDEFG"].entries()) {
    const puzzle = symbol.padEnd(256, ".");
    for (const api of [whole, small.sudoku]) assert.equal(api.sudoku({ puzzle }).view().board[0], digit + 1);
  }
  assert.equal(whole.solveSudoku("A".padEnd(256, "."), { limit: 1 }).solution[0], "A");
});

test("a position that clashes has a preview, and no search", () => {
  const position = { size: 4, cells: [1, 1, ...Array(14).fill(0)] };
  for (const engine of [small.queens.queensEngine, small.sudoku.sudokuEngine]) {
    assert.deepEqual(engine.preview(position).board, position.cells);
    assert.equal(outcome(() => engine.open(position, "plain", 1)).code, "conflict");
  }
});

test("a rejection comes from the rules, and is null for a legal placement", () => {
  const position = { size: 4, cells: [1, ...Array(15).fill(0)] };
  const [{ queensEngine }, { sudokuEngine }] = [small.queens, small.sudoku];
  assert.deepEqual(queensEngine.rejection(position, { row: 2, col: 2 }), {
    type: "reject",
    row: 2,
    col: 2,
    reason: { rule: "attacked", line: "diagonal", cells: [[0, 0]] },
  });
  assert.deepEqual(sudokuEngine.rejection(position, { row: 1, col: 1, digit: 1 }).reason, {
    rule: "clash",
    unit: { kind: "box", index: 0 },
    cells: [[0, 0]],
  });
  assert.equal(queensEngine.rejection(position, { row: 1, col: 2 }), null);
  assert.equal(sudokuEngine.rejection(position, { row: 1, col: 1, digit: 2 }), null);
  assert.equal(sudokuEngine.rejection(position, { row: 9, col: 1, digit: 1 }), null);
});
