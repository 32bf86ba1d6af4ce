// What a figure needs from a puzzle. Its rules are not here: they exist only in the engine.

import type { AnyEntry, AnyView, EventOf, Fault, Pattern, Placement, Position } from "../core/index.js";
import type { PuzzleEngine } from "../core/puzzle-engine.js";
import type { Palette } from "../draw/palette.js";
import type { Pen } from "../draw/pen.js";
import type { Squares } from "../draw/squares.js";
import type { Names, Voice } from "../text/conventions.js";
import type { Messages } from "../text/en.js";
import type { Listings } from "./listing.js";
import type { BoardPicture } from "./scene.js";

export type Attributes = Record<string, string>;

/** The ideas by which a menu groups strategies. */
export const FAMILIES = ["undo", "prune", "order"] as const;
export type Family = (typeof FAMILIES)[number];

/** What a strategy may add to the one that it refines: backjumping, cheapest options first, or eliminations. */
export type Idea = "jump" | "cost" | "eliminate";

/** A row of a puzzle's table of strategies. The puzzle adds what its narration and listings need to know. */
export interface Strategy {
  name: string;
  /** Whether a call's options include those that the rules forbid, which it then rejects one by one. */
  triesAll: boolean;
  /** The rules by which it makes forced moves. */
  deduces?: readonly string[];
  /** By default `undo`. */
  family?: Family;
  /** The strategy to which it adds one idea, and so its rival in a race. */
  base?: string;
  idea?: Idea;
}

/** How a position is written. */
export interface Format {
  /** The attributes that set it. */
  attributes: readonly string[];
  /** Whether, with these attributes, the element's text sets it. */
  readsContent?(attributes: Attributes): boolean;
  /** Givens may clash. Throws a `BackstepError`. */
  read(attributes: Attributes, content?: string): Position;
  /** Whether `read` gave only a stand-in, which has no search, for a position that is still being made. */
  isAwaited?(position: Position): boolean;
  write(position: Position): Attributes;
  /** As options of the core API. */
  options(position: Position): object;
  /** As one line of text, and back. Throws a `BackstepError`. */
  spell(position: Position): string;
  readLine(line: string, current: Position): Position;
}

/** What a call works on: a row, or one cell. */
export interface Slot {
  row: number;
  col: number | null;
}

/** A move is one option in one slot. This says which, and how each is written everywhere. */
export interface Notation<V extends AnyView = AnyView> {
  moveOf(placement: Placement): { slot: Slot; option: number };
  placementOf(slot: Slot, option: number): Placement;
  /** The placement that gives a cell a value. */
  placementAt(row: number, col: number, value: number): Placement;
  names(text: Voice): Names;
  guess(placement: Placement, text: Voice): string;
  slot(slot: Slot, text: Messages): string;
  option(option: number, text: Voice): string;
  /** What ran out. */
  deadEnd(event: EventOf<V> & { type: "dead-end" }, text: Messages): string;
  /** The reason of an elimination, in a word or two. */
  pattern?(pattern: Pattern, text: Messages): string;
  /** What a line of the trace adds to a guess. */
  guessDetail?(entry: AnyEntry, text: Messages): string;
}

/** What a sentence on a line of a listing may name, each spelled as in the listing. */
export interface LineFacts {
  /** The running call of `solve`, and the one that it makes. */
  call: string;
  callee: string;
  slot: string;
  /** The loop's variable with its value, and the move that it stands for. */
  variable: string;
  move: string;
  /** The line's value, in words and as it is. */
  answer: string;
  value: boolean | undefined;
}

/** By the line's mark. */
export type LineWords = Record<string, (facts: LineFacts) => string>;

/** The words that every puzzle has. */
export interface PuzzleWords {
  title: string;
  board(size: number): string;
  /** How to edit the board, said at step 0. */
  invitation: string;
  /** How to answer in predict mode. */
  prompt: string;
  /** For menus and races, which the small scripts lack. */
  strategies?: Record<string, { name: string; textbook?: string; summary: string }>;
  /** For the lines that only its own listings have. */
  lines?: LineWords;
  /** Words an error of the engine's. It must do so for givens that clash, if their names are to follow `labels`. */
  fault?(fault: Fault, text: Voice): string | undefined;
}

