// What jumps, costs and patterns change in a Sudoku program.
import { jumpingJavascript, jumpingPython, MERGE } from "../../ideas/jump-listing.js";
import type { Idea } from "../../model/puzzle.js";
import { PATTERNS_JAVASCRIPT, PATTERNS_PYTHON } from "./listing-patterns.js";

/** The parts of a program that differ between strategies. Whole lines start with a line break. */
export interface Parts {
  /** What a solution returns if the search goes on. */
  otherwise: string;
  /** The digits that a call tries, and the lines from its loop to the end of `solve`. */
  digits: string;
  loop: string;
  /** The first grid, and a copy of `grid`. */
  first: string;
  copy: string;
  /** The body of `reduce`. */
  reducing: string;
  imports: string;
  helpers: string;
}

const TRIAL = {
  call: "test(grid, cell, digit)",
  marks: "@test @answer",
  accuse: "accuse(grid, cell, digit)",
  slot: "cell",
};

export const PYTHON_IDEAS: Record<Idea, Partial<Parts>> = {
  jump: {
    otherwise: " or guesses()",
    loop: `
    blame = set() @blame
    for digit in range(1, N + 1): @loop
        if digit not in seen(grid, cell): @safe${jumpingPython(TRIAL)}`,
    helpers: `

CLUES = "".join(PUZZLE)

def guesses():
    return {c for c in CELLS
            if CLUES[c] == "."}

def accuse(grid, cell, digit):
    peers = {p for p in PEERS[cell]
             if grid[p] == digit}
    if any(CLUES[p] != "." for p in peers):
        return set()
    return {min(peers)}`,
  },
  cost: {
    digits: "kindest(grid, cell)",
    helpers: `

def kindest(grid, cell):
    def cost(digit):
        return sum(
            digit in candidates(grid, p)
            for p in PEERS[cell]
            if not grid[p])
    return sorted(candidates(grid, cell),
                  key=cost)`,
  },
  eliminate: {
    first: "Grid(read(PUZZLE))",
    copy: "Grid(grid, grid.out)",
    reducing: `
    while forced(grid) or pattern(grid): @progress
        if forced(grid): @single
            cell, digit = forced(grid) @move
            grid[cell] = digit @deduce
        else:
            grid.out += pattern(grid) @eliminate`,
    imports: "from itertools import combinations\n\n",
    helpers: PATTERNS_PYTHON,
  },
};

export const JAVASCRIPT_IDEAS: Record<Idea, Partial<Parts>> = {
  jump: {
    otherwise: " || guesses()",
    loop: `
  const blame = new Set(); @blame
  for (const digit of DIGITS) @loop
    if (!clashes(grid, cell, digit)) { @safe${jumpingJavascript(TRIAL)}`,
    helpers: `

const CLUES = PUZZLE.join("");

function guesses() {
  return new Set(CELLS.filter((c) =>
    CLUES[c] === "."));
}

function accuse(grid, cell, digit) {
  const peers = PEERS[cell].filter((p) =>
    grid[p] === digit);
  if (peers.some((p) => CLUES[p] !== "."))
    return [];
  return [Math.min(...peers)];
}${MERGE}`,
  },
  cost: {
    digits: "kindest(grid, cell)",
    helpers: `

function kindest(grid, cell) {
  const cost = (digit) =>
    empty(grid).filter((p) =>
      PEERS[cell].includes(p) &&
      !clashes(grid, p, digit)).length;
  return candidates(grid, cell)
    .sort((a, b) => cost(a) - cost(b));
}`,
  },
  eliminate: {
    first: "Grid(read(PUZZLE))",
    copy: "Grid(grid, grid.out)",
    reducing: `
  while (forced(grid) || pattern(grid)) @progress
    if (forced(grid)) { @single
      const { cell, digit } = forced(grid); @move
      grid[cell] = digit; @deduce
    } else grid.out.push(...pattern(grid)); @eliminate`,
    helpers: PATTERNS_JAVASCRIPT,
  },
};
