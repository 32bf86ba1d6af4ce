// The queens strategies, with what their narration and listings need to know. The engine has their rules.
import type { QueensStrategy } from "../../core/index.js";
import type { Strategy } from "../../model/puzzle.js";

export interface QueensStrategyRow extends Strategy {
  name: QueensStrategy;
  picks: "topmost" | "fewest";
  /** Whether any row without a free square is a dead end, and not only the one that it picks. */
  looksAhead: boolean;
}

export const STRATEGIES: readonly QueensStrategyRow[] = [
  { name: "plain", triesAll: true, picks: "topmost", looksAhead: false, textbook: ["backtracking"] },
  { name: "skip", triesAll: false, picks: "topmost", looksAhead: false, textbook: ["legal"] },
  { name: "lookahead", triesAll: false, picks: "topmost", looksAhead: true, family: "prune", textbook: ["forward"] },
  { name: "fewest", triesAll: false, picks: "fewest", looksAhead: true, family: "order", textbook: ["mrv"] },
];
