// What a puzzle adds in the whole script: examples, sizes, files and answers.
import type { AnyView, BackstepError, Position } from "../core/index.js";
import type { Attributes, Puzzle, Strategy } from "../model/puzzle.js";
import type { Session } from "../model/session.js";
import type { Messages } from "../text/en.js";
import type { HintStage } from "./answers/hinting.js";
import type { Inquiry } from "./answers/inquiry.js";

/** How long `solve` may hold up the page. */
export const SOLVE_BUDGET_MS = 200;

export interface Preset {
  name(text: Messages): string;
  /** Those of its position and, if it is there to show one, its `strategy`. */
  attributes: Attributes;
}

/** One of the puzzles in a file or a pasted text. */
export interface Found {
  position: Position;
  title?: string | undefined;
  /** The text's own symbols and those that the board shows for them, where they differ. */
  symbols?: [own: string, shown: string] | undefined;
}

/** The puzzles of a text, each damaged one as its error. */
export interface Collection {
  count: number;
  damaged: number;
  firstGood: number | null;
  firstError: BackstepError | null;
  at(index: number): Found | BackstepError;
}

/** The reading of a text, in slices. Each method may throw a `BackstepError`. */
export interface Gathering {
  /** Works for about `budgetMs`, and says whether all is read. */
  run(budgetMs: number): boolean;
  /** From 0 to 1. */
  progress(): number;
  result(): Collection;
  free(): void;
}

/** For a text that holds one puzzle, and is read at once. */
export function gathered(position: Position): Gathering {
  const collection = { count: 1, damaged: 0, firstGood: 0, firstError: null, at: () => ({ position }) };
  return { run: () => true, progress: () => 1, result: () => collection, free() {} };
}

export interface WholePuzzle<V extends AnyView = AnyView, S extends Strategy = Strategy> extends Puzzle<V, S> {
  /** The sizes on offer: a list, or the largest of a range from 1. */
  sizes: readonly number[] | number;
  /** The position on a board of one of those sizes, with the givens that fit it. */
  resize(position: Position, size: number): Position;
  presets: readonly Preset[];
  /** The position that the page shows when its link names none. */
  opening?: Attributes;
  /** Whether `www/lessons/` has a lesson of this name in every language, for the page to link to. */
  hasLesson?: boolean;
  /** Whether people type in puzzles of their own, so that even the page's calm view has the answers. */
  wantsVerdict?: boolean;
  /** The script in `dist/` that has this puzzle alone, for embed code to name. */
  smallScript?: string;
  /** What can be pasted. */
  pasteHint(text: Messages): string;
  /** Throws a `BackstepError`. */
  gather(text: string, current: Position): Gathering;
  spellGrid(position: Position): string;
  /** A solution of givens that do not clash, if one is found at once. */
  solve(position: Position): { solved: Position | null; isKnown: boolean };
  /** For the `answers` panel: starts on givens that do not clash. */
  inquire?(position: Position): Inquiry;
  /** For that panel's Hint, on givens that do not clash: at least one stage. */
  hints?(position: Position): HintStage[];
}

/** The workbench is only ever put together with whole puzzles. */
export const wholePuzzleOf = ({ puzzle }: Session): WholePuzzle => puzzle as WholePuzzle;
