// The Sudoku strategies as programs: `solve` picks a cell, `test` tries a digit on a copy, `reduce` works in place.
import type { Listings } from "../../model/listing.js";
import { javascript } from "./listing-javascript.js";
import { python } from "./listing-python.js";
import { sudokuNames, symbol } from "./names.js";
import type { SudokuStrategyRow } from "./strategies.js";

export const sudokuListings: Listings<SudokuStrategyRow> = {
  source: (language, task) => ({ python, javascript })[language](task),
  argument: (_, depth) => (depth ? `copy${depth}` : "grid"),
  slot: ({ row, col }, task) => `cell = ${sudokuNames(task).square(row ?? 0, col ?? 0)}`,
  variable: (digit) => `digit = ${symbol(digit)}`,
  blamed: ({ row, col }, task) => sudokuNames(task).square(row, col),
  first: 1,
};