/** A view in words. */
export interface Telling<V extends AnyView = AnyView, S extends Strategy = Strategy> {
  /** One sentence on what this step did, and why. */
  step(view: V, strategy: S, text: Messages): string;
  /** What a screen reader says of a cell. */
  cell(view: V, cell: number, text: Messages): string;
  /** What the calls on the stack share or copy. */
  stack?(view: V, text: Messages): string;
  /** Whether rejections happen unseen, as in someone's own program, and so cannot be counted. */
  missesRejections?: boolean;
  /** The puzzle's own counters. */
  counters?(view: V, strategy: S, text: Messages): [label: string, value: number][];
}

/** The selected cell, through which a puzzle's input edits the board. */
export interface Cursor {
  /** Its index in reading order. */
  cell(): number;
  /** The selected cell's given; 0 for none. */
  value(): number;
  set(value: number): void;
  /** Moves in reading order, as far as the board allows. It stays put while the board takes answers. */
  move(cells: number): void;
  /** Ends editing. */
  leave(): void;
  isAnswering(): boolean;
  /** Runs an action that may throw a `BackstepError`, and shows that. */
  guard(action: () => void): void;
}

export interface Input {
  /** A click, a tap or Enter on the selected cell. */
  press?(): void;
  /** The reader has put the cursor on a cell, with the pointer or the arrows. */
  pick?(): void;
  /** A key on the selected cell; true if it was used. It may throw a `BackstepError`. */
  key(event: KeyboardEvent): boolean;
  /** On-screen keys, shown while a touch screen edits the board. */
  pad?: HTMLElement;
}

/** An entry of the legend, and how to draw it on a board of one square. */
export type Mark = [label: string, draw: (square: Squares, palette: Palette) => void];

export interface Puzzle<V extends AnyView = AnyView, S extends Strategy = Strategy> {
  /** As in the element's tag, after `backstep-`. */
  name: string;
  engine: PuzzleEngine<V>;
  strategies: readonly S[];
  defaultStrategy: string;
  /** In steps a second. */
  defaultSpeed: number;
  /** Whether an empty board of every size is a puzzle, so that a race can plot guesses against size. */
  growsWithSize?: boolean;
  format: Format;
  notation: Notation<V>;
  words(text: Messages): PuzzleWords;
  telling: Telling<V, S>;
  /** Whether the givens fill the board, and leave the search nothing to do. */
  isFull(view: V): boolean;
  draw(pen: Pen, picture: BoardPicture<V>): void;
  /** The marks that these strategies can make on a position, and `false` for each other. */
  legend?(strategies: readonly S[], position: Position, text: Messages): (Mark | false)[];
  /** The keys that edit a cell, as the list of keys shows them. */
  entryKeys(size: number): string[];
  /** `rows` hold the cells, and are made anew with each input. */
  input(cursor: Cursor, rows: readonly HTMLElement[], text: Messages): Input;
  /** Whether the click that puts a piece down also picks it up. */
  liftsPieces?: boolean;
  /** A view or an event of a search by column, as on screen. Without it, the puzzle has no `by`. */
  mirror?<Data>(data: Data, size: number): Data;
  /** Each cell's digit or candidates, as plain text. */
  spellCandidates?(view: V): string;
  /** CSS for what only this puzzle puts on screen. */
  styles?: string;
  /** For the `code` panel. */
  listings?: Listings<S>;
}

/** The row of a strategy that the puzzle has. */
export function strategyOf({ strategies }: Puzzle, name: string): Strategy {
  return strategies.find((strategy) => strategy.name === name) as Strategy;
}

export function strategyTitle(puzzle: Puzzle, name: string, text: Messages): string {
  return puzzle.words(text).strategies?.[name]?.name ?? name;
}

/** With its textbook name beside ours, as wherever one is chosen. */
export function strategyLabel(puzzle: Puzzle, name: string, text: Messages): string {
  const textbook = puzzle.words(text).strategies?.[name]?.textbook;
  return strategyTitle(puzzle, name, text) + (textbook ? ` · ${textbook}` : "");
}
