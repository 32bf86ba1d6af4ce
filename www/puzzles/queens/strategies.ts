// The queens strategies, with what their narration and listings need to know. The engine has their rules.
import type { QueensStrategy } from "../../core/index.js";
import type { Strategy } from "../../model/puzzle.js";

export interface QueensStrategyRow extends Strategy {
  name: QueensStrategy;
  picks: "topmost" | "fewest";
  /** Whether any row without a free square is a dead end, and not only the one that it picks. */
  looksAhead: boolean;
}

const PLAIN = { triesAll: true, picks: "topmost", looksAhead: false } as const;
const LOOKAHEAD = { triesAll: false, picks: "topmost", looksAhead: true, family: "prune" } as const;
const FEWEST = { ...LOOKAHEAD, picks: "fewest", family: "order" } as const;

export const STRATEGIES: readonly QueensStrategyRow[] = [
  { ...PLAIN, name: "plain" },
  { ...PLAIN, name: "skip", triesAll: false },
  { ...LOOKAHEAD, name: "lookahead" },
  { ...FEWEST, name: "fewest" },
  { ...PLAIN, name: "backjump", base: "plain", idea: "jump" },
  { ...LOOKAHEAD, name: "arc", base: "lookahead", idea: "eliminate" },
  { ...FEWEST, name: "least", base: "fewest", idea: "cost" },
];
