// The public types that are not generated from Rust.
import type { Extent, Outline, SearchEntry, SearchEvent, SearchView } from "./generated.js";
import type { QueensDetail, QueensReason } from "./queens/generated.js";
import type { SudokuDetail, SudokuReason } from "./sudoku/generated.js";

/** A row and a column, counted from 0 at the top left. */
export type Square = [row: number, col: number];

export type QueensStrategy = "plain" | "skip" | "lookahead" | "fewest" | "backjump" | "arc" | "least";
export type SudokuStrategy = "plain" | "reduce" | "fewest" | "hidden" | "backjump" | "least" | "logic";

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

/** What the reasons of every puzzle have. */
export interface AnyReason {
  rule: string;
  cells: Square[];
}

export type AnyEvent = SearchEvent<AnyReason, unknown>;
/** A view of any puzzle, also of one that this module does not know. */
export type AnyView = SearchView<AnyReason, unknown, unknown>;
export type AnyEntry = SearchEntry<AnyReason, unknown>;

/** The least that a view has. The replay of a program has events of its own. */
type Eventful = { event: unknown };

export type EventOf<V extends Eventful> = NonNullable<V["event"]>;

export type Entry = SearchEntry<QueensReason, number[]> | SearchEntry<SudokuReason, string>;
export type EntryOf<V extends Eventful> = Omit<AnyEntry, "event"> & { event: EventOf<V> };

/**
 * `over` goes from a guess to its backtrack, and from any other step one step on. `out` goes to the
 * backtrack that follows the top frame's return.
 */
export type Target = "guess" | "dead-end" | "solution" | "over" | "out" | "end";

export interface Playhead {
  step: number;
  finished: boolean;
}

/** A deterministic search with a playhead. Iterating it takes the remaining steps. */
export interface Search<V extends Eventful = View> extends Iterable<EventOf<V>> {
  /** Takes one step. Null once finished. */
  step(): EventOf<V> | null;
  /** Takes up to `steps` steps without building their events, and says how many it took. */
  advance(steps: number, budgetMs?: number): number;
  /** Goes one step back. False if the budget ran out: the same call resumes. */
  back(budgetMs?: number): boolean;
  /** Goes to a step, or to the end if that comes first. False if the budget ran out: the same call resumes. */
  seek(step: number, budgetMs?: number): boolean;
  /** Goes at least one step on, to the target or to the end. False if the budget ran out: the same call resumes. */
  runTo(target: Target, budgetMs?: number): boolean;
  /** Allows one more solution. A search that had ended at its limit is back on that solution's step. */
  keepSearching(): void;
  /** A copy of the state after the current step. */
  view(): V;
  /** Where the search is, without the cost of a view. */
  playhead(): Playhead;
  /** Releases the search's memory now. Harmless twice; a search that is just dropped is freed too. */
  free(): void;

  // The rest look at other steps without moving the playhead. When a budget runs out they answer null or
  // false, and the same call resumes.

  /** How much of the search has been walked so far. */
  extent(): Extent;
  /** Walks ahead as far as a step, to widen the extent. */
  explore(step: number, budgetMs?: number): boolean;
  /** The view at a step, or at the end if that comes first. */
  peek(step: number, budgetMs?: number): V | null;
  /** The `count` steps (at most 10,000) that follow step `after`, or as many as there are. */
  log(after: number, count: number, budgetMs?: number): EntryOf<V>[] | null;
  /** The tree between two steps of the extent, from about `samples` samples (at most 32,768). */
  outline(from: number, to: number, samples: number, budgetMs?: number): Outline | null;
  /** The steps of the first 100 solutions within the extent. */
  solutionSteps(): number[];
}
