// What the player needs from a puzzle. Search rules are not here: they exist only in the engine.

import type { BackstepError, EventOf, Placement, Search, Square, View } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { Pen } from "../draw/pen.js";
import type { Messages } from "../text/en.js";
import type { Inquiry } from "./inquiry.js";
import type { Listings } from "./listing.js";

/** The position that a search starts from: a board's cells in reading order, as in a view. */
export interface Givens {
  readonly size: number;
  readonly cells: readonly number[];
}

export function emptyGivens(size: number): Givens {
  return { size, cells: new Array<number>(size * size).fill(0) };
}

export function rowsOf({ size, cells }: Givens): number[][] {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** How long `solve` may hold up the page. */
export const SOLVE_BUDGET_MS = 200;

export type Attributes = Record<string, string>;

/** One picture of a board. */
export interface Scene<V extends View = View> {
  view: V;
  palette: Palette;
  /** The picture's width and height. */
  side: number;
  /** How far this step's movement has got, from 0 to 1. */
  progress: number;
  /** `full` shows this step's event. `calm` leaves it out, so that fast play does not flash. `thumbnail` also drops small print. */
  style: "full" | "calm" | "thumbnail";
  clashes: readonly Square[];
  /** Leaves out the marks that would tell a learner the next move. */
  keepsSecrets?: boolean;
}

/** The selected cell, through which a puzzle's input edits the board. */
export interface Cursor {
  /** Its index in reading order. */
  cell(): number;
  /** The selected cell's given; 0 for none. */
  value(): number;
  set(value: number): void;
  /** Moves in reading order, as far as the board allows. */
  move(cells: number): void;
  /** Ends editing. */
  leave(): void;
}

export interface Input {
  /** A click, a tap or Enter on the selected cell. */
  press?(): void;
  /** A key on the selected cell; true if it was used. */
  key(event: KeyboardEvent): boolean;
  /** Text from an input method. Like `key`, it may throw a `BackstepError`. */
  type?(text: string): void;
  /** On-screen keys, shown while a touch screen edits the board. */
  pad?: HTMLElement;
}

/** One of the puzzles in a file or a pasted text. */
export interface Found {
  attributes: Attributes;
  title?: string | undefined;
}

export interface Preset {
  name(text: Messages): string;
  attributes: Attributes;
}

/** A puzzle's part of the message table. */
export interface PuzzleMessages {
  title: string;
  board(size: number): string;
  /** How to edit the board, said at step 0. */
  invitation: string;
  /** How to answer in predict mode. */
  prompt: string;
  /** What can be pasted. */
  pasteHint: string;
  strategies: Record<string, { name: string; summary: string }>;
}

export interface Puzzle<V extends View = View> {
  /** As in the element's tag, after `backstep-`. */
  name: string;
  strategies: readonly string[];
  defaultStrategy: string;
  /** In steps a second. */
  defaultSpeed: number;
  /** The sizes on offer: a list, or the largest of a range from 1. */
  sizes: readonly number[] | number;
  presets: readonly Preset[];
  /** The position that the page shows when its link names none. */
  opening?: Attributes;
  /** Whether `www/lessons/` has a lesson of this name in every language, for the page to link to. */
  hasLesson?: boolean;
  /** Whether an empty board of every size is a puzzle, so that a race can plot guesses against size. */
  hasGrowth?: boolean;
  messages(text: Messages): PuzzleMessages;

  /** The attributes that set the position. */
  positionAttributes: readonly string[];
  /** Whether, with these attributes, the element's text sets the position. */
  readsContent?(attributes: Attributes): boolean;
  /** The position that those attributes and the element's text describe. Throws a `BackstepError`. */
  read(attributes: Attributes, content?: string): Givens;
  write(givens: Givens): Attributes;
  /** The puzzles in what the reader brought, each damaged one as its error; at least one. Throws a `BackstepError`. */
  gather(input: string | Uint8Array, current: Givens): (Found | BackstepError)[];
  /** A board as text to copy. */
  spell(board: Givens, layout: "line" | "grid"): string;
  /** A solution of givens that do not clash, if one is found at once. */
  solve(givens: Givens): { solved: Givens | null; isKnown: boolean };
  /** The position on a board of another size, as the reader typed it. Throws a `BackstepError`. */
  resize(givens: Givens, size: string): Givens;
  /** The position as options of the core API. */
  options(givens: Givens): object;

  open(givens: Givens, strategy: string, maxSolutions: number): Search<V>;
  /** The view at step 0, even of givens that clash. */
  preview(givens: Givens): V;
  /** For the `answers` panel: starts on givens that do not clash. `before` is its last inquiry, now freed. */
  inquire?(givens: Givens, before: Inquiry | null): Inquiry;
  /** The `reject` that a placement on an empty cell would meet; null if it is legal. */
  rejection(view: V, placement: Placement): EventOf<V> | null;

  draw(pen: Pen, scene: Scene<V>): void;
  /** How a guess is written everywhere. */
  nameGuess(guess: Placement): string;
  /** How the row or cell that a call works on is written. */
  nameSlot(row: number, col: number | null, text: Messages): string;
  nameOption(option: number): string;
  /** What ran out. */
  nameDeadEnd(event: EventOf<V> & { type: "dead-end" }, text: Messages): string;
  /** What the calls on the stack share or copy. */
  stackLesson?(view: V, text: Messages): string;
  /** If each call has its own copy of the board: the view of one call's copy. */
  copyOf?(view: V, depth: number): V;
  /** The puzzle's own counters. */
  readings?(view: V, strategy: string, text: Messages): [label: string, value: number][];
  /** One sentence on what this step did, and why. */
  narrate(view: V, strategy: string, text: Messages): string;
  /** For the `code` panel. */
  listings?: Listings<V>;
  /** What a screen reader says of a cell. */
  describeCell(view: V, cell: number, text: Messages): string;
  /** The keys that edit a cell, as the list of keys shows them. */
  entryKeys(size: number): string[];
  input(cursor: Cursor, size: number, text: Messages): Input;
}
