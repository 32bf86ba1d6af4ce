// The queens strategies as programs: test, place, recurse, remove, on one shared list.
import { type Listings, listLiteral, type Source, type Task, when } from "../../model/listing.js";
import { FILES } from "../../text/conventions.js";
import { javascriptIdeas, type Parts, pythonIdeas } from "./listing-ideas.js";
import { type Term, termsOf } from "./listing-terms.js";
import { queensNames } from "./names.js";
import type { QueensStrategyRow } from "./strategies.js";

type QueensTask = Task<QueensStrategyRow>;

/** Whether the call at each depth fills the row of that number, so that `solve(row)` is all that it takes. */
const goesInOrder = (task: QueensTask): boolean =>
  task.strategy.picks === "topmost" &&
  task.strategy.idea !== "eliminate" &&
  !task.position.cells.some(Boolean) &&
  !queensNames(task).isChess;

function python(task: QueensTask): Source {
  const { picks, looksAhead, idea } = task.strategy;
  const { size } = task.position;
  const terms = termsOf(task);
  const { slot, option, first, isChess, given } = terms;
  const [row, col] = [slot.name, option.name];
  const isInOrder = goesInOrder(task);
  const gap = ({ name, short, isLettered }: Term) =>
    isLettered ? `abs(ord(${short}) - ord(${name}))` : `abs(${short} - ${name})`;
  const lookAhead = `
    if stuck(): @stuck
        return False @hopeless`;
  const topmost = isChess ? `open_${row}s()[0]` : `min(open_${row}s())`;
  const pick = `
    ${row} = ${picks === "fewest" ? `min(open_${row}s(), key=room)` : topmost} @slot`;
  const openRows = `

def open_${row}s():
    taken = [${row} for row, col in queens]
    return [${row} for ${row} in ${slot.range}
            if ${row} not in taken]`;
  const stuck = `

def room(${row}):
    return sum(safe(row, col)
               for ${col} in ${option.range})

def stuck():
    return 0 in map(room, open_${row}s())`;
  const test = isChess
    ? `gap = ${gap(option)}
        if gap in (0, ${gap(slot)}):`
    : `if ${gap(option)} in (0, ${gap(slot)}):`;
  const pairs = row === "row" ? " sorted(queens)" : "\n            sorted((c, r) for r, c in queens)";
  const shown = isChess
    ? '" ".join(sorted(\n        f"{c}{r}" for r, c in queens))'
    : `[${col} for _, ${col} in${pairs}]`;
  const attacks = `

def attacks(row, col, r, c):
    gap = ${gap(option)}
    return gap in (0, ${gap(slot)})`;
  const next = when(isInOrder, `${row} + 1`);
  const parts: Parts = {
    parameter: when(isInOrder, row),
    first: when(isInOrder, `${first}`),
    opening: when(looksAhead, lookAhead),
    otherwise: "",
    loop: `
    for ${col} in ${option.range}: @loop
        if safe(row, col): @safe
            queens.append((row, col)) @guess
            if solve(${next}): @call @answer
                return True @success
            queens.pop() @backtrack
    return False @failure`,
    helpers: when(looksAhead, stuck),
    ...(idea && pythonIdeas(terms, next, stuck)[idea]),
  };
  return {
    core: `def solve(${parts.parameter}): @start${parts.opening}
    if ${isInOrder ? `${row} ${first ? ">" : "=="}` : "len(queens) =="} N: @full
        return report(queens)${parts.otherwise} @solution${when(!isInOrder, pick)}${parts.loop}

solve(${parts.first}) @launch @end`,
    setUp: `N = ${size}${when(isChess, `\nRANKS = range(N, 0, -1)\nFILES = "${FILES.slice(0, size)}"`)}
queens = ${listLiteral(
      given.map((square) => `(${square})`),
      4,
      "    ",
    )}

def safe(row, col):
    for r, c in queens:
        ${test}
            return False
    return True${when(looksAhead || !isInOrder, openRows)}${when(!!idea, attacks)}${parts.helpers}

def show(queens):
    return ${shown}`,
  };
}

