// What jumps, arc consistency and costs change in a queens program.
import { jumpingJavascript, jumpingPython, MERGE } from "../../ideas/jump-listing.js";
import type { Idea } from "../../model/puzzle.js";
import type { Terms } from "./listing-terms.js";

/** The parts of a program that differ between strategies. Each but the arguments starts with a line break. */
export interface Parts {
  /** What `solve` takes, and what its first call and its own give it. */
  parameter: string;
  first: string;
  /** The lines before the test for a full board. */
  opening: string;
  /** What a solution returns if the search goes on. */
  otherwise: string;
  /** From the loop to the end of `solve`. */
  loop: string;
  helpers: string;
}

/** `next` is the argument of the recursive call, and `room` holds the helpers that look ahead. */
type Changes = (terms: Terms, next: string, room: string) => Record<Idea, Partial<Parts>>;

export const pythonIdeas: Changes = ({ slot, option }, next, room) => {
  const [row, col, r, c] = [slot.name, option.name, slot.short, option.short];
  const overFree = (options: string, argument: string) => `
    for ${col} in ${options}: @loop
        queens.append((row, col)) @guess
        if solve(${argument}): @call @answer
            return True @success
        queens.pop() @backtrack
    return False @failure`;
  const trial = { call: `solve(${next})`, marks: "@call @answer", accuse: "accuse(row, col)", slot: row };
  return {
    jump: {
      otherwise: " or guesses()",
      loop: `
    blame = set() @blame
    for ${col} in ${option.range}: @loop
        if safe(row, col): @safe
            queens.append((row, col)) @guess${jumpingPython({ ...trial, undo: "queens.pop()" })}`,
      helpers: `

GIVEN = len(queens)

def guesses():
    return {${r} for r, c in queens[GIVEN:]}

def accuse(row, col):
    for r, c in queens:
        if attacks(row, col, r, c):
            return {${r}} & guesses()`,
    },
    eliminate: {
      parameter: "free",
      first: "narrow(ALL)",
      opening: `
    while starver(free): @progress
        strike(free, *starver(free)) @eliminate
    if stuck(free): @stuck
        return False @hopeless`,
      loop: overFree(`free[${row}]`, "narrow(free)"),
      helpers: `

ALL = {${row}: ${option.range}
       for ${row} in ${slot.range}}

def narrow(free):
    return {${row}: [${col} for ${col} in free[${row}]
                  if safe(row, col)]
            for ${row} in open_${row}s()}

def stuck(free):
    return [] in free.values()

def starver(free):
    if stuck(free):
        return None
    for ${r} in free:
        for ${row} in free:
            for ${col} in free[${row}]:
                if ${row} != ${r} and all(
                    attacks(row, col, r, c)
                    for ${c} in free[${r}]):
                    return row, col

def strike(free, row, col):
    free[${row}].remove(${col})`,
    },
    cost: {
      loop: overFree(`kindest_first(${row})`, next),
      helpers: `${room}

def kindest_first(${row}):
    def cost(${col}):
        return sum(attacks(row, col, r, c)
                   for ${r} in open_${row}s()
                   for ${c} in ${option.range}
                   if ${r} != ${row} and safe(r, c))
    free = [${col} for ${col} in ${option.range}
            if safe(row, col)]
    return sorted(free, key=cost)`,
    },
  };
};

export const javascriptIdeas: Changes = ({ slot, option }, next, room) => {
  const [row, col, r, c] = [slot.name, option.name, slot.short, option.short];
  const open = row === "row" ? "openRows()" : "openCols()";
  const overFree = (options: string, argument: string) => `
  for (const ${col} of ${options}) { @loop
    queens.push([row, col]); @guess
    if (solve(${argument})) @call @answer
      return true; @success
    queens.pop(); @backtrack
  }
  return false; @failure`;
  const trial = { call: `solve(${next})`, marks: "@call @answer", accuse: "accuse(row, col)", slot: row };
  return {
    jump: {
      otherwise: " || guesses()",
      loop: `
  const blame = new Set(); @blame
  for (${option.loop}) @loop
    if (safe(row, col)) { @safe
      queens.push([row, col]); @guess${jumpingJavascript({ ...trial, undo: "queens.pop()" })}`,
      helpers: `

const GIVEN = queens.length;

function guesses() {
  return new Set(
    queens.slice(GIVEN).map(([r, c]) => ${r}));
}

function accuse(row, col) {
  for (const [r, c] of queens)
    if (attacks(row, col, r, c))
      return guesses().has(${r}) ? [${r}] : [];
}${MERGE}`,
    },
    eliminate: {
      parameter: "free",
      first: "narrow()",
      opening: `
  while (starver(free)) @progress
    strike(free, ...starver(free)); @eliminate
  if (stuck(free)) @stuck
    return false; @hopeless`,
      loop: overFree(`free[${row}]`, "narrow(free)"),
      helpers: `

function narrow(free) {
  const left = {};
  for (const ${row} of ${open})
    left[${row}] = (free ? free[${row}] : ${option.list})
      .filter((${col}) => safe(row, col));
  return left;
}

function stuck(free) {
  return ${open}.some((${row}) =>
    free[${row}].length === 0);
}

function starver(free) {
  if (stuck(free)) return null;
  for (const ${r} of ${open})
    for (const ${row} of ${open})
      for (const ${col} of free[${row}])
        if (${row} !== ${r} && free[${r}].every((${c}) =>
          attacks(row, col, r, c)))
          return [row, col];
}

function strike(free, row, col) {
  free[${row}].splice(free[${row}].indexOf(${col}), 1);
}`,
    },
    cost: {
      loop: overFree(`kindestFirst(${row})`, next),
      helpers: `${room}

function kindestFirst(${row}) {
  const cost = (${col}) =>
    ${open}.flatMap((${r}) =>
      ${option.list}.filter((${c}) =>
        ${r} !== ${row} && safe(r, c) &&
        attacks(row, col, r, c))).length;
  return ${option.list}.filter((${col}) =>
    safe(row, col))
    .sort((a, b) => cost(a) - cost(b));
}`,
    },
  };
};
