// One search of a figure, opened: its player and its activity. It is replaced when the spec changes.
import type { BackstepError } from "../core/index.js";
import type { Activity, ActivityKind } from "./activity.js";
import { clashingPairs, clashOf } from "./clashes.js";
import { attempt } from "./errors.js";
import { Player } from "./player.js";
import type { Session } from "./session.js";
import type { SearchSpec } from "./spec.js";
import { Landmarks, obstacleTo } from "./steps.js";
import { blockedTrack, type Track } from "./track.js";

export interface Run {
  spec: SearchSpec;
  kind: ActivityKind;
  player: Player;
  activity: Activity;
  /** Givens that clash leave the player with a board and no search. */
  clash: BackstepError | null;
  /** The same clash, pair by pair. */
  clashes: readonly BackstepError[];
}

export function openRun(session: Session, kinds: readonly ActivityKind[], onChange: () => void): Run {
  const { puzzle, clock } = session;
  const { spec, position } = session.figure;
  const kind = kinds.findLast((each) => each.suits(spec)) as ActivityKind;
  let track: Track | undefined;
  const error = attempt(() => {
    if (!puzzle.format.isAwaited?.(position)) track = kind.open(spec, puzzle, clock);
  });
  const clash = error && (clashOf(session.figure) ?? error);
  track ??= blockedTrack(puzzle.engine.preview(spec.position));
  // "Keep searching" raises the limit of a run that goes on.
  const landmarks = new Landmarks(track.searches, (name) => obstacleTo(name, session.figure));
  const player = new Player(track, landmarks, clock, onChange);
  const clashes = clash ? clashingPairs(session.figure, clash) : [];
  return { spec, kind, player, activity: kind.start(player, spec, session), clash, clashes };
}
