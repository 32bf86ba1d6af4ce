// Answers for Sudoku from the fast solver: at once, or in slices.
import * as wasm from "../../build/backstep.js";
import { engine } from "./engine.js";
import { hold } from "./held.js";
import { checkText } from "./read.js";

export interface SolveOptions {
  /** Counting stops at this many solutions: 2 by default, or `Infinity`. */
  limit?: number;
  /** The time to give up after: 2,000 by default. */
  budgetMs?: number;
}

export interface SudokuAnswer {
  count: number;
  /** The canonical line of the first solution found. */
  solution: string | null;
  /** Whether the search ended or reached the limit. If not, `count` is a lower bound. */
  complete: boolean;
}

export interface Solving {
  /** Searches on, and says whether the answer is complete. */
  run(budgetMs: number): boolean;
  result(): SudokuAnswer & { second: string | null };
  free(): void;
}

/** Counts a puzzle's solutions up to a limit, and gives the first. Clues that clash have none. */
export function solveSudoku(puzzle: string, options?: SolveOptions): SudokuAnswer {
  checkText(puzzle);
  const [count, solution, complete] = engine(() => wasm.solveSudoku(puzzle, options));
  return { count, solution, complete };
}

/** The same search, for a caller that runs it in slices and then frees it. */
export function startSolving(puzzle: string, limit: number): Solving {
  checkText(puzzle);
  const { call, free } = hold(engine(() => new wasm.Solving(puzzle, limit)));
  return {
    run: (budgetMs) => call((handle) => handle.run(budgetMs)),
    result: () =>
      call((handle) => {
        const [count, solution, complete] = handle.answer();
        return { count, solution, second: handle.second(), complete };
      }),
    free,
  };
}
