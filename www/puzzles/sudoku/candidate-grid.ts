// A Sudoku as a grid of text, with each empty cell's candidates run together, as solvers' forums write it.
import type { SudokuView } from "../../core/index.js";
import { symbol } from "./names.js";

const chunks = <T>(items: T[], length: number): T[][] =>
  Array.from({ length: items.length / length }, (_, index) => items.slice(index * length, (index + 1) * length));

export function spellCandidates({ board, size, detail }: SudokuView): string {
  const cells = board.map((digit, cell) => detail.candidates[cell]?.map(symbol).join("") || symbol(digit));
  const rows = chunks(cells, size);
  const widthOf = (col: number) => Math.max(...rows.map((row) => row[col]?.length ?? 0));
  const lines = rows.map((row) => {
    const padded = row.map((cell, col) => cell.padEnd(widthOf(col)));
    return chunks(padded, detail.boxCols)
      .map((box) => box.join(" "))
      .join(" | ");
  });
  const rule = lines[0]?.replace(/[^|]/g, "-").replaceAll("|", "+");
  return chunks(lines, detail.boxRows)
    .map((band) => band.map((line) => line.trimEnd()).join("\n"))
    .join(`\n${rule}\n`);
}
