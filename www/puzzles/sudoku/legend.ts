// The marks of a Sudoku grid, for its legend.
import type { SudokuView } from "../../core/index.js";
import { CROSS, type Squares } from "../../draw/squares.js";
import type { Puzzle } from "../../model/puzzle.js";
import { sudokuText } from "./messages.js";
import type { SudokuStrategyRow } from "./strategies.js";

const digit = (cell: Squares, fill: string, size: number, weight = 400): void =>
  cell.pen.text("3", ...cell.centre(0, 0), { size, fill, weight });

export const sudokuLegend: NonNullable<Puzzle<SudokuView, SudokuStrategyRow>["legend"]> = (
  strategies,
  { cells },
  text,
) => {
  const { marks } = sudokuText(text);
  const hasCandidates = text.conventions.marks.includes("candidates");
  return [
    cells.some(Boolean) && [marks.clue, (cell, { ink }) => digit(cell, ink, 28, 650)],
    [
      text.events.guess,
      (cell, { guess, paper }) => {
        cell.pen.circle(...cell.centre(0, 0), 16, { fill: guess });
        digit(cell, paper, 24, 650);
      },
    ],
    strategies.some(({ deduces }) => deduces.length > 0) && [
      marks.deduced,
      (cell, { guess }) => digit(cell, guess, 28),
    ],
    strategies.some(({ triesAll }) => triesAll) && [
      text.events.reject,
      (cell, palette) => digit(cell, palette["dead-end"], 28, 600),
    ],
    hasCandidates && [marks.candidate, (cell, { muted }) => digit(cell, muted, 17)],
    hasCandidates && [
      marks.struck,
      (cell, palette) => {
        digit(cell, palette["dead-end"], 19, 700);
        cell.pen.shape("M0 100L100 0", ...cell.centre(0, 0), 18, { stroke: palette["dead-end"], width: 2 });
      },
    ],
    [
      marks.reason,
      (cell, { ink, guess }) => {
        digit(cell, ink, 24, 650);
        cell.pen.rect(6, 28, 20, 3, { fill: guess });
      },
    ],
    [
      text.events["dead-end"],
      (cell, palette) => cell.pen.shape(CROSS, ...cell.centre(0, 0), 16, { stroke: palette["dead-end"], width: 4 }),
    ],
  ];
};
