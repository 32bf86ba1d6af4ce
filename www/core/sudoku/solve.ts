// Answers for Sudoku from the fast solver: at once, or in slices.
import * as wasm from "#engine/backstep.js";
import { budget, count, object } from "../arguments.js";
import { engine, start } from "../engine.js";
import { hold } from "../held.js";
import type { Position } from "../position.js";
import { SYMBOLS } from "./plain.js";
import { readSudoku } from "./search.js";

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

const LINE_LENGTH = 81;

/** Solves the commonest form in place: making a position of it would take longer. Null for any other text. */
function lineSolver(): (puzzle: string, limit: number, budgetMs: number) => SudokuAnswer | null {
  const memory = start();
  const solver = wasm.LineSolver.create();
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let view = new Uint8Array();
  const line = () => {
    // A view is emptied when the memory grows.
    if (view.length === 0) view = new Uint8Array(memory.buffer, solver.address(), LINE_LENGTH);
    return view;
  };
  return (puzzle, limit, budgetMs) => {
    const isAscii = encoder.encodeInto(puzzle, line()).read === LINE_LENGTH;
    const count = isAscii ? solver.solve(limit, budgetMs) : -1;
    if (count < 0) return null;
    return { count, solution: count > 0 ? decoder.decode(line()) : null, complete: solver.isComplete() };
  };
}

let solveLine: ReturnType<typeof lineSolver> | undefined;

/** Counts a puzzle's solutions up to a limit, and gives the first. Clues that clash have none. */
export function solveSudoku(puzzle: string, options: SolveOptions = {}): SudokuAnswer {
  const { limit = 2, budgetMs = 2000 } = object("options", options);
  count("limit", limit, 1);
  budget(budgetMs);
  if (typeof puzzle === "string" && puzzle.length === LINE_LENGTH) {
    solveLine ??= lineSolver();
    const answer = solveLine(puzzle, limit, budgetMs);
    if (answer) return answer;
  }
  const solving = startSolving(readSudoku(puzzle), limit);
  solving.run(budgetMs);
  const { second: _, ...answer } = solving.result();
  solving.free();
  return answer;
}

/** The same search, for a caller that runs it in slices and then frees it. */
export function startSolving({ cells }: Position, limit: number): Solving {
  const { get, free } = hold(engine(() => new wasm.Solving(Uint8Array.from(cells), count("limit", limit, 1))));
  const line = (isSecond: boolean) => Array.from(get().solution(isSecond), (digit) => SYMBOLS[digit]).join("") || null;
  return {
    run: (budgetMs) => get().run(budget(budgetMs)),
    result: () => ({ count: get().count(), solution: line(false), second: line(true), complete: get().isComplete() }),
    free,
  };
}
