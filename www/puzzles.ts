// The registry of puzzles. Each gets an element, and a tab on the page.
import type { Puzzle } from "./player/puzzle.js";
import { queensPuzzle } from "./queens/puzzle.js";
import { sudokuPuzzle } from "./sudoku/puzzle.js";

export const PUZZLES: readonly Puzzle[] = [queensPuzzle, sudokuPuzzle];
