// The queens strategies as programs: test, place, recurse, remove, on one shared list.
import { type Listings, listLiteral, type Source, type Task, when } from "../../model/listing.js";
import { queensOf } from "./notation.js";
import type { QueensStrategyRow } from "./strategies.js";

type QueensTask = Task<QueensStrategyRow>;

const givenSquares = ({ position }: Task): string[] => queensOf(position).map((square) => square.join(", "));

/** Whether the call at each depth fills the row of that number, so that `solve(row)` is all that it takes. */
const goesInOrder = ({ position, strategy }: QueensTask): boolean =>
  strategy.picks === "topmost" && !position.cells.some(Boolean);

function python(task: QueensTask): Source {
  const { picks, looksAhead } = task.strategy;
  const isInOrder = goesInOrder(task);
  const given = givenSquares(task).map((square) => `(${square})`);
  const lookAhead = `
    if stuck(): @stuck
        return False @hopeless`;
  const pick = `
    row = min(open_rows()${when(picks === "fewest", ", key=room")}) @slot`;
  const openRows = `

def open_rows():
    taken = [row for row, col in queens]
    return [row for row in range(N)
            if row not in taken]`;
  const stuck = `

def room(row):
    return sum(safe(row, col)
               for col in range(N))

def stuck():
    return 0 in map(room, open_rows())`;
  return {
    core: `def solve(${when(isInOrder, "row")}): @start${when(looksAhead, lookAhead)}
    if ${isInOrder ? "row" : "len(queens)"} == N: @full
        return report(queens) @solution${when(!isInOrder, pick)}
    for col in range(N): @loop
        if safe(row, col): @safe
            queens.append((row, col)) @guess
            if solve(${when(isInOrder, "row + 1")}): @call @answer
                return True @success
            queens.pop() @backtrack
    return False @failure

solve(${when(isInOrder, "0")}) @launch @end`,
    setUp: `N = ${task.position.size}
queens = ${listLiteral(given, 4, "    ")}

def safe(row, col):
    for r, c in queens:
        if abs(c - col) in (0, abs(r - row)):
            return False
    return True${when(looksAhead || !isInOrder, openRows)}${when(looksAhead, stuck)}

def show(queens):
    return [col for _, col in sorted(queens)]`,
  };
}

function javascript(task: QueensTask): Source {
  const { picks, looksAhead } = task.strategy;
  const isInOrder = goesInOrder(task);
  const given = givenSquares(task).map((square) => `[${square}]`);
  const lookAhead = `
  if (stuck()) @stuck
    return false; @hopeless`;
  const pick = `
  const row = ${picks === "fewest" ? "tightestRow()" : "openRows()[0]"}; @slot`;
  const openRows = `

const INDICES = [...Array(N).keys()];

function openRows() {
  return INDICES.filter((row) =>
    queens.every(([r]) => r !== row));
}`;
  const stuck = `

function room(row) {
  return INDICES.filter((col) =>
    safe(row, col)).length;
}

function stuck() {
  return openRows().map(room).includes(0);
}`;
  const tightestRow = `

function tightestRow() {
  return openRows().reduce((a, b) =>
    room(b) < room(a) ? b : a);
}`;
  return {
    core: `function solve(${when(isInOrder, "row")}) { @start${when(looksAhead, lookAhead)}
  if (${isInOrder ? "row" : "queens.length"} === N) @full
    return report(queens); @solution${when(!isInOrder, pick)}
  for (let col = 0; col < N; col++) @loop
    if (safe(row, col)) { @safe
      queens.push([row, col]); @guess
      if (solve(${when(isInOrder, "row + 1")})) @call @answer
        return true; @success
      queens.pop(); @backtrack
    }
  return false; @failure
}

solve(${when(isInOrder, "0")}); @launch @end`,
    setUp: `const N = ${task.position.size};
const queens = ${listLiteral(given, 4, "  ")};

function safe(row, col) {
  return queens.every(([r, c]) => c !== col &&
    Math.abs(c - col) !== Math.abs(r - row));
}${when(looksAhead || !isInOrder, openRows)}${when(looksAhead, stuck)}${when(picks === "fewest", tightestRow)}

function show(queens) {
  const cols = [];
  for (const [r, c] of queens) cols[r] = c;
  return "[" + cols.join(", ") + "]";
}`,
  };
}

export const queensListings: Listings<QueensStrategyRow> = {
  source: (language, task) => ({ python, javascript })[language](task),
  argument: (task, depth) => when(goesInOrder(task), `row=${depth}`),
  slot: ({ row }) => `row = ${row}`,
  variable: (col) => `col = ${col}`,
  first: 0,
};
