// What a listing is: a real program whose lines carry marks, by which the steps of a search find them.

import type { Frame, Placement, Position } from "../core/index.js";
import type { Voice } from "../text/conventions.js";
import type { Messages } from "../text/en.js";
import type { Strategy } from "./puzzle.js";

export const LANGUAGES = { python: "Python", javascript: "JavaScript" };
export type Language = keyof typeof LANGUAGES;

/** The search that a program is to carry out. */
export interface Task<S extends Strategy = Strategy> extends Voice {
  position: Position;
  strategy: S;
  limit: number;
}

/** A program's text. A line of the core may end in marks, such as ` @guess`, which are not shown. */
export interface Source {
  /** Constants and helpers. */
  setUp: string;
  /** The recursion and its first call. Each line that runs has one of the marks that lines.ts knows. */
  core: string;
}

/** A puzzle's programs, and how a call reads in them. */
export interface Listings<S extends Strategy = Strategy> {
  source(language: Language, task: Task<S>): Source;
  /** What `solve` is called with at a depth. */
  argument(task: Task<S>, depth: number): string;
  /** What a call works on, as a variable with its value. */
  slot(frame: Frame, task: Task<S>): string;
  /** The loop's variable, with an option as its value. */
  variable(option: number, task: Task<S>): string;
  /** A guess as an item of a set of guesses to blame. */
  blamed(guess: Placement, task: Task<S>): string;
  /** The first of all options. */
  first: number;
}

export interface Line {
  code: string;
  marks: string[];
}

export interface Listing {
  core: Line[];
  /** All but the core. */
  rest: string[];
  /** The whole, ready to run. */
  program: string;
}

/** A fragment that only some strategies have. */
export const when = (condition: boolean, fragment: string): string => (condition ? fragment : "");

/** A list literal that breaks into lines of `perLine` items if it has more. */
export function listLiteral(items: string[], perLine: number, indent: string): string {
  if (items.length < perLine) return `[${items.join(", ")}]`;
  return `[${items.map((item, index) => `${index % perLine ? " " : `\n${indent}`}${item},`).join("")}\n]`;
}

/** Prints a solution, and answers whether it was the last one wanted. */
function reporter(language: Language, limit: number, comment: string): string {
  return language === "python"
    ? `LIMIT = ${limit === Infinity ? 'float("inf")' : limit}
found = 0

# ${comment}
def report(solution):
    global found
    found += 1
    print(show(solution))
    return found == LIMIT`
    : `const LIMIT = ${limit};
let found = 0;

// ${comment}
function report(solution) {
  found += 1;
  console.log(show(solution));
  return found === LIMIT;
}`;
}

export function compose(listings: Pick<Listings, "source">, language: Language, task: Task, text: Messages): Listing {
  const source = listings.source(language, task);
  const core = source.core.split("\n").map((line): Line => {
    const [code = "", ...marks] = line.split(" @");
    return { code, marks };
  });
  const before = `${source.setUp}\n\n${reporter(language, task.limit, text.code.stopComment)}`;
  return {
    core,
    rest: before.split("\n"),
    program: `${before}\n\n${core.map(({ code }) => code).join("\n")}\n`,
  };
}
