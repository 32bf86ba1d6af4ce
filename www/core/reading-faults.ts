// Words the faults of the parsers in English. Only the whole build has them.
import type { GeneralFaultKind, Wording } from "./faults.js";
import type { GeneratingFaultKind } from "./generate.js";
import type { Fault } from "./generated.js";
import { type QueensFaultKind, queensFaults } from "./queens/faults.js";
import type { SudokuFaultKind } from "./sudoku/faults.js";

/** All the rest, so that a new fault without a sentence is a type error. */
type ReadingFaultKind = Exclude<
  Fault["kind"],
  GeneralFaultKind | QueensFaultKind | SudokuFaultKind | GeneratingFaultKind
>;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const readingFaults: Wording<ReadingFaultKind> = {
  "text-too-large": ({ mebibytes }) => `the puzzle text is over the limit of ${mebibytes} MiB; split it up`,
  "no-puzzle": () => "the text holds no puzzle",
  "binary-file": () => "this is a binary file, or text in an unknown encoding; save it as UTF-8 text or CSV",
  "several-puzzles": ({ count }) => `the text holds ${count} puzzles; give just one`,
  "unreadable-link": ({ line }) =>
    `the link on line ${line} holds no classic Sudoku that can be read; paste the grid itself`,
  "cell-count": ({ line, count }) => `line ${line} has ${counted(count, "cell")}; a Sudoku has 16, 36, 81, 144 or 256`,
  "row-length": ({ line, count, expected }) =>
    `line ${line} has ${counted(count, "cell")}; the other rows have ${expected}`,
  "row-count": ({ line, count, expected }) =>
    `the grid that starts on line ${line} has ${counted(count, "row")}; it needs ${expected}`,
  "grid-shape": ({ line, rows, columns }) =>
    `the grid that starts on line ${line} has ${rows} rows of ${columns} cells; a Sudoku is 4, 6, 9, 12 or 16 cells square`,
  "bad-symbol": ({ line, symbol, size }) =>
    `line ${line} has ${symbol}, which is not a digit or a blank of a ${size}×${size} Sudoku`,
  "unclear-edge": ({ line }) =>
    `an empty row or column of the grid on line ${line} may be its edge or only a margin; check that no row is missing, and fill its blanks with 0`,
  "unclear-labels": ({ line }) =>
    `the grid on line ${line} starts with a row or column that counts up: either labels, and the grid lacks a row or column, or clues; add what is missing, or write the puzzle on one line`,
  "tall-boxes": ({ line, size }) =>
    `the ${size}×${size} Sudoku on line ${line} has boxes that are taller than wide, and here a box is wider than tall; swap its rows and columns`,
  "board-size": ({ size, n }) => `the queens are drawn on a ${size}×${size} board, but the size is ${n}`,
  "column-count": ({ count, n }) =>
    `a bare list of ${count} numbers may be each row's column, but the board has ${n} rows; give one for each row, or write row,col pairs such as 4,1 3,3`,
  "unclear-columns": ({ n }) =>
    `the list has neither 0 nor ${n}, so its columns may count from 0 or from 1; write row,col pairs such as 4,1 3,3`,
};

/** Queens in any format can have the faults of a grid too. */
export const boardFaults = { ...queensFaults, ...readingFaults };
