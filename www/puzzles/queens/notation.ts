// How queens are written. A slot is a row, and its options are the columns.

import type { Pattern, Position, QueensView, Square } from "../../core/index.js";
import { squareOf } from "../../model/positions.js";
import type { Notation } from "../../model/puzzle.js";
import type { Messages } from "../../text/en.js";
import { arcText } from "./arc-messages.js";
import { queensText } from "./messages.js";
import { queensNames } from "./names.js";

export const queensOf = ({ size, cells }: Position): Square[] =>
  cells.flatMap((queen, cell) => (queen ? [squareOf(cell, size)] : []));

export const starvingRow = ({ units }: Pattern, text: Messages): string =>
  queensNotation.slot({ row: units[0]?.index ?? 0, col: null }, text);

export const queensNotation: Notation<QueensView> = {
  moveOf: ({ row, col }) => ({ slot: { row, col: null }, option: col }),
  placementOf: ({ row }, col) => ({ row, col }),
  placementAt: (row, col) => ({ row, col }),
  names: queensNames,
  guess: ({ row, col }, text) => queensNames(text).square(row, col),
  slot: ({ row }, text) => queensText(text).row(queensNames(text).row(row)),
  option: (col, text) => queensNames(text).col(col),
  pattern: (pattern, text) => arcText(text).brief(starvingRow(pattern, text)),
  deadEnd: ({ row = 0 }, text) => queensText(text).noFreeSquare(queensNames(text).row(row)),
};
