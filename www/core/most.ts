// A largest placement of queens that keeps the given ones.
import * as wasm from "../../build/backstep.js";
import { engine } from "./engine.js";
import { hold } from "./held.js";
import type { MostQueensOptions, MostQueensResult, QueensBoard } from "./queens-types.js";

const DEFAULT_BUDGET_MS = 2000;

export interface Placing {
  /** Searches for a while. True once the placement is proved to be a largest one. */
  run(budgetMs: number): boolean;
  result(): MostQueensResult;
  free(): void;
}

/** A search that its caller runs in slices. */
export function startPlacing(board: QueensBoard): Placing {
  const { call, free } = hold(engine(() => new wasm.Placing(board)));
  return {
    run: (budgetMs) => call((placing) => placing.run(budgetMs)),
    result: () => call((placing) => ({ queens: placing.queens(), complete: placing.complete() })),
    free,
  };
}

/** As many queens as fit on the board without attacking each other, the given ones included. */
export function mostQueens(options: MostQueensOptions): MostQueensResult {
  const placing = startPlacing(options);
  try {
    const { budgetMs = DEFAULT_BUDGET_MS } = options;
    placing.run(budgetMs);
    return placing.result();
  } finally {
    placing.free();
  }
}
