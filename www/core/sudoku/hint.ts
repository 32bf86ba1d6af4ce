// The next thing that a person could do in a Sudoku.
import type { Position } from "../position.js";
import type { SudokuEvent } from "../types.js";
import { readSudoku, sudokuEngine } from "./search.js";

/** `hintSudoku` for a position. */
export function hintFor(position: Position): SudokuEvent[] {
  const search = sudokuEngine.open(position, "logic", 1);
  const steps: SudokuEvent[] = [];
  for (const event of search) {
    steps.push(event);
    if (event.type !== "eliminate") break;
  }
  search.free();
  return steps.at(-1)?.type === "deduce" ? steps : [];
}

/**
 * The steps of `logic` up to and with its next `deduce`. None if it has to guess first, or finds the grid full or at a
 * dead end. Clues that clash are a `conflict`.
 */
export function hintSudoku(puzzle: string): SudokuEvent[] {
  return hintFor(readSudoku(puzzle));
}
