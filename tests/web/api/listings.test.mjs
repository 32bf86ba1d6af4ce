// Runs the code panel's programs, and compares what they do with what the engine does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, sudoku } from "../../../dist/core.mjs";
import { PATTERN_PUZZLES } from "./pattern-puzzles.mjs";
import { needsPython, runPython } from "./python.mjs";
import { importSources } from "./sources.mjs";

const { ARRIVALS, blamedBy, compose, en, Lines, wholeQueens, wholeSudoku, wholeText } = await importSources(
  "entries/puzzles",
  "model/blame",
  "model/lines",
  "model/listing",
  "puzzles/sudoku/whole-messages",
  "text/en",
);

const preset = (name) =>
  wholeSudoku.presets.find((it) => it.name(en) === wholeText(en).presets[name]).attributes.puzzle;

// Each runner takes programs, and gives the lines that each prints: among them, the board at every call of `solve`.
const PYTHON_SPY = `
import json, sys
def spy(frame, event, _):
    if event == "call" and frame.f_code.co_name == "solve":
        print("call", json.dumps(frame.f_locals.get("grid", frame.f_globals.get("queens")), separators=",:"))
for program in json.load(sys.stdin):
    sys.settrace(spy)
    exec(program, {})
    sys.settrace(None)
    print()`;
const JAVASCRIPT_SPY = `{
  const original = solve;
  solve = (argument) => {
    console.log("call", JSON.stringify(Array.isArray(argument) ? argument : queens));
    return original(argument);
  };
}`;
const RUNNERS = {
  python: (programs) =>
    runPython(PYTHON_SPY, JSON.stringify(programs))
      .split(/\r?\n\r?\n/)
      .map((run) => run.split(/\r?\n/)),
  javascript: (programs) =>
    programs.map((program) => {
      const printed = [];
      new Function("console", JAVASCRIPT_SPY + program)({ log: (...words) => printed.push(words.join(" ")) });
      return printed;
    }),
};

// Reads programs, and writes where a debugger stops in each: on the lines of its three functions, on entering `solve`,
// and where a returned value arrives. A stop is its line, the calls of `solve`, the loop's variable, that value,
// and the running call's set of guesses to blame.
const PYTHON_TRACER = `
import contextlib, io, json, sys
def trace(program, variable):
    stops = []
    def stop(frame, value=None):
        calls, caller = [], frame
        while caller:
            if caller.f_code.co_name == "solve":
                calls.append(caller.f_locals)
            caller = caller.f_back
        variables = calls[0] if calls else {}
        value = sorted(value) if isinstance(value, set) else value
        blame = sorted(variables.get("blame", []))
        stops.append([frame.f_lineno, len(calls), variables.get(variable, variables.get("digit")), value, blame])
    def spy(frame, event, value):
        name = frame.f_code.co_name
        if name not in ("solve", "test", "reduce"):
            return None
        if event == "call" and name == "solve" and not stops:
            stop(frame.f_back)
        if event == "line" or (event == "call" and name == "solve"):
            stop(frame)
        if event == "return" and name != "reduce":
            stop(frame.f_back, value)
        return spy
    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(spy)
        exec(program, {})
        sys.settrace(None)
    return stops
print(json.dumps([trace(*case) for case in json.load(sys.stdin)]))`;

/** Between them, `hidden` meets a digit with no place left in a row, in a column and in a box. */
const NO_PLACE_LEFT = [
  "...28......61...8...4.9...7.5.....712.....5.6.138...4....5..........4..2......1..",
  ".7..4...6..6.....494..76.1..17...3...3..5....8...........9.51..4.82...73.......2.",
];

