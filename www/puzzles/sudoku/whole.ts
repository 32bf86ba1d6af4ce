// Sudoku in the whole script: its examples, files and answers.
import { type SudokuView, solveSudoku } from "../../core/index.js";
import { type SudokuList, startReadingSudoku } from "../../core/read.js";
import { readSudoku } from "../../core/sudoku/search.js";
import { emptyPosition, rowsOf } from "../../model/positions.js";
import { withSeed } from "../../workbench/seeding.js";
import { type Collection, type Gathering, SOLVE_BUDGET_MS, type WholePuzzle } from "../../workbench/whole-puzzle.js";
import { SudokuInquiry } from "./answers.js";
import { sudokuHints } from "./hints.js";
import { canonicalLine, SYMBOLS } from "./names.js";
import { OPENING_PUZZLE, PRESETS } from "./presets.js";
import { SIZES, sudokuPuzzle } from "./puzzle.js";
import { seededSudoku } from "./seeded.js";
import type { SudokuStrategyRow } from "./strategies.js";
import { strategiesText } from "./strategy-messages.js";
import { wholeText } from "./whole-messages.js";

function collectionOf(list: SudokuList): Collection {
  return {
    ...list,
    at(index) {
      const entry = list.at(index);
      if (entry instanceof Error) return entry;
      const { clues, size, title, symbols } = entry;
      return {
        position: readSudoku(clues),
        title,
        symbols: symbols ? [symbols, SYMBOLS.slice(1, size + 1)] : undefined,
      };
    },
  };
}

function gather(text: string): Gathering {
  const reading = startReadingSudoku(text);
  return { ...reading, result: () => collectionOf(reading.result()) };
}

export const wholeSudoku: WholePuzzle<SudokuView, SudokuStrategyRow> = {
  ...sudokuPuzzle,
  format: withSeed(sudokuPuzzle.format, seededSudoku),
  words: (text) => ({ ...sudokuPuzzle.words(text), strategies: strategiesText(text) }),
  sizes: SIZES,
  resize: (_, size) => emptyPosition(size),
  presets: PRESETS,
  opening: { puzzle: OPENING_PUZZLE },
  hasLesson: true,
  wantsVerdict: true,
  smallScript: "backstep-sudoku.js",
  pasteHint: (text) => wholeText(text).pasteHint,
  gather,
  spellGrid: (position) => rowsOf(position).map(canonicalLine).join("\n"),
  solve({ cells }) {
    const { solution, complete } = solveSudoku(canonicalLine(cells), { limit: 1, budgetMs: SOLVE_BUDGET_MS });
    return { solved: solution === null ? null : readSudoku(solution), isKnown: complete };
  },
  hints(position) {
    const { solved, isKnown } = wholeSudoku.solve(position);
    return sudokuHints(position, isKnown && !solved);
  },
  inquire: (position) => new SudokuInquiry(position),
};
