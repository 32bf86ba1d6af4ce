// How many boards go on a page of a worksheet: as many as leave room to write in their cells.
import type { Figure } from "../../../model/figure.js";

/** Boards across and down a page, and their width in millimetres. worksheet.css has the page's. */
export type Grid = readonly [across: number, down: number, width: number];
const SMALL: Grid = [4, 4, 39];
const MEDIUM: Grid = [3, 3, 55];
const LARGE: Grid = [2, 2, 85];
const SIX: Grid = [2, 3, 60];
const ONE: Grid = [1, 1, 170];

export function tracingGrid({ position, puzzle }: Figure): Grid {
  // A cell that takes a digit needs more room than one that takes a dot.
  const needed = position.size * (puzzle.liftsPieces ? 4.5 : 6.5);
  return [SMALL, MEDIUM, LARGE].find(([, , width]) => width >= needed) ?? ONE;
}

export function puzzleGrid(size: number, count: number): Grid {
  if (count === 1 || size > 12) return ONE;
  return size < 9 && count > 4 ? SIX : LARGE;
}

export const keyGrid = (size: number, count: number): Grid => (size > 9 || count <= 4 ? LARGE : MEDIUM);
