// A quieter mark than a highlight: a light tint, and a folded corner.
import type { Squares } from "./squares.js";

export function drawFlag(squares: Squares, row: number, col: number, colour: string): void {
  const [[across, down], { cell }] = [squares.centre(row, col), squares];
  const [x, y, fold] = [across + cell / 2, down - cell / 2, cell * 0.2];
  squares.paint(row, col, { fill: colour, alpha: 0.13 });
  squares.pen.line(
    [
      [x - fold, y],
      [x, y],
      [x, y + fold],
    ],
    { fill: colour },
  );
}
