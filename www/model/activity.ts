// What the reader does with a search: watch it, predict it, or race it. Nothing else asks which of these is on.
import type { Placement } from "../core/index.js";
import type { Clock } from "./clock.js";
import type { Commands } from "./commands.js";
import type { Player } from "./player.js";
import type { Puzzle } from "./puzzle.js";
import type { Scene } from "./scene.js";
import type { Session } from "./session.js";
import type { Settings } from "./settings.js";
import type { SearchSpec } from "./spec.js";
import type { Track, Views } from "./track.js";

/** How an attempt in predict mode stands. */
export interface Result {
  /** How many decisions were right at the first try, without a hint. */
  score: number;
  /** How many have been made, skipped ones included. */
  decisions: number;
  /** How many had a hint. */
  hints: number;
  /** Whether none is left. */
  finished: boolean;
  /** Every move. As the attribute `answers`, it replays the attempt. */
  answers: string;
}

/** It lasts as long as its player. */
export interface Activity {
  commands: Commands;
  /** The scene of the player's views, or of those at another step. */
  scene(views: Views): Scene;
  /** If there is one, the board takes answers and no edits. `isRepeat` marks the second click of a double click. */
  answer?(placement: Placement, isRepeat: boolean): void;
  /** Called whenever the player has changed. */
  follow?(): void;
  result?(): Result;
  /** Forgets what the reader has done. */
  forget?(): void;
}

export interface ActivityKind {
  name: string;
  /** Of the kinds that suit a spec, the last in the script's list is on. */
  suits(spec: SearchSpec): boolean;
  /** The settings that switch to it. */
  settingsFor(spec: SearchSpec, puzzle: Puzzle): Partial<Settings>;
  /** Whether "Keep searching" is on offer. */
  canKeepSearching: boolean;
  /** The panels to show, given those that the author named, and the words of `layout`. */
  panels(named: readonly string[], puzzle: Puzzle, layout?: readonly string[]): readonly string[];
  /** Throws a `conflict` if givens clash. */
  open(spec: SearchSpec, puzzle: Puzzle, clock: Clock): Track;
  start(player: Player, spec: SearchSpec, session: Session): Activity;
}
