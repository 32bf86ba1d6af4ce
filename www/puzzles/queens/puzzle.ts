// N-queens, as every script has it.

import type { QueensView } from "../../core/index.js";
import { queensEngine, readQueens } from "../../core/queens/search.js";
import { withIdeas } from "../../ideas/with-ideas.js";
import type { Format, Puzzle } from "../../model/puzzle.js";
import { drawQueens } from "./draw.js";
import { queensIdeas } from "./ideas.js";
import { queensLegend } from "./legend.js";
import { queensListings } from "./listings.js";
import { queensText } from "./messages.js";
import { mirror } from "./mirror.js";
import { isFull, queensTelling } from "./narration.js";
import { queensNotation, queensOf } from "./notation.js";
import { type QueensStrategyRow, STRATEGIES } from "./strategies.js";

const spell: Format["spell"] = (position) => queensOf(position).join(" ");

const basic: Puzzle<QueensView, QueensStrategyRow> = {
  name: "queens",
  engine: queensEngine,
  strategies: STRATEGIES,
  defaultStrategy: "skip",
  defaultSpeed: 2,
  format: {
    attributes: ["n", "given", "seed"],
    read: ({ n = "8", given }) => readQueens(n, given),
    write: (position) => ({ n: String(position.size), ...(spell(position) && { given: spell(position) }) }),
    options: (position) => ({ n: position.size, given: queensOf(position) }),
    spell,
    readLine: (line, { size }) => readQueens(size, line),
  },
  notation: queensNotation,
  words: queensText,
  telling: queensTelling,
  isFull,
  draw: drawQueens,
  legend: queensLegend,
  mirror,
  listings: queensListings,
  entryKeys: () => ["Enter"],
  liftsPieces: true,
  input: (cursor) => ({
    press: () => cursor.set(cursor.value() ? 0 : 1),
    key({ key }) {
      const isErasing = key === "Backspace" || key === "Delete";
      if (isErasing) cursor.set(0);
      return isErasing;
    },
  }),
};

export const queensPuzzle = withIdeas(basic, queensIdeas);
