// Runs each strategy on each of many puzzles, in slices. src/cli/compare/ does the same. No DOM.
import { type AnyView, BackstepError, type Position, type Search } from "../../core/index.js";
import { attempt } from "../../model/errors.js";
import { emptyPosition } from "../../model/positions.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { Collection } from "../../workbench/whole-puzzle.js";

export interface Case {
  /** A Sudoku's place in its file, from 1; or n. */
  number: number;
  title: string;
  position: Position | BackstepError;
}

export interface Cases {
  count: number;
  at(index: number): Case;
}

export interface Run {
  guesses: number;
  steps: number;
  outcome: "solved" | "no solution" | "capped";
}

/** A puzzle's runs, in the order of the strategies. */
export interface Result {
  number: number;
  title: string;
  runs: Run[];
}

export function emptyBoards(from: number, to: number): Cases {
  const board = (n: number): Case => ({ number: n, title: `${n}-queens`, position: emptyPosition(n) });
  return { count: to - from + 1, at: (index) => board(from + index) };
}

export function casesOf({ count, at }: Pick<Collection, "count" | "at">): Cases {
  return {
    count,
    at(index) {
      const entry = at(index);
      const { title = "", position } = entry instanceof BackstepError ? { position: entry } : entry;
      return { number: index + 1, title, position };
    },
  };
}

function runOf({ step, event, stats }: AnyView): Run {
  const outcome = stats.solutions > 0 ? "solved" : event?.type === "finished" ? "no solution" : "capped";
  return { guesses: stats.guesses, steps: step, outcome };
}

export class Comparison {
  /** Only of puzzles on which every strategy has run, so that a comparison that was cut short is still fair. */
  readonly results: Result[] = [];
  readonly damaged: { number: number; error: BackstepError }[] = [];
  readonly #puzzle: Puzzle;
  /** The puzzle under way, which a file would otherwise parse again for each run and slice. */
  #case: Case | null = null;
  #runs: Run[] = [];
  #search: Search<AnyView> | null = null;

  constructor(
    puzzle: Puzzle,
    readonly cases: Cases,
    readonly strategies: readonly string[],
    readonly cap: number,
  ) {
    this.#puzzle = puzzle;
  }

  get isDone(): boolean {
    return this.#passed === this.cases.count;
  }

  /** From 0 to 1. */
  get progress(): number {
    const ofRun = (this.#search?.playhead().step ?? 0) / this.cap;
    return (this.#passed + (this.#runs.length + ofRun) / this.strategies.length) / this.cases.count;
  }

  get #passed(): number {
    return this.results.length + this.damaged.length;
  }

  /** Works for about `budgetMs`, and says whether all is done. */
  work(budgetMs: number): boolean {
    const deadline = performance.now() + budgetMs;
    while (!this.isDone) {
      this.#case ??= this.cases.at(this.#passed);
      this.#workOn(this.#case, Math.max(0, deadline - performance.now()));
      if (performance.now() >= deadline) break;
    }
    return this.isDone;
  }

  free(): void {
    this.#search?.free();
    this.#search = null;
  }

  #workOn({ number, title, position }: Case, budgetMs: number): void {
    const open = () => {
      if (position instanceof BackstepError) throw position;
      this.#search ??= this.#puzzle.engine.open(position, this.strategies[this.#runs.length] as string, 1);
    };
    const [error, search] = [attempt(open), this.#search];
    if (error) {
      this.damaged.push({ number, error });
      this.#case = null;
    }
    if (!search) return;
    search.advance(this.cap - search.playhead().step, budgetMs);
    const { step, finished } = search.playhead();
    if (!finished && step < this.cap) return;
    this.#runs.push(runOf(search.view()));
    this.free();
    if (this.#runs.length < this.strategies.length) return;
    this.results.push({ number, title, runs: this.#runs });
    [this.#case, this.#runs] = [null, []];
  }
}
