// New puzzles from a seed. Only the whole build has the generators.
import * as wasm from "#engine/backstep.js";
import { describe, object, oneOf, within } from "./arguments.js";
import { engine } from "./engine.js";
import { invalid, type Wording } from "./faults.js";
import { hold } from "./held.js";
import type { Position } from "./position.js";
import { MAX_N } from "./queens/given.js";
import { SYMBOLS } from "./sudoku/plain.js";
import type { Square } from "./types.js";

/** Any text or whole number: 7 and "7" are one seed. */
export type Seed = string | number | bigint;

/** The first of three strategies that solves a Sudoku with no guess, or `guess` if none does. */
export type Needs = "reduce" | "hidden" | "logic" | "guess";
export const GRADES: Needs[] = ["reduce", "hidden", "logic", "guess"];

const SIZES = [4, 6, 9, 12, 16];

export interface GenerateSudokuOptions {
  seed: Seed;
  /** 4, 6, 9, 12 or 16. Default: 9. */
  size?: number;
  /** Default: `reduce`. */
  needs?: Needs;
}

export interface GenerateQueensOptions {
  seed: Seed;
  /** From 4 to 64. */
  n: number;
}

export interface Generating {
  /** Works for about `budgetMs`; null until the puzzle is made. Throws if the attempts run out. */
  run(budgetMs: number): Position | null;
  free(): void;
}

export type GeneratingFaultKind = "bad-seed" | "no-such-givens" | "no-such-sudoku" | "none-generated";

export const generatingFaults: Wording<GeneratingFaultKind> = {
  "bad-seed": ({ got }) => `seed must be text or a whole number; got ${got}`,
  "no-such-givens": ({ n }) => `a ${n}×${n} board has no solution that takes backtracking; choose an n of 4 or more`,
  "no-such-sudoku": () => "every 4×4 Sudoku needs only reduce; choose a larger size for a harder one",
  "none-generated": ({ attempts }) => `no such puzzle turned up in ${attempts} attempts; try another seed`,
};

function seedText(seed: Seed): string {
  if (typeof seed === "string") return seed;
  // Through a BigInt, because a large number would be written with an exponent.
  if (typeof seed === "bigint" || Number.isInteger(seed)) return String(BigInt(seed));
  throw invalid({ kind: "bad-seed", got: describe(seed) }, generatingFaults);
}

/** `generateSudoku`, for a caller that runs it in slices and then frees it. */
export function startGenerating(options: GenerateSudokuOptions): Generating {
  const { seed, size = 9, needs = "reduce" } = object("options", options);
  if (!SIZES.includes(size))
    throw invalid({ kind: "one-of", name: "size", choices: SIZES.map(String), got: describe(size) });
  const open = () => new wasm.Generating(seedText(seed), size, oneOf("needs", needs, GRADES));
  const { get, free } = hold(engine(open, generatingFaults));
  return {
    run(budgetMs) {
      const cells = [...engine(() => get().run(budgetMs), generatingFaults)];
      return cells.length > 0 ? { size, cells } : null;
    },
    free,
  };
}

/** The canonical line of a Sudoku with exactly one solution. A seed gives the same one in every release. */
export function generateSudoku(options: GenerateSudokuOptions): string {
  const { run, free } = startGenerating(options);
  try {
    return (run(Infinity) as Position).cells.map((digit) => SYMBOLS[digit]).join("");
  } finally {
    free();
  }
}

/** Givens that can be completed, on which `skip` backtracks 2 to 8 times. A seed gives the same ones in every release. */
export function generateQueens(options: GenerateQueensOptions): Square[] {
  const { seed, n } = object("options", options);
  return engine(() => wasm.generateQueens(seedText(seed), within("n", n, 1, MAX_N)), generatingFaults);
}
