// A board's cells in words: what a screen reader hears of the live board, and of a picture of it.
import type { Square } from "../core/index.js";
import { turnedCell } from "../text/conventions.js";
import type { Messages } from "../text/en.js";
import type { Puzzle } from "./puzzle.js";
import type { BoardScene } from "./scene.js";

interface SpokenCell {
  label: string;
  clashes: boolean;
  /** Whether it is empty, and nothing points at it. */
  isBare: boolean;
}

/** `index` counts in reading order, as on screen. */
export function spokenCell({ telling }: Puzzle, board: BoardScene, index: number, text: Messages): SpokenCell {
  const { view, annotation, highlight = [] } = board;
  const cell = turnedCell(index, board.conventions);
  const isAmong = (squares: readonly Square[], at: number) =>
    squares.some(([row, col]) => row * view.size + col === at);
  const remarks = [annotation?.describe?.(cell, text), isAmong(highlight, index) && text.highlighted].filter(Boolean);
  const label = [telling.cell(view, cell, text), ...remarks].join(", ");
  const clashes = isAmong(board.clashes, cell);
  return { label: clashes ? text.clashing(label) : label, clashes, isBare: !view.board[cell] && remarks.length === 0 };
}
