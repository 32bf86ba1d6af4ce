// How Sudoku's moves are written. A slot is a cell, and its options are the digits.
import type { SudokuView } from "../../core/index.js";
import type { Notation } from "../../model/puzzle.js";
import { sudokuText, unitName } from "./messages.js";
import { sudokuNames, symbol } from "./names.js";
import { patternName } from "./pattern-words.js";

export const sudokuNotation: Notation<SudokuView> = {
  moveOf: ({ row, col, digit = 0 }) => ({ slot: { row, col }, option: digit }),
  placementOf: ({ row, col }, digit) => ({ row, col: col ?? 0, digit }),
  placementAt: (row, col, digit) => ({ row, col, digit }),
  names: sudokuNames,
  guess: (placement, text) => sudokuNames(text).placement(placement),
  slot: ({ row, col }, text) => sudokuNames(text).square(row, col ?? 0),
  option: (digit) => symbol(digit),
  deadEnd({ row = 0, col = 0, digit, reason }, text) {
    const words = sudokuText(text);
    return "unit" in reason
      ? words.noPlace(symbol(digit), unitName(reason.unit, text))
      : words.noCandidate(sudokuNames(text).square(row, col));
  },
  pattern: patternName,
  guessDetail: ({ options, filled }, text) => sudokuText(text).guessDetail(options.map(symbol).join(" "), filled),
};
