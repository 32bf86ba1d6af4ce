// Where the squares of a board lie in its picture, and the marks that both puzzles put on them.
import type { Palette } from "./palette.js";
import type { Ink, Pen, Point } from "./pen.js";

/** The share of a picture's side that the row and column labels take. The grid of cells in board.css matches it. */
const LABEL_MARGIN = 0.05;

export const CROSS = "M0 0L100 100M100 0L0 100";

export class Squares {
  /** The left and top edge of the board. */
  readonly origin: number;
  readonly side: number;
  readonly cell: number;

  constructor(
    readonly pen: Pen,
    readonly count: number,
    pictureSide: number,
    hasLabels: boolean,
    /** Whether rows are drawn as columns. Every method but `edge` sees to that. */
    readonly isMirrored = false,
  ) {
    this.origin = hasLabels ? pictureSide * LABEL_MARGIN : 0;
    this.side = pictureSide - this.origin;
    this.cell = this.side / count;
  }

  /** The left edge of a column, or the top edge of a row. */
  edge(line: number): number {
    return this.origin + line * this.cell;
  }

  centre(row: number, col: number): Point {
    return this.#turned(this.edge(col + 0.5), this.edge(row + 0.5));
  }

  /** Paints a block of squares, by default one. */
  paint(row: number, col: number, ink: Ink, rows = 1, cols = 1): void {
    this.pen.rect(
      ...this.#turned(this.edge(col), this.edge(row)),
      ...this.#turned(cols * this.cell, rows * this.cell),
      ink,
    );
  }

  /** Tints and outlines a block of squares. */
  highlight(row: number, col: number, colour: string, rows = 1, cols = 1): void {
    this.paint(row, col, { fill: colour, alpha: 0.14 }, rows, cols);
    this.paint(row, col, { stroke: colour, width: Math.min(2, this.cell / 8) }, rows, cols);
  }

  /** A line from the edge of one square's content towards another's, drawn as far as `progress`. */
  connect(from: Point, to: Point, colour: string, progress: number): void {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const along = (distance: number): Point => [
      from[0] + ((to[0] - from[0]) * distance) / length,
      from[1] + ((to[1] - from[1]) * distance) / length,
    ];
    const gap = this.cell * 0.36;
    const end = along(gap + (length - 2 * gap) * progress);
    this.pen.line([along(gap), end], { stroke: colour, width: Math.min(4, Math.max(1.5, this.cell / 16)) });
  }

  /** Labels the rows and columns; on a crowded board, only every few. */
  label(palette: Palette, rowName: (row: number) => string, colName: (col: number) => string): void {
    if (this.origin === 0) return;
    // On a small board, names of one digit take nearly all of the margin.
    const size = Math.min(Math.max(this.origin * 0.56, this.count < 10 ? Math.min(this.origin * 0.75, 9) : 0), 20);
    const every = [1, 2, 5].find((stride) => stride * this.cell >= size * 1.5) ?? 10;
    for (let line = 0; line < this.count; line += every) {
      const middle = this.edge(line + 0.5);
      const fit = (name: string) => ({ size: name.length > 2 ? size * 0.85 : size, fill: palette.muted });
      this.pen.text(rowName(line), ...this.#turned(this.origin * 0.45, middle), fit(rowName(line)));
      this.pen.text(colName(line), ...this.#turned(middle, this.origin * 0.45), fit(colName(line)));
    }
  }

  #turned(x: number, y: number): Point {
    return this.isMirrored ? [y, x] : [x, y];
  }
}
