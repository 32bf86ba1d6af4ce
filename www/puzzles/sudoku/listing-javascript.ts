// The Sudoku listings in JavaScript.
import { listLiteral, type Source, type Task, when } from "../../model/listing.js";
import { gridLiterals } from "./listing-grid.js";
import { JAVASCRIPT_IDEAS, type Parts } from "./listing-ideas.js";
import type { SudokuStrategyRow } from "./strategies.js";

const REDUCING = `
  reduce(grid); @reduce
  if (stuck(grid)) @stuck
    return false; @hopeless`;

const EVERY_DIGIT = `
  for (const digit of DIGITS) @loop
    if (!clashes(grid, cell, digit)) @safe
      if (test(grid, cell, digit)) @test @answer
        return true; @success
  return false; @failure`;

const loopOver = (digits: string): string => `
  for (const digit of ${digits}) @loop
    if (test(grid, cell, digit)) @test @answer
      return true; @success
  return false; @failure`;

const SINGLES = `
  while (forced(grid)) { @forced
    const { cell, digit } = forced(grid); @move
    grid[cell] = digit; @deduce
  }`;

const NO_PLACE = `
  for (const { cells } of places(grid))
    if (cells.length === 0) return true;`;

const ONLY_PLACE = `
  for (const { digit, cells } of places(grid))
    if (cells.length === 1)
      return { cell: cells[0], digit };`;

const PLACES = `

function* places(grid) {
  for (const unit of UNITS)
    for (const digit of DIGITS) {
      if (unit.some((c) => grid[c] === digit))
        continue;
      const cells = unit.filter((c) =>
        !grid[c] && !clashes(grid, c, digit));
      yield { digit, cells };
    }
}`;

const TIGHTEST = `

function tightestCell(grid) {
  const room = (cell) =>
    candidates(grid, cell).length;
  return empty(grid).reduce((a, b) =>
    room(b) < room(a) ? b : a);
}`;

const deductions = (isHidden: boolean): string => `

function candidates(grid, cell) {
  return DIGITS.filter((digit) =>
    !clashes(grid, cell, digit));
}

function empty(grid) {
  return CELLS.filter((cell) => !grid[cell]);
}

function stuck(grid) {
  for (const cell of empty(grid))
    if (candidates(grid, cell).length === 0)
      return true;${when(isHidden, NO_PLACE)}
  return false;
}

function forced(grid) {
  if (stuck(grid)) return null;
  for (const cell of empty(grid)) {
    const digits = candidates(grid, cell);
    if (digits.length === 1)
      return { cell, digit: digits[0] };
  }${when(isHidden, ONLY_PLACE)}
  return null;
}${when(isHidden, PLACES)}`;

export function javascript({ position, strategy }: Task<SudokuStrategyRow>): Source {
  const { rows, symbols, height, width } = gridLiterals(position);
  const isPlain = strategy.triesAll;
  const isFewest = strategy.picks === "fewest";
  const idea = strategy.idea && JAVASCRIPT_IDEAS[strategy.idea];
  const parts: Omit<Parts, "digits" | "imports"> = {
    otherwise: "",
    loop: isPlain ? EVERY_DIGIT : loopOver(idea?.digits ?? "candidates(grid, cell)"),
    first: "read(PUZZLE)",
    copy: "[...grid]",
    reducing: SINGLES,
    helpers: "",
    ...idea,
  };
  return {
    core: `function solve(grid) { @start${when(!isPlain, REDUCING)}
  if (!grid.includes(0)) @full
    return report(grid)${parts.otherwise}; @solution
  const cell = ${isFewest ? "tightestCell(grid)" : "grid.indexOf(0)"}; @slot${parts.loop}
}

function test(grid, cell, digit) {
  const copy = ${parts.copy}; @copy
  copy[cell] = digit; @guess
  return solve(copy); @call @relay
}${when(!isPlain, `\n\nfunction reduce(grid) {${parts.reducing}\n}`)}

solve(${parts.first}); @launch @end`,
    setUp: `const PUZZLE = ${listLiteral(rows, 1, "  ")};
const SYMBOLS = ${symbols};
const N = ${position.size}, HEIGHT = ${height}, WIDTH = ${width};
const range = (n) => [...Array(n).keys()];
const DIGITS = range(N).map((i) => i + 1);
const CELLS = range(N * N);

const row = (cell) => Math.floor(cell / N);
const col = (cell) => cell % N;
const box = (cell) =>
  Math.floor(row(cell) / HEIGHT) * HEIGHT +
  Math.floor(col(cell) / WIDTH);

const KINDS = [row, col, box];
const UNITS = KINDS.flatMap((kind) =>
  range(N).map((i) =>
    CELLS.filter((c) => kind(c) === i)));
const PEERS = CELLS.map((c) =>
  UNITS.filter((unit) => unit.includes(c))
    .flat().filter((peer) => peer !== c));

function clashes(grid, cell, digit) {
  return PEERS[cell].some((peer) =>
    grid[peer] === digit)${when(strategy.idea === "eliminate", " ||\n    struck(grid, cell, digit)")};
}${when(!isPlain, deductions(strategy.deduces.includes("only-place")))}${when(isFewest, TIGHTEST)}${parts.helpers}

function read(rows) {
  return [...rows.join("")].map((symbol) =>
    SYMBOLS.indexOf(symbol));
}

function show(grid) {
  return grid.map((d) => SYMBOLS[d]).join("");
}`,
  };
}