const PUZZLES = {
  queens: {
    open: queens,
    front: wholeQueens,
    strategies: ["plain", "skip", "lookahead", "fewest", "backjump", "arc", "least"],
    cases: () => [
      { n: 1, maxSolutions: 2 },
      { n: 3, maxSolutions: 1 },
      { n: 4, given: "0,0 2,1", maxSolutions: 1 },
      { n: 4, given: "0,1 1,3 2,0 3,2", maxSolutions: 1 },
      { n: 6, maxSolutions: Infinity },
      { n: 7, maxSolutions: 3 },
      { n: 8, given: "b4 d5", maxSolutions: Infinity },
      { n: 12, given: "0,0 2,4 5,11 7,10 11,3", maxSolutions: 1 },
    ],
    // The positions of the search, which the listing has mirrored.
    mirrored: [
      { n: 6, maxSolutions: 1 },
      { n: 6, given: "4,2", maxSolutions: 2 },
    ],
    state: ({ detail, path }) => [...detail.given, ...path.map(({ placement: { row, col } }) => [row, col])],
    slot: ({ row }) => row,
    printed: (solution) => `[${solution.join(", ")}]`,
  },
  sudoku: {
    open: sudoku,
    front: wholeSudoku,
    strategies: ["plain", "reduce", "fewest", "hidden", "backjump", "least", "logic"],
    cases: (strategy) => [
      { puzzle: ".".repeat(16), maxSolutions: 7 },
      { puzzle: "12....3...4.....", maxSolutions: 1 },
      { puzzle: preset("small"), maxSolutions: Infinity },
      {
        puzzle: ["plain", "backjump"].includes(strategy)
          ? patternGrid(3, 3).slice(0, 60).padEnd(81, ".")
          : preset("several"),
        maxSolutions: 3,
      },
      { puzzle: `${patternGrid(3, 4).slice(0, -18)}${".".repeat(18)}`, maxSolutions: 2 },
      { puzzle: patternGrid(4, 4).replace(/^.{8}(.{8}).{8}/, "........$1........"), maxSolutions: 2 },
      ...(strategy === "backjump" ? [{ puzzle: preset("backjump"), maxSolutions: 1 }] : []),
      ...(strategy === "logic" ? PATTERN_PUZZLES.map((puzzle) => ({ puzzle, maxSolutions: 2 })) : []),
      ...(strategy === "hidden" ? NO_PLACE_LEFT.map((puzzle) => ({ puzzle, maxSolutions: 1 })) : []),
    ],
    state: ({ board }) => board,
    slot: ({ row, col }, size) => row * size + col,
    printed: (solution) => solution,
  },
};

/** A full grid in which each row is the first one, shifted. */
function patternGrid(boxRows, boxCols) {
  const size = boxRows * boxCols;
  const digit = (row, col) => ((row % boxRows) * boxCols + Math.floor(row / boxRows) + col) % size;
  return Array.from(
    { length: size * size },
    (_, cell) => "123456789ABCDEFG"[digit(Math.floor(cell / size), cell % size)],
  ).join("");
}

const viewsByCase = new WeakMap();

/** Those of every step. Three tests read each case's. */
function views(puzzle, options) {
  if (!viewsByCase.has(options)) {
    const search = puzzle.open(options);
    viewsByCase.set(options, [search.view(), ...Array.from(search, () => search.view())]);
    search.free();
  }
  return viewsByCase.get(options);
}

function linesFor(puzzle, options) {
  const { size, board } = puzzle.open(options).view();
  const spec = { position: { size, cells: board }, strategy: options.strategy, "max-solutions": options.maxSolutions };
  return new Lines({ puzzle: puzzle.front, spec, conventions: { ...en.conventions, by: options.by ?? "row" } });
}

const listingFor = (puzzle, language, options) =>
  compose(puzzle.front.listings, language, linesFor(puzzle, options).task, en);

/** Every line that the panels show for a search, in order. */
function* beats(puzzle, options) {
  const lines = linesFor(puzzle, options);
  let before;
  for (const view of views(puzzle, options)) {
    if (before) yield* lines.between(before, view);
    yield lines.last(view);
    before = view;
  }
}

