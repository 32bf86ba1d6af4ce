// The textbook strategies and the hint, through the WebAssembly. tests/refined.rs checks every step.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hintSudoku, queens, sudoku } from "backstep/core";

const CASES = JSON.parse(readFileSync(new URL("../../data/textbook.json", import.meta.url), "utf8"));
const NEEDS_LOGIC = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";

test("each strategy makes the recorded number of guesses", () => {
  for (const { kind, maxSolutions, guesses, rejections, solutions, firstGuesses: _, ...options } of CASES) {
    const search = { queens, sudoku }[kind]({ ...options, maxSolutions: maxSolutions === "all" ? Infinity : 1 });
    search.runTo("end");
    const { stats } = search.view();
    assert.deepEqual([stats.guesses, stats.rejections, stats.solutions], [guesses, rejections, solutions]);
  }
});

test("only the strategies that need them have the added fields", () => {
  const added = (strategy) => {
    const search = queens({ n: 6, strategy });
    const views = JSON.stringify(Array.from(search, () => search.view()));
    return ["blame", "culprits", "jump", "costs", "struck", "eliminations"].filter((key) =>
      views.includes(`"${key}":`),
    );
  };
  assert.deepEqual(["plain", "skip", "lookahead", "fewest"].flatMap(added), []);
  assert.deepEqual(added("backjump"), ["blame", "culprits", "jump"]);
  assert.deepEqual(added("least"), ["costs"]);
  assert.deepEqual(added("arc"), ["struck", "eliminations"]);
});

test("under backjump, a reject's reason names the guess that it blames, or else a given", () => {
  const puzzle = "3.981.72.46.7....81..42..3.........929.681.435.........3..62..58....3.91.25.483.7";
  for (const search of [
    queens({ n: 9, given: "4,0 6,6 8,3", strategy: "backjump" }),
    sudoku({ puzzle, strategy: "backjump" }),
  ]) {
    const { board, size } = search.view();
    const rejects = [...search].filter(({ type }) => type === "reject");
    assert.deepEqual(new Set(rejects.map(({ culprits }) => culprits.length)), new Set([0, 1]));
    for (const { culprits, reason } of rejects) {
      const [[row, col]] = reason.cells;
      const blamed = culprits.map((guess) => [guess.row, guess.col]);
      assert.deepEqual(blamed, board[row * size + col] ? [] : [[row, col]]);
    }
  }
});

test("a hint is logic's steps up to its next deduction", () => {
  const cells = [...NEEDS_LOGIC];
  let longest = 0;
  while (cells.includes(".")) {
    const [hint, search] = [hintSudoku(cells.join("")), sudoku({ puzzle: cells.join(""), strategy: "logic" })];
    assert.deepEqual(
      hint,
      hint.map(() => search.step()),
    );
    assert.match(hint.map(({ type }) => type).join(" "), /^(eliminate )*deduce$/);
    const { row, col, digit } = hint.at(-1);
    cells[row * 9 + col] = digit;
    longest = Math.max(longest, hint.length);
  }
  assert.ok(longest > 1);
  assert.deepEqual(hintSudoku(cells.join("")), []);
});

test("there is no hint before a guess or at a dead end, and bad input is an error", () => {
  assert.deepEqual(hintSudoku(".".repeat(81)), []);
  assert.deepEqual(hintSudoku("123....4........"), []);
  assert.throws(() => hintSudoku("11.............."), { code: "conflict" });
  assert.throws(() => hintSudoku(7), { code: "invalid" });
});
