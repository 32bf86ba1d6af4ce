// Runs every queens listing under every convention, and compares its queens and its output with the engine's search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens } from "../../../dist/core.mjs";
import { needsPython, runPython } from "./python.mjs";
import { importSources } from "./sources.mjs";

const { compose, en, Figure, Lines, wholeQueens } = await importSources(
  "entries/puzzles",
  "model/figure",
  "model/lines",
  "model/listing",
  "text/en",
);

const N = 6;
/** A square of the screen as a program holds it. */
const SPELLINGS = {
  0: (row, col) => [row, col],
  1: (row, col) => [row + 1, col + 1],
  chess: (row, col) => [N - row, "abcdef"[col]],
};

function caseOf(strategy, by, labels, given) {
  const turn = (row, col) => (by === "row" ? [row, col] : [col, row]);
  const spell = (row, col) => SPELLINGS[labels](...turn(row, col));
  const search = queens({ n: N, strategy, maxSolutions: 2, given: given.map((square) => turn(...square)) });
  const placed = (view) => view.path.map(({ placement }) => spell(placement.row, placement.col));
  const expected = [JSON.stringify([])];
  for (const event of search) {
    if (event.type === "guess") expected.push(JSON.stringify(placed(search.view())));
    if (event.type !== "solution") continue;
    const squares = event.solution.map((col, row) => spell(row, col));
    const chess = squares.map(([rank, file]) => file + rank).sort();
    const options = squares.map((square) => square[by === "row" ? 1 : 0]);
    expected.push(labels === "chess" ? chess.join(" ") : `[${options.join(", ")}]`);
  }
  search.free();
  const attributes = { n: `${N}`, strategy, by, labels, given: given.join(" "), "max-solutions": "2" };
  const { listings, task } = new Lines(Figure.of(wholeQueens).author(attributes, ""));
  const program = (language) => compose(listings, language, task, en).program;
  return { name: JSON.stringify(attributes), expected, program, givens: given.length };
}

const CASES = wholeQueens.strategies.flatMap(({ name }) =>
  ["row", "column"].flatMap((by) =>
    Object.keys(SPELLINGS).flatMap((labels) => [[], [[1, 3]]].map((given) => caseOf(name, by, labels, given))),
  ),
);

test("each JavaScript listing guesses and prints in the figure's conventions", () => {
  for (const { name, expected, program, givens } of CASES) {
    const printed = [];
    const spy = `{
      const original = solve;
      solve = (...values) => (console.log(JSON.stringify(queens.slice(${givens}))), original(...values));
    }`;
    new Function("console", spy + program("javascript"))({ log: (line) => printed.push(line) });
    assert.deepEqual(printed, expected, name);
  }
});

const PYTHON_SPY = `
import json, sys
for program, givens in json.load(sys.stdin):
    def spy(frame, event, _):
        if event == "call" and frame.f_code.co_name == "solve":
            print(json.dumps(frame.f_globals["queens"][givens:], separators=",:"))
    sys.settrace(spy)
    exec(program, {})
    sys.settrace(None)
    print()`;

test("each Python listing does too", needsPython, () => {
  const input = JSON.stringify(CASES.map(({ program, givens }) => [program("python"), givens]));
  const runs = runPython(PYTHON_SPY, input).split(/\r?\n\r?\n/);
  for (const [index, { name, expected }] of CASES.entries())
    assert.deepEqual(runs[index].split(/\r?\n/), expected, name);
});
