// The squares that an author points at: how they are written, and their mark on the board.
import type { Square } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { Squares } from "../draw/squares.js";
import { InputError, refuse } from "./errors.js";

export const NO_SQUARES: readonly Square[] = [];

/** `r4c2`, a chess square, a pair of numbers, or any other word. */
const WORDS =
  /\br(\d+)c(\d+)\b|\b([a-z])(\d+)\b|(-?\d+)(?:\s*[,\u3001]\s*|\s+)(-?\d+)\b(?!,\d)|[^\s,\u3001;|/()[\]{}"']+/g;

/** Pairs count from 0, as in `given`, and `r4c2` from `first`. Throws a `BackstepError`. */
export function readHighlight(written: string, size: number, first = 1): readonly Square[] {
  return Array.from(written.normalize("NFKC").toLowerCase().matchAll(WORDS), ([word, r, c, file, rank, row, col]) => {
    let square: Square;
    if (r) square = [Number(r) - first, Number(c) - first];
    else if (file) square = [size - Number(rank), Number.parseInt(file, 36) - 10];
    else if (row) square = [Number(row), Number(col)];
    else return refuse("highlight", word, (text) => text.errors.squares);
    if (square.every((line) => line >= 0 && line < size)) return square;
    throw new InputError((text) => text.errors.offBoard(word, size, first));
  });
}

/** A marker pen's tint, and corners in ink, which show in print and beside any event's colour. */
export function drawHighlight(squares: Squares, [row, col]: Square, palette: Palette): void {
  const [x, y] = squares.centre(row, col);
  const ink = { stroke: palette.ink, width: Math.max(1.25, Math.min(3, squares.cell / 22)) };
  squares.paint(row, col, { fill: palette.highlight, alpha: 0.3 });
  squares.pen.shape("M0 22V0H22M78 0H100V22M100 78V100H78M22 100H0V78", x, y, squares.cell * 0.9, ink);
}
