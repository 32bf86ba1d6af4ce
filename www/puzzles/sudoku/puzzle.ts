// Sudoku, as every script has it.

import type { SudokuView } from "../../core/index.js";
import { readSudoku, sudokuEngine } from "../../core/sudoku/search.js";
import { withIdeas } from "../../ideas/with-ideas.js";
import { emptyPosition } from "../../model/positions.js";
import type { Puzzle } from "../../model/puzzle.js";
import { oneOf } from "../../model/settings.js";
import type { Copying } from "../../view/panels/stack.js";
import { spellCandidates } from "./candidate-grid.js";
import { drawSudoku } from "./draw.js";
import { sudokuIdeas } from "./ideas.js";
import { sudokuInput } from "./input.js";
import { sudokuLegend } from "./legend.js";
import { sudokuListings } from "./listings.js";
import { sudokuText } from "./messages.js";
import { canonicalLine, symbol } from "./names.js";
import { isFull, sudokuTelling } from "./narration.js";
import { sudokuNotation } from "./notation.js";
import { stackCopies } from "./stack-copies.js";
import { STRATEGIES, type SudokuStrategyRow } from "./strategies.js";
import styles from "./sudoku.css";

export const SIZES = [4, 6, 9, 12, 16];

const basic: Puzzle<SudokuView, SudokuStrategyRow> & Copying = {
  name: "sudoku",
  engine: sudokuEngine,
  strategies: STRATEGIES,
  defaultStrategy: "reduce",
  defaultSpeed: 4,
  format: {
    attributes: ["puzzle", "size", "seed", "needs"],
    readsContent: ({ puzzle }) => !puzzle?.trim(),
    read({ puzzle, size = "9" }, content = "") {
      const source = puzzle?.trim() ? puzzle : content;
      return source.trim() ? readSudoku(source) : emptyPosition(Number(oneOf("size", size, SIZES.map(String))));
    },
    write: ({ size, cells }) =>
      Object.fromEntries([cells.some(Boolean) ? ["puzzle", canonicalLine(cells)] : ["size", String(size)]]),
    options: ({ cells }) => ({ puzzle: canonicalLine(cells) }),
    spell: ({ cells }) => canonicalLine(cells),
    readLine: (line) => readSudoku(line),
  },
  notation: sudokuNotation,
  words: sudokuText,
  telling: sudokuTelling,
  isFull,
  draw: drawSudoku,
  legend: sudokuLegend,
  framePictures: stackCopies,
  spellCandidates,
  listings: sudokuListings,
  entryKeys: (size) => [`1–${symbol(size)}`, "0", "⌫"],
  input: sudokuInput,
  styles,
};

export const sudokuPuzzle = withIdeas(basic, sudokuIdeas);
