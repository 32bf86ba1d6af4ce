// Puts a step of a Sudoku search into words.
import type { SudokuEvent, SudokuView } from "../core/index.js";
import type { Messages } from "../text/en.js";
import { cellName, placementName, symbol } from "../text/sudoku-notation.js";

export function narrateSudoku(view: SudokuView, strategy: string, text: Messages): string {
  const { event, stats } = view;
  const words = text.sudoku;
  if (!event) return words.start;
  const frame = view.stack.at(-1);
  const cell = "row" in event ? cellName(event.row, event.col) : "";
  const digit = "digit" in event ? symbol(event.digit) : "";
  const unit = "reason" in event && "unit" in event.reason ? words.unit(event.reason.unit) : null;
  switch (event.type) {
    case "choose":
      if (strategy === "plain") return words.chooseAll(cell);
      return words.choose(cell, event.options.map(symbol), strategy !== "reduce");
    case "reject":
      return words.reject(cell, digit, cellName(...(event.reason.cells[0] ?? [])), unit ?? "");
    case "guess":
      return words.guess(placementName(event), strategy === "plain" ? null : (frame?.options.map(symbol) ?? []));
    case "deduce":
      return unit ? words.onlyPlace(cell, digit, unit) : words.onlyCandidate(cell, digit);
    case "dead-end": {
      const guess = view.path.at(-1)?.placement;
      return words.deadEnd(nameDeadEnd(event, text), guess && placementName(guess));
    }
    case "backtrack":
      return words.backtrack(placementName(event), cell, frame?.left.map(symbol) ?? []);
    case "solution":
      return words.solution(stats.solutions);
    case "finished":
      return stats.solutions > 0 ? text.narration.finished(event.outcome, stats) : words.noSolution;
  }
}

export function nameDeadEnd({ row, col, digit, reason }: SudokuEvent & { type: "dead-end" }, text: Messages): string {
  const words = text.sudoku;
  return "unit" in reason
    ? words.noPlace(symbol(digit), words.unit(reason.unit))
    : words.noCandidate(cellName(row, col));
}

export type Origin = "clue" | "guess" | "deduction";

/** How the digit in a filled cell came to be there. */
export function originOf({ detail, path, size }: SudokuView, cell: number): Origin {
  if (detail.clues[cell] !== ".") return "clue";
  const guess = path[(detail.layers[cell] ?? 0) - 1]?.placement;
  return guess && guess.row * size + guess.col === cell ? "guess" : "deduction";
}

export function describeCell(view: SudokuView, cell: number, text: Messages): string {
  const name = cellName(Math.floor(cell / view.size), cell % view.size);
  const digit = view.board[cell];
  if (digit) return text.sudoku.filledCell(name, symbol(digit), originOf(view, cell));
  return text.sudoku.emptyCell(name, view.detail.candidates[cell]?.map(symbol) ?? []);
}
