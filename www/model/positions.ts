// Positions: the givens that a search starts from.

import type { Position, Square } from "../core/index.js";
import { type Axis, turnedCell } from "../text/conventions.js";

export function emptyPosition(size: number): Position {
  return { size, cells: new Array<number>(size * size).fill(0) };
}

export const positionOf = ({ size, board }: { size: number; board: number[] }): Position => ({ size, cells: board });

export const squareOf = (cell: number, size: number): Square => [Math.floor(cell / size), cell % size];

export function rowsOf({ size, cells }: Position): number[][] {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

const mirrors = new WeakMap<Position, Position>();

/** The position that a search by row runs on. The same object every time, so that what was made from it can be kept. */
export function searchedPosition(position: Position, by: Axis): Position {
  if (by === "row") return position;
  const { size, cells } = position;
  if (!mirrors.has(position))
    mirrors.set(position, { size, cells: cells.map((_, cell) => cells[turnedCell(cell, { by, size })] ?? 0) });
  return mirrors.get(position) as Position;
}

export function samePosition(a: Position, b: Position): boolean {
  return a === b || (a.size === b.size && a.cells.every((value, cell) => value === b.cells[cell]));
}
