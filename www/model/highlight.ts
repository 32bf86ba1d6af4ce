// The squares that an author points at: how they are written, and their mark on the board.
import type { Square } from "../core/index.js";
import type { Squares } from "../draw/squares.js";
import { turned } from "../text/conventions.js";
import { InputError, refuse } from "./errors.js";
import type { FigureData } from "./figure.js";
import type { BoardPicture } from "./scene.js";

export const NO_SQUARES: readonly Square[] = [];

const CORNERS = "M0 14V0H14M86 0H100V14M100 86V100H86M14 100H0V86";

/** `r4c2`, a chess square, a pair of numbers, or any other word. */
const WORDS =
  /\br(\d+)c(\d+)\b|\b([a-z])(\d+)\b|(-?\d+)(?:\s*[,\u3001]\s*|\s+)(-?\d+)\b(?!,\d)|[^\s,\u3001;|/()[\]{}"']+/g;

/** On the author's board. Pairs count from 0, as in `given`, and `r4c2` as the labels do. Throws a `BackstepError`. */
export function readHighlight(written: string, { origin: { size }, authored }: FigureData): readonly Square[] {
  const first = authored.labels === "0" ? 0 : 1;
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

/** A marker pen's tint, and corners in ink for print. It goes under the pieces and the step's marks, which keep their colours. */
export function drawHighlight(squares: Squares, { highlight = [], conventions, palette, style }: BoardPicture): void {
  const ink = { stroke: palette.ink, width: Math.max(1, Math.min(2.5, squares.cell / 30)) };
  for (const square of style === "thumbnail" ? [] : highlight) {
    const [row, col] = turned(square, conventions);
    squares.paint(row, col, { fill: palette.highlight, alpha: 0.42 });
    squares.pen.shape(CORNERS, ...squares.centre(row, col), squares.cell * 0.92, ink);
  }
}
