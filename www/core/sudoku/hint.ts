// The next thing that a person could do in a Sudoku.
import type { Position } from "../position.js";
import type { SudokuEvent, SudokuView } from "../types.js";
import { readSudoku, sudokuEngine } from "./search.js";

/** The views of `logic`, from step 0 to the first step that is no elimination. */
export function viewsToDecision(position: Position): SudokuView[] {
  const search = sudokuEngine.open(position, "logic", 1);
  const views = [search.view()];
  for (const { type } of search) {
    views.push(search.view());
    if (type !== "eliminate") break;
  }
  search.free();
  return views;
}

/**
 * The steps of `logic` up to and with its next `deduce`. None if it has to guess first, or finds the grid full or at a
 * dead end. Clues that clash are a `conflict`.
 */
export function hintSudoku(puzzle: string): SudokuEvent[] {
  const steps = viewsToDecision(readSudoku(puzzle)).flatMap(({ event }) => event ?? []);
  return steps.at(-1)?.type === "deduce" ? steps : [];
}
