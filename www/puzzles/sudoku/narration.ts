// Puts a step of a Sudoku search into words.
import type { SudokuView } from "../../core/index.js";
import { squareOf } from "../../model/positions.js";
import type { Telling } from "../../model/puzzle.js";
import type { Messages } from "../../text/en.js";
import { sudokuText, unitName } from "./messages.js";
import { sudokuNames, symbol } from "./names.js";
import { sudokuNotation } from "./notation.js";
import { narratePattern } from "./pattern-words.js";
import type { SudokuStrategyRow } from "./strategies.js";

export const isFull = ({ detail }: SudokuView): boolean => !detail.clues.includes(".");

function narrateSudoku(view: SudokuView, strategy: SudokuStrategyRow, text: Messages): string {
  const { event, stats } = view;
  const [words, names] = [sudokuText(text), sudokuNames(text)];
  if (!event) return isFull(view) ? words.full : words.start;
  const frame = view.stack.at(-1);
  const cell = "row" in event ? names.square(event.row ?? 0, event.col ?? 0) : "";
  const digit = "digit" in event ? symbol(event.digit) : "";
  const unit = "reason" in event && "unit" in event.reason ? unitName(event.reason.unit, text) : null;
  switch (event.type) {
    case "choose":
      if (strategy.triesAll) return words.chooseAll(cell);
      return words.choose(cell, event.options.map(symbol), strategy.picks === "fewest");
    case "reject":
      return words.reject(cell, digit, names.square(...(event.reason.cells[0] ?? [0, 0])), unit ?? "");
    case "guess":
      return words.guess(names.placement(event), strategy.triesAll ? null : (frame?.options.map(symbol) ?? []));
    case "deduce":
      return unit ? words.onlyPlace(cell, digit, unit) : words.onlyCandidate(cell, digit);
    case "eliminate":
      return narratePattern(event.reason, text);
    case "dead-end": {
      const guess = view.path.at(-1)?.placement;
      return words.deadEnd(sudokuNotation.deadEnd(event, text), guess && names.placement(guess));
    }
    case "backtrack":
      return words.backtrack(names.placement(event), cell, frame?.left.map(symbol) ?? []);
    case "solution":
      return words.solution(stats.solutions);
    case "finished":
      return stats.solutions > 0 ? text.narration.finished(event.outcome, stats) : words.noSolution;
  }
}

export type Origin = "clue" | "guess" | "deduction";

/** How the digit in a filled cell came to be there. */
export function originOf({ detail, path, size }: SudokuView, cell: number): Origin {
  if (detail.clues[cell] !== ".") return "clue";
  const guess = path[(detail.layers[cell] ?? 0) - 1]?.placement;
  return guess && guess.row * size + guess.col === cell ? "guess" : "deduction";
}

function describeCell(view: SudokuView, cell: number, text: Messages): string {
  const name = sudokuNames(text).square(...squareOf(cell, view.size));
  const digit = view.board[cell];
  if (digit) return sudokuText(text).filledCell(name, symbol(digit), originOf(view, cell));
  return sudokuText(text).emptyCell(name, view.detail.candidates[cell]?.map(symbol) ?? []);
}

export const sudokuTelling: Telling<SudokuView, SudokuStrategyRow> = {
  step: narrateSudoku,
  cell: describeCell,
  stack: (_, text) => sudokuText(text).stackLesson,
  counters({ board, calls, stats }, { deduces }, text) {
    const words = sudokuText(text);
    return [
      [words.deductions, stats.deductions],
      [words.fixed, board.filter(Boolean).length],
      // Every call opens by reducing its copy.
      [words.reduceCalls, deduces.length > 0 ? calls : 0],
    ];
  },
};
