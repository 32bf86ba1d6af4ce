// All that a figure shows at one moment. The screen and every export draw from it, so they cannot differ.

import type { AnyView, Square } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { Pen } from "../draw/pen.js";
import { Squares } from "../draw/squares.js";
import { type Conventions, turned, USUAL } from "../text/conventions.js";
import type { Messages } from "../text/en.js";
import type { Saying } from "./errors.js";
import { NO_SQUARES } from "./highlight.js";
import type { Beat } from "./lines.js";
import type { Player } from "./player.js";
import type { Note } from "./prose.js";
import { type Puzzle, strategyOf } from "./puzzle.js";

/** What an answer puts on a board. */
export interface Annotation {
  /** A board to show in place of the search's, and the sentence that goes with it. */
  view?: AnyView;
  sentence?: Saying;
  /** That sentence's; by default a solution's. */
  tone?: Scene["tone"];
  /** Goes on the squares, under the pieces and the step's marks, where the puzzle's picture has such a layer. */
  underlay?(squares: Squares, palette: Palette): void;
  draw?(squares: Squares, palette: Palette): void;
  /** What a screen reader adds to a cell. */
  describe?(cell: number, text: Messages): string | null;
}

export interface BoardScene<V extends AnyView = AnyView> {
  view: V;
  /** `full` shows this step's event. `calm` leaves it out, so that fast play does not flash. `thumbnail` also drops small print. */
  style: "full" | "calm" | "thumbnail";
  clashes: readonly Square[];
  /** The squares that the author points at, as on screen. */
  highlight?: readonly Square[];
  /** Leaves out the marks that would tell a learner the next move. */
  keepsSecrets: boolean;
  annotation: Annotation | null;
  conventions: Conventions;
}

/** One drawing of a board. */
export interface BoardPicture<V extends AnyView = AnyView> extends BoardScene<V> {
  palette: Palette;
  /** The picture's width and height. */
  side: number;
  /** How far this step's movement has got, from 0 to 1. */
  progress: number;
}

/** One search of a figure. */
export interface Lane {
  strategy: string;
  /** The search's own, for its tree, stack and counts. The board may show another. */
  view: AnyView;
  board: BoardScene;
}

export interface Scene {
  /** The clock's. */
  step: number;
  lanes: readonly [Lane, ...Lane[]];
  sentence: Saying;
  /** The author's note on this step. Its text is the sentence, unless the reader has a question to answer. */
  note?: Note | undefined;
  /** What the reader may do now. It follows the sentence on screen, and means nothing in an export. */
  invitation?: Saying | undefined;
  /** The type of event whose colour the sentence takes. */
  tone: string | null;
  /** The lines of the listing that have just run, the running one last. Without them it is the step's last line. */
  beats?: readonly Beat[] | undefined;
  /** The last step that the reader may see or go to. */
  horizon: number;
}

export function boardOf(view: AnyView, style: BoardScene["style"] = "full"): BoardScene {
  return { view, style, clashes: NO_SQUARES, keepsSecrets: false, annotation: null, conventions: USUAL };
}

export const laneOf = (strategy: string, view: AnyView): Lane => ({ strategy, view, board: boardOf(view) });

/** A search that ends on a solution keeps that solution's colour. */
export function toneOf({ event, stats }: AnyView): string | null {
  return event?.type === "finished" && stats.solutions > 0 ? "solution" : (event?.type ?? null);
}

/** One search, told step by step. */
export function plainScene(puzzle: Puzzle, strategy: string, view: AnyView): Scene {
  return {
    step: view.step,
    lanes: [laneOf(strategy, view)],
    sentence: (text) => puzzle.telling.step(view, strategyOf(puzzle, strategy), text),
    tone: toneOf(view),
    horizon: Infinity,
  };
}

export function withBoards(scene: Scene, changes: Partial<BoardScene>, isSpared?: (lane: Lane) => boolean): Scene {
  const lanes = scene.lanes.map((lane) =>
    isSpared?.(lane) ? lane : { ...lane, board: { ...lane.board, ...changes } },
  );
  return { ...scene, lanes: lanes as [Lane, ...Lane[]] };
}

/** `cells` are as on screen. */
export function blocked(scene: Scene, cells: readonly Square[]): Scene {
  const clashes = cells.map((cell) => turned(cell, scene.lanes[0].board.conventions));
  const sentence: Saying = (text) => text.narration.blocked;
  return { ...withBoards(scene, { clashes }), sentence, invitation: undefined, tone: null };
}

/** While steps pass too quickly to be told. A search that has won a race stands still, and is drawn so. */
export function rushing(scene: Scene, { isBusy }: Player): Scene {
  const sentence: Saying = (text) => (isBusy ? text.narration.travelling(scene.step) : text.narration.rushing);
  const calmed = withBoards(scene, { style: "calm", annotation: null }, ({ view }) => view.finished);
  return { ...calmed, sentence, note: undefined, invitation: undefined, tone: null };
}

/** Takes the search's rows and columns, and draws them where the conventions put them. */
export function squaresOf(pen: Pen, { view, side, style, conventions }: BoardPicture): Squares {
  return new Squares(
    pen,
    view.size,
    side,
    style !== "thumbnail" && conventions.labels !== "none",
    conventions.by !== "row",
  );
}

export function drawBoard(pen: Pen, puzzle: Puzzle, picture: BoardPicture): void {
  puzzle.draw(pen, picture);
  picture.annotation?.draw?.(squaresOf(pen, picture), picture.palette);
}
