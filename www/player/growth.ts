// Measures how many guesses each strategy needs on empty boards of growing size, within a budget.
import type { Search } from "../core/index.js";
import { emptyGivens, type Puzzle } from "./puzzle.js";

export const SMALLEST_N = 4;
export const LARGEST_N = 28;
/** A strategy drops out at the first size that takes more steps than this. Steps, so that every machine plots the same. */
const MOST_STEPS = 4_000_000;

export class Growth {
  /** For each strategy, its guesses from `SMALLEST_N` up. */
  readonly guesses: Map<string, number[]>;
  readonly #puzzle: Puzzle;
  /** The strategies still in, next first. Taking turns makes the lines grow together. */
  readonly #turns: string[];
  #search: Search | null = null;

  constructor(
    puzzle: Puzzle,
    readonly maxSolutions: number,
  ) {
    this.#puzzle = puzzle;
    this.#turns = [...puzzle.strategies];
    this.guesses = new Map(puzzle.strategies.map((strategy) => [strategy, []]));
  }

  /** Works for about `budgetMs`, and says whether all is measured. */
  measure(budgetMs: number): boolean {
    const deadline = performance.now() + budgetMs;
    for (let strategy = this.#turns[0]; strategy !== undefined; strategy = this.#turns[0]) {
      const line = this.guesses.get(strategy) ?? [];
      this.#search ??= this.#puzzle.open(emptyGivens(SMALLEST_N + line.length), strategy, this.maxSolutions);
      const left = deadline - performance.now();
      if (left <= 0 || !this.#search.seek(MOST_STEPS, left)) return false;
      const { finished, stats } = this.#search.view();
      this.stop();
      this.#turns.shift();
      if (finished) line.push(stats.guesses);
      if (finished && SMALLEST_N + line.length <= LARGEST_N) this.#turns.push(strategy);
    }
    return true;
  }

  /** Frees the search that is under way. */
  stop(): void {
    this.#search?.free();
    this.#search = null;
  }
}
