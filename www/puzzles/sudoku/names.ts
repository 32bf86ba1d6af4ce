// The names of a Sudoku's digits, cells and units, in every language, under a figure's conventions.

import type { Placement, Unit } from "../../core/index.js";
import { type Names, namesOf, type Voice } from "../../text/conventions.js";

/** Indexed by digit, as in the canonical line. */
export const SYMBOLS = ".123456789ABCDEFG";

export const symbol = (digit = 0): string => SYMBOLS.charAt(digit);

export const canonicalLine = (cells: readonly number[]): string => cells.map(symbol).join("");

export interface SudokuNames extends Names {
  /** "r3c2 = 7" */
  placement(placement: Placement): string;
  /** The bare label of a row, column or box. `unitName` gives it with its noun. */
  unit(unit: Unit): string;
}

/** `Names` shows their use. */
export function sudokuNames(text: Voice): SudokuNames {
  const names = namesOf(text, 1, (row, col) => `r${row}c${col}`);
  return {
    ...names,
    placement: ({ row, col, digit }) => `${names.square(row, col)} = ${symbol(digit)}`,
    unit: ({ kind, index }) =>
      kind === "box" ? String(names.first + index) : (kind === "row" ? names.row : names.col)(index),
  };
}
