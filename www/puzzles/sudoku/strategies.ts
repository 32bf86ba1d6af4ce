// The Sudoku strategies, with what their narration and listings need to know. The engine has their rules.
import type { SudokuStrategy } from "../../core/index.js";
import type { Strategy } from "../../model/puzzle.js";

export interface SudokuStrategyRow extends Strategy {
  name: SudokuStrategy;
  picks: "first" | "fewest";
  deduces: readonly ("only-candidate" | "only-place")[];
}

const PLAIN = { triesAll: true, picks: "first", deduces: [] } as const;
const REDUCE = { triesAll: false, picks: "first", deduces: ["only-candidate"], family: "prune" } as const;
const FEWEST = { ...REDUCE, picks: "fewest", family: "order" } as const;
const HIDDEN = { ...REDUCE, picks: "fewest", deduces: ["only-candidate", "only-place"] } as const;

export const STRATEGIES: readonly SudokuStrategyRow[] = [
  { ...PLAIN, name: "plain" },
  { ...REDUCE, name: "reduce" },
  { ...FEWEST, name: "fewest" },
  { ...HIDDEN, name: "hidden" },
  { ...PLAIN, name: "backjump", base: "plain", idea: "jump" },
  { ...FEWEST, name: "least", base: "fewest", idea: "cost" },
  { ...HIDDEN, name: "logic", base: "hidden", idea: "eliminate" },
];