function javascript(task: QueensTask): Source {
  const { picks, looksAhead, idea } = task.strategy;
  const { size } = task.position;
  const terms = termsOf(task);
  const { slot, option, first, isChess, given } = terms;
  const [row, col, Row] = [slot.name, option.name, slot.name === "row" ? "Row" : "Col"];
  const isInOrder = goesInOrder(task);
  const gap = ({ name, short, isLettered }: Term) =>
    isLettered ? `Math.abs(x(${short}) - x(${name}))` : `Math.abs(${short} - ${name})`;
  const lookAhead = `
  if (stuck()) @stuck
    return false; @hopeless`;
  const pick = `
  const ${row} = ${picks === "fewest" ? `tightest${Row}()` : `open${Row}s()[0]`}; @slot`;
  const chess = `
const FILES = [..."${FILES.slice(0, size)}"];
const RANKS = FILES.map((_, i) => N - i);
const x = (file) => FILES.indexOf(file);`;
  const indices = `

const INDICES = [...Array(N).keys()]${when(first > 0, "\n  .map((i) => i + 1)")};`;
  const openRows = `${when(!isChess, indices)}

function open${Row}s() {
  return ${slot.list}.filter((${row}) =>
    queens.every((${row === "row" ? "[r]" : "[, c]"}) => ${slot.short} !== ${row}));
}`;
  const stuck = `

function room(${row}) {
  return ${option.list}.filter((${col}) =>
    safe(row, col)).length;
}

function stuck() {
  return open${Row}s().map(room).includes(0);
}`;
  const tightestRow = `

function tightest${Row}() {
  return open${Row}s().reduce((a, b) =>
    room(b) < room(a) ? b : a);
}`;
  const shown = isChess
    ? `return queens.map(([r, c]) => c + r)
    .sort().join(" ");`
    : `const ${col}s = [];
  for (const [r, c] of queens)${first ? "\n   " : ""} ${col}s[${slot.short}${when(first > 0, " - 1")}] = ${option.short};
  return "[" + ${col}s.join(", ") + "]";`;
  const attacks = `

function attacks(row, col, r, c) {
  const gap = ${gap(option)};
  return [0, ${gap(slot)}]${when(isChess, "\n    ")}.includes(gap);
}`;
  const next = when(isInOrder, `${row} + 1`);
  const parts: Parts = {
    parameter: when(isInOrder, row),
    first: when(isInOrder, `${first}`),
    opening: when(looksAhead, lookAhead),
    otherwise: "",
    loop: `
  for (${option.loop}) @loop
    if (safe(row, col)) { @safe
      queens.push([row, col]); @guess
      if (solve(${next})) @call @answer
        return true; @success
      queens.pop(); @backtrack
    }
  return false; @failure`,
    helpers: when(looksAhead, stuck),
    ...(idea && javascriptIdeas(terms, next, stuck)[idea]),
  };
  return {
    core: `function solve(${parts.parameter}) { @start${parts.opening}
  if (${isInOrder ? `${row} ${first ? ">" : "==="}` : "queens.length ==="} N) @full
    return report(queens)${parts.otherwise}; @solution${when(!isInOrder, pick)}${parts.loop}
}

solve(${parts.first}); @launch @end`,
    setUp: `const N = ${size};${when(isChess, chess)}
const queens = ${listLiteral(
      given.map((square) => `[${square}]`),
      4,
      "  ",
    )};

function safe(row, col) {
  return queens.every(([r, c]) => ${option.short} !== ${col} &&
    ${gap(option)} !==${isChess ? "\n      " : " "}${gap(slot)});
}${when(looksAhead || !isInOrder, openRows)}${when(!!idea, attacks)}${parts.helpers}${when(picks === "fewest", tightestRow)}

function show(queens) {
  ${shown}
}`,
  };
}

const assignment = ({ name, literal }: Term, index: number): string => `${name} = ${literal(index)}`;

export const queensListings: Listings<QueensStrategyRow> = {
  source: (language, task) => ({ python, javascript })[language](task),
  argument: (task, depth) =>
    task.strategy.idea === "eliminate"
      ? "free"
      : when(goesInOrder(task), assignment(termsOf(task).slot, depth).replaceAll(" ", "")),
  slot: ({ row }, task) => assignment(termsOf(task).slot, row ?? 0),
  variable: (col, task) => assignment(termsOf(task).option, col),
  blamed: ({ row }, task) => termsOf(task).slot.literal(row),
  first: 0,
};
