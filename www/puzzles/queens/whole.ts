// N-queens in the whole script: its examples, files and answers.

import { generateQueens, mostQueens, type QueensView } from "../../core/index.js";
import { readQueens } from "../../core/queens/search.js";
import { readQueensBoard } from "../../core/read.js";
import { InputError } from "../../model/errors.js";
import { rowsOf } from "../../model/positions.js";
import type { Attributes } from "../../model/puzzle.js";
import { withSeed } from "../../workbench/seeding.js";
import { gathered, SOLVE_BUDGET_MS, type WholePuzzle } from "../../workbench/whole-puzzle.js";
import { QueensInquiry } from "./answers.js";
import { queensOf } from "./notation.js";
import { queensPuzzle } from "./puzzle.js";
import type { QueensStrategyRow } from "./strategies.js";
import { strategiesText } from "./strategy-messages.js";
import { type WholeWords, wholeText } from "./whole-messages.js";

const PRESETS: [name: keyof WholeWords["presets"], Attributes][] = [
  ["first", { n: "4" }],
  ["lucky", { n: "5" }],
  ["impossible", { n: "3" }],
  ["classic", { n: "8" }],
  ["nauck", { n: "8", given: "b4 d5" }],
  ["long", { n: "20" }],
  ["huge", { n: "30" }],
  ["backjump", { n: "9", given: "4,0 6,6 8,3", strategy: "backjump" }],
  ["arc", { n: "8", given: "5,6 7,2", strategy: "arc" }],
  ["least", { n: "9", given: "1,8", strategy: "least" }],
];

export const wholeQueens: WholePuzzle<QueensView, QueensStrategyRow> = {
  ...queensPuzzle,
  format: withSeed(queensPuzzle.format, (seed, n) => readQueens(n, generateQueens({ seed, n }))),
  words: (text) => ({ ...queensPuzzle.words(text), strategies: strategiesText(text)[text.conventions.by] }),
  sizes: 64,
  growsWithSize: true,
  resize: (position, n) =>
    readQueens(
      n,
      queensOf(position).filter((square) => Math.max(...square) < n),
    ),
  presets: PRESETS.map(([name, attributes]) => ({ name: (text) => wholeText(text).presets[name], attributes })),
  hasLesson: true,
  smallScript: "backstep-queens.js",
  pasteHint: (text) => wholeText(text).pasteHint,
  gather(board, { size }) {
    if (!board.trim()) throw new InputError((text) => wholeText(text).noSquares);
    return gathered(readQueensBoard(board, size));
  },
  spellGrid: (position) =>
    rowsOf(position)
      .map((row) => row.map((queen) => (queen ? "Q" : ".")).join(" "))
      .join("\n"),
  solve(position) {
    const n = position.size;
    const { queens, complete } = mostQueens({ n, given: queensOf(position), budgetMs: SOLVE_BUDGET_MS });
    return { solved: queens.length === n ? readQueens(n, queens) : null, isKnown: complete };
  },
  inquire: (position) => new QueensInquiry(position),
};
