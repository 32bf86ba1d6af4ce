// The Sudoku strategies, with what their narration and listings need to know. The engine has their rules.
import type { SudokuStrategy } from "../../core/index.js";
import type { Strategy } from "../../model/puzzle.js";

export interface SudokuStrategyRow extends Strategy {
  name: SudokuStrategy;
  picks: "first" | "fewest";
  deduces: readonly ("only-candidate" | "only-place")[];
}

export const STRATEGIES: readonly SudokuStrategyRow[] = [
  { name: "plain", triesAll: true, picks: "first", deduces: [], textbook: ["backtracking"] },
  { name: "reduce", triesAll: false, picks: "first", deduces: ["only-candidate"], family: "prune", textbook: ["ac3"] },
  {
    name: "fewest",
    triesAll: false,
    picks: "fewest",
    deduces: ["only-candidate"],
    family: "order",
    textbook: ["ac3", "mrv"],
  },
  {
    name: "hidden",
    triesAll: false,
    picks: "fewest",
    deduces: ["only-candidate", "only-place"],
    family: "prune",
    textbook: ["norvig"],
  },
];
