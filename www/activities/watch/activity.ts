// Watching: the reader moves freely through one search, and each step is told; by line, each line of its listing too.
import type { AnyView } from "../../core/index.js";
import type { Activity, ActivityKind } from "../../model/activity.js";
import { playingCommands } from "../../model/commands.js";
import { type Beat, linesOf } from "../../model/lines.js";
import type { Player } from "../../model/player.js";
import { plainScene, type Scene } from "../../model/scene.js";
import type { Session } from "../../model/session.js";
import type { SearchSpec } from "../../model/spec.js";
import { openSingle } from "../../model/track.js";
import { lineScene } from "./line-scene.js";

function watching(player: Player, { strategy }: SearchSpec, session: Session): Activity {
  const { puzzle } = session;
  /** The lines that led to the player's step, and the scenes of those that lead on to the next. */
  let behind: Beat[] | undefined;
  let ahead: Scene[] = [];
  let sources: unknown[] = [];

  // A neighbouring step is a short way from a checkpoint, so a peek at it needs no budget.
  function findLines(): void {
    const [{ figure }, [view], [search]] = [session, player.views, player.searches];
    const lines = !player.isRushing && linesOf(figure);
    [behind, ahead] = [undefined, []];
    if (lines && figure.settings["by-line"]) {
      const next = !player.isAtEnd && search?.peek(view.step + 1);
      const step = plainScene(puzzle, strategy, view);
      if (next) ahead = lines.between(view, next).map((beat) => lineScene(step, beat, lines, session));
    } else if (lines && session.panels.includes("code")) {
      const [shown, figureShown] = sources as [AnyView?, unknown?];
      const isNext = figureShown === figure && shown?.step === view.step - 1;
      const last = isNext ? shown : view.step > 0 && search?.peek(view.step - 1);
      if (last) behind = [...lines.between(last, view), lines.last(view)];
    }
  }

  return {
    commands: playingCommands(player, session),
    follow() {
      const wanted = [player.views[0], session.figure, player.isRushing];
      if (wanted.some((source, index) => source !== sources[index])) findLines();
      sources = wanted;
      player.linesAhead = ahead.length;
    },
    scene([view]) {
      const isShown = view === sources[0];
      const hasBoard = !session.figure.settings.layout.includes("panels");
      const invites = view.step === 0 && hasBoard && session.takesEdits && !puzzle.isFull(view);
      return (
        (isShown && ahead[player.line - 1]) || {
          ...plainScene(puzzle, strategy, view),
          beats: isShown ? behind : undefined,
          invitation: invites ? (text) => puzzle.words(text).invitation : undefined,
        }
      );
    },
  };
}

export const watch: ActivityKind = {
  name: "watch",
  suits: () => true,
  settingsFor: () => ({ mode: "watch", versus: null }),
  canKeepSearching: true,
  panels: (named) => named,
  open: openSingle,
  start: watching,
};