for (const [name, puzzle] of Object.entries(PUZZLES)) {
  for (const strategy of puzzle.strategies) {
    const cases = puzzle.cases(strategy).map((options) => ({ ...options, strategy }));

    test(
      `${name}, ${strategy}: the lines shown, their calls and returned values are Python's own trace`,
      needsPython,
      () => {
        const traced = [
          ...cases,
          ...(puzzle.mirrored ?? []).map((options) => ({ ...options, strategy, by: "column" })),
        ];
        const listings = traced.map((options) => listingFor(puzzle, "python", options));
        const input = JSON.stringify(listings.map(({ program }, index) => [program, traced[index].by ? "row" : "col"]));
        for (const [index, stops] of JSON.parse(runPython(PYTHON_TRACER, input)).entries()) {
          const { core, rest } = listings[index];
          const [shown, title] = [[...beats(puzzle, traced[index])], JSON.stringify(traced[index])];
          assert.equal(shown.length, stops.length);
          for (const [at, { mark, view, option, value, why }] of shown.entries()) {
            const line = rest.length + 2 + core.findIndex(({ marks }) => marks.includes(mark));
            const where = `${title}, ${mark} by step ${view.step}`;
            const slots = (guesses) => guesses?.map((guess) => puzzle.slot(guess, view.size));
            const [realLine, calls, , returned] = stops[at];
            assert.deepEqual([line, view.stack.length], [realLine, calls], where);
            assert.deepEqual(ARRIVALS.includes(mark) ? value || slots(why) || value : null, returned, where);
            // Such a line has yet to run in Python, while the panels show what it leaves.
            const isChanging = ["accuse", "merge", "solution"].includes(mark);
            if (!isChanging) assert.deepEqual(slots(blamedBy(view.stack.at(-1), view)), stops[at][4], where);
            // Python reports a line before it runs, so the loop's own line has set its variable by the next stop.
            if (option !== undefined) assert.equal(option, stops[mark === "loop" ? at + 1 : at][2], where);
          }
        }
      },
    );

    test(`${name}, ${strategy}: JavaScript has the lines of Python, in the same order`, () => {
      for (const options of cases) {
        const marks = (language) => listingFor(puzzle, language, options).core.flatMap((line) => line.marks);
        assert.deepEqual(marks("javascript"), marks("python"));
      }
    });

    for (const [language, run] of Object.entries(RUNNERS)) {
      const title = `${name}, ${strategy}, in ${language}`;
      const skip = language === "python" && needsPython.skip;

      test(`${title}: makes the engine's guesses and prints its solutions, in order`, { skip }, () => {
        const printed = run(cases.map((options) => listingFor(puzzle, language, options).program));
        for (const [index, options] of cases.entries()) {
          const expected = [];
          for (const view of views(puzzle, options)) {
            const type = view.event?.type;
            if (!type || type === "guess") expected.push(`call ${JSON.stringify(puzzle.state(view))}`);
            if (type === "solution") expected.push(puzzle.printed(view.event.solution));
          }
          assert.deepEqual(printed[index], expected, JSON.stringify(options));
        }
      });

      test(`${title}: has a core of at most 25 lines, and no line over 46 characters`, () => {
        for (const options of cases) {
          const { core, program } = listingFor(puzzle, language, options);
          assert.ok(core.filter(({ code }) => code).length <= 25);
          assert.deepEqual(
            program.split("\n").filter((line) => line.length > 46),
            [],
          );
        }
      });
    }
  }
}

test("on an empty board, the default and plain listings are what a beginner writes", () => {
  for (const strategy of ["skip", "plain"]) {
    const { core } = listingFor(PUZZLES.queens, "python", { n: 4, strategy, maxSolutions: 1 });
    assert.equal(
      core.map(({ code }) => code).join("\n"),
      `def solve(row):
    if row == N:
        return report(queens)
    for col in range(N):
        if safe(row, col):
            queens.append((row, col))
            if solve(row + 1):
                return True
            queens.pop()
    return False

solve(0)`,
    );
  }
});
