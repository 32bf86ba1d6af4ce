// Compares the lessons' code with the code panel's, and runs their wrong programs to see them fail as described.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, LANGUAGES, readLesson, viewAt } from "./lesson-facts.mjs";
import { needsPython, runPython } from "./python.mjs";
import { importSources } from "./sources.mjs";

const { compose, en, strategyOf, wholeQueens, wholeSudoku } = await importSources(
  "entries/puzzles",
  "model/listing",
  "model/puzzle",
  "text/en",
);

/** Those that have code. */
const LESSONS = ["queens", "sudoku"];

/** The code panel's Python program for a figure. */
function panelProgram(figure) {
  const { size, board } = viewAt(figure, "start");
  const puzzle = figure.kind === "queens" ? wholeQueens : wholeSudoku;
  const task = {
    position: { size, cells: board },
    strategy: strategyOf(puzzle, puzzle.defaultStrategy),
    limit: 1,
    conventions: en.conventions,
  };
  return compose(puzzle.listings, "python", task, en).program;
}

const codeIn = (html, pattern) => [...html.matchAll(pattern)].map(([, code]) => decode(code.replace(/<[^>]*>/g, "")));

/** Runs a figure's program with the lesson's wrong function in place, and `launch` as its last line. */
function runMistake(html, figure, launch) {
  const [mistake] = codeIn(html, /<pre data-mistake[^>]*>(.*?)<\/pre>/gs);
  const program = panelProgram(figure).replace(/.*\n$/, () => `${mistake}\n${launch}\n`);
  return runPython(program).trim().split(/\r?\n/);
}

const WATCH_QUEENS = `
class Watched(list):
    moves = 0
    def append(self, square):
        print("place", square)
        super().append(square)
    def pop(self):
        print("lift", super().pop())
        self.moves += 1
        if self.moves == 100:
            raise SystemExit
queens = Watched()
solve(0)`;

const WATCH_SUDOKU = `
wrong_test = test
def test(grid, cell, digit):
    works = wrong_test(grid, cell, digit)
    print(digit, works, show(grid))
    return works
print(solve(read(PUZZLE)))`;

for (const language of LANGUAGES) {
  const lessons = Object.fromEntries(LESSONS.map((name) => [name, readLesson(name, language)]));
  const { queens, sudoku } = lessons;

  test(`${language}: the code in the text is the code panel's`, () => {
    const programs = LESSONS.map((name) => panelProgram(lessons[name].figures.code)).join("\n");
    for (const { html } of [queens, sudoku]) {
      const pieces = codeIn(html.replace(/<pre data-mistake.*?<\/pre>/gs, ""), /<code>(.*?)<\/code>/gs);
      assert.ok(pieces.some((code) => code.startsWith("def solve")));
      for (const code of pieces) assert.ok(programs.includes(code), code);
    }
  });

  test(`${language}: the forgetful queens program places and lifts the same queen on 4x4`, needsPython, () => {
    const circle = Array(100).fill(["place (1, 2)", "lift (1, 2)"]).flat();
    assert.deepEqual(runMistake(queens.html, queens.figures.four, WATCH_QUEENS), ["place (0, 0)", ...circle]);
  });

  test(`${language}: the forgetful queens program solves 5x5`, needsPython, () => {
    assert.equal(runMistake(queens.html, { ...queens.figures.four, n: 5 }, WATCH_QUEENS).at(-1), "[0, 2, 4, 1, 3]");
  });

  test(`${language}: a shared grid keeps a failed guess's deductions, and loses the solution`, needsPython, () => {
    const dead = sudoku.figures.shared;
    const { row, col } = viewAt(dead, "guess:1").event;
    const { board, size } = viewAt(dead, "dead-end:1");
    const stale = board.map((digit, cell) => (digit && cell !== row * size + col ? digit : ".")).join("");
    const failures = viewAt(dead, "choose:1").event.options.map((digit) => `${digit} False ${stale}`);
    assert.deepEqual(runMistake(sudoku.html, dead, WATCH_SUDOKU), [...failures, "False"]);
    assert.equal(viewAt(dead, "end").board[row * size + col], viewAt(dead, "guess:2").event.digit);
  });
}
