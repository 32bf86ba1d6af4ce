// Other positions like a teacher's. They are part of the links' format: the same dice must give the same one for ever.
import type { Position, SudokuView } from "../../../core/index.js";
import { emptyPosition, squareOf } from "../../../model/positions.js";
import type { Puzzle } from "../../../model/puzzle.js";
import type { Dice } from "./hash.js";

/** Within this many steps, `fewest` completes most givens that can be completed. */
const COMPLETING_STEPS = 2000;

/** Null if this throw of the dice gave none. */
type Maker = (model: Position, puzzle: Puzzle, dice: Dice) => Position | null;

/** Each further given can be placed in many more ways, so it is drawn more often: no position should be much likelier than another. */
const FURTHER_GIVENS = [0, 1, 1, 1, 1, 1, ...new Array<number>(14).fill(2)];

/** One given fewer than the teacher's to one more, or else one to three, that can be completed. */
const otherQueens: Maker = ({ size, cells }, { engine }, dice) => {
  const further = FURTHER_GIVENS[dice.below(FURTHER_GIVENS.length)] ?? 0;
  const count = Math.min(size - 2, Math.max(1, cells.filter(Boolean).length - 1) + further);
  const givens = new Array<number>(size * size).fill(0);
  const position = { size, cells: givens };
  for (const row of dice.order(size).slice(0, Math.max(0, count))) {
    const col = dice.order(size).find((each) => !engine.rejection(position, { row, col: each }));
    if (col === undefined) return null;
    givens[row * size + col] = 1;
  }
  const search = engine.open(position, "fewest", 1);
  search.advance(COMPLETING_STEPS);
  const { solutions } = search.view().stats;
  search.free();
  return solutions > 0 ? position : null;
};

/** Lines in another order that keeps each group of `together` in one piece. */
const regrouped = (size: number, together: number, dice: Dice): number[] =>
  dice.order(size / together).flatMap((group) => dice.order(together).map((line) => group * together + line));

/**
 * The teacher's clues with the digits renamed, and the rows and columns reordered so that boxes stay boxes. It has as many
 * clues and solutions, and needs the same techniques. An empty grid gets a few clues, all different, so that none clash.
 */
const otherSudoku: Maker = (model, { engine }, dice) => {
  const { size, cells } = model;
  const digits = [0, ...dice.order(size).map((digit) => digit + 1)];
  if (!cells.some(Boolean)) {
    const places = dice.order(size * size).slice(0, size / 2);
    return { size, cells: emptyPosition(size).cells.map((_, cell) => digits[places.indexOf(cell) + 1] ?? 0) };
  }
  const { boxRows, boxCols } = (engine.preview(model) as SudokuView).detail;
  const [rows, cols] = [regrouped(size, boxRows, dice), regrouped(size, boxCols, dice)];
  const isMirrored = boxRows === boxCols && dice.below(2) === 1;
  const clueAt = (cell: number) => {
    const square = squareOf(cell, size);
    const [row = 0, col = 0] = isMirrored ? square.reverse() : square;
    return digits[cells[(rows[row] ?? 0) * size + (cols[col] ?? 0)] ?? 0] ?? 0;
  };
  return { size, cells: cells.map((_, cell) => clueAt(cell)) };
};

const MAKERS: Record<string, Maker> = { queens: otherQueens, sudoku: otherSudoku };

export const otherPosition: Maker = (model, puzzle, dice) => MAKERS[puzzle.name]?.(model, puzzle, dice) ?? null;
