// Predicting: the search waits before each guess and each backtrack, and the learner makes that move.
import type { AnyView } from "../../core/index.js";
import type { Activity, ActivityKind, Result } from "../../model/activity.js";
import { type Commands, command, PLAY_KEYS, RESET_KEYS } from "../../model/commands.js";
import type { Saying } from "../../model/errors.js";
import { linesOf } from "../../model/lines.js";
import type { Player } from "../../model/player.js";
import { strategyOf } from "../../model/puzzle.js";
import { plainScene, type Scene, withBoards } from "../../model/scene.js";
import type { Session } from "../../model/session.js";
import { PANEL_NAMES } from "../../model/settings.js";
import type { SearchSpec } from "../../model/spec.js";
import { openSingle, type Views } from "../../model/track.js";
import { BACKTRACK, HINT, SKIP } from "./attempt.js";
import { Exercise } from "./exercise.js";
import { withoutOptions } from "./hint.js";
import { predictText } from "./messages.js";

/** The colours that right and wrong have everywhere else. */
const TONES = { right: "solution", wrong: "dead-end", hint: "guess", skipped: "guess" };

export class Predicting implements Activity {
  readonly exercise: Exercise;
  readonly commands: Commands;
  readonly #player: Player;
  readonly #session: Session;
  readonly #strategy: string;

  constructor(player: Player, { strategy }: SearchSpec, session: Session) {
    const exercise = new Exercise(player, session, strategyOf(session.puzzle, strategy));
    const isWaiting = () => exercise.isWaiting;
    const restart = () => {
      exercise.forget();
      void player.seek(player.start);
    };
    this.exercise = exercise;
    this.#player = player;
    this.#session = session;
    this.#strategy = strategy;
    this.commands = {
      backtrack: command(["Backspace", "Delete"], (isRepeat) => exercise.move(BACKTRACK, isRepeat), isWaiting),
      hint: command(["H"], () => exercise.move(HINT), isWaiting),
      skip: command(["S", "]"], (isRepeat) => isRepeat || exercise.move(SKIP), isWaiting),
      reset: command(RESET_KEYS, restart, () => !player.isBlocked),
      // The way to a far first step can be long.
      pause: command(
        PLAY_KEYS,
        () => player.pause(),
        () => player.isBusy,
      ),
    };
  }

  answer: Exercise["place"] = (placement, isRepeat) => this.exercise.place(placement, isRepeat);

  follow(): void {
    this.exercise.settle();
  }

  result(): Result {
    const { attempt, isOver } = this.exercise;
    const { score, decisions, hints, answers } = attempt;
    // Looking back at an earlier step does not reopen it.
    const finished = !this.#player.isBlocked && (isOver || !attempt.due(this.#player.range.to));
    return { score, decisions, hints, finished, answers };
  }

  forget(): void {
    this.exercise.forget();
  }

  scene([view]: Views): Scene {
    const horizon = this.#player.step;
    const plainOf = (seen: AnyView) => ({
      ...plainScene(this.#session.puzzle, this.#strategy, seen),
      beats: this.#beatsOf(seen),
      horizon,
    });
    if (view.step !== horizon) return withBoards(plainOf(view), { keepsSecrets: true });
    const { feedback, isOver } = this.exercise;
    const keepsSecrets = feedback?.tone !== "hint";
    // The tree and the stack would show the next move too.
    const plain = plainOf(keepsSecrets && !isOver ? withoutOptions(view) : view);
    return {
      ...withBoards(plain, { view: feedback?.view ?? view, keepsSecrets }),
      sentence: this.#sentence(plain.sentence, view.event?.type === "solution"),
      tone: feedback && TONES[feedback.tone],
    };
  }

  /** Where a set of guesses to blame comes back, the listing waits: its next line would tell whether the search jumps. */
  #beatsOf(view: AnyView): Scene["beats"] {
    const last = view.event?.type === "backtrack" && view.event.culprits && linesOf(this.#session.figure)?.last(view);
    return last ? [{ ...last, mark: "answer" }] : undefined;
  }

  #sentence(narration: Saying, isOnSolution: boolean): Saying {
    const { feedback, isOver, attempt } = this.exercise;
    return (text) => {
      const words = predictText(text);
      if (isOver)
        return attempt.decisions > 0
          ? text.sentences(narration(text), words.result(attempt.score, attempt.decisions))
          : narration(text);
      if (!feedback)
        return isOnSolution ? text.sentences(narration(text), words.next) : this.#session.puzzle.words(text).prompt;
      const hasMoved = feedback.tone === "right" || feedback.tone === "skipped";
      return hasMoved ? text.sentences(feedback.say(text), words.next) : feedback.say(text);
    };
  }
}

export const predict: ActivityKind = {
  name: "predict",
  suits: ({ mode }) => mode === "predict",
  settingsFor: () => ({ mode: "predict", versus: null }),
  canKeepSearching: true,
  panels(named) {
    // The answers would spoil it, so they show only if they are named, and not for `all`.
    const unspoilt = named.length === PANEL_NAMES.length ? named.filter((name) => name !== "answers") : named;
    return [...new Set([...unspoilt, "controls", "narration"])];
  },
  open: openSingle,
  start: (player, spec, session) => new Predicting(player, spec, session),
};
