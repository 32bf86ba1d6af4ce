// The public types that are not generated from Rust.
import type { QueensDetail, QueensReason, SearchEvent, SearchView, SudokuDetail, SudokuReason } from "./generated.js";

/** A row and a column, counted from 0 at the top left. */
export type Square = [row: number, col: number];

export type QueensStrategy = "plain" | "skip" | "lookahead" | "fewest";
export type SudokuStrategy = "plain" | "reduce" | "fewest" | "hidden";

export interface QueensOptions {
  /** The side of the board, from 1 to 64. */
  n: number;
  /** Queens that stay put: pairs, or text such as `"4,1 3,3"` or `"b4 d5"`. */
  given?: readonly (readonly number[])[] | string | undefined;
  /** Default: `skip`. */
  strategy?: QueensStrategy | undefined;
  /** Default: 1. May be `Infinity`. */
  maxSolutions?: number | undefined;
}

export interface SudokuOptions {
  /** One puzzle, in any accepted format. */
  puzzle: string;
  /** Default: `reduce`. */
  strategy?: SudokuStrategy | undefined;
  /** Default: 1. May be `Infinity`. */
  maxSolutions?: number | undefined;
}

export type QueensEvent = SearchEvent<QueensReason, number[]>;
export type SudokuEvent = SearchEvent<SudokuReason, string>;
export type Event = QueensEvent | SudokuEvent;

export type QueensView = SearchView<QueensReason, number[], QueensDetail>;
export type SudokuView = SearchView<SudokuReason, string, SudokuDetail>;
export type View = QueensView | SudokuView;

export type EventOf<V extends View> = NonNullable<V["event"]>;

/** A deterministic search with a playhead. Iterating it takes the remaining steps. */
export interface Search<V extends View = View> extends Iterable<EventOf<V>> {
  /** Takes one step. Null once finished. */
  step(): EventOf<V> | null;
  /** Takes up to `steps` steps without building their events, and says how many it took. */
  advance(steps: number, budgetMs?: number): number;
  /** Goes one step back. False if the budget ran out: the same call resumes. */
  back(budgetMs?: number): boolean;
  /** Goes to a step, or to the end if that comes first. False if the budget ran out: the same call resumes. */
  seek(step: number, budgetMs?: number): boolean;
  /** Allows one more solution. A search that had ended at its limit is back on that solution's step. */
  keepSearching(): void;
  /** A copy of the state after the current step. */
  view(): V;
  /** Releases the search's memory now. Harmless twice; a search that is just dropped is freed too. */
  free(): void;
}
