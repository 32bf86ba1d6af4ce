// Holds the search before each decision, and judges the learner's move against the engine's.
import type { AnyView, Placement } from "../../core/index.js";
import { InputError } from "../../model/errors.js";
import type { Player } from "../../model/player.js";
import type { Strategy } from "../../model/puzzle.js";
import type { Session } from "../../model/session.js";
import type { Messages } from "../../text/en.js";
import { Attempt, BACKTRACK, HINT, type Move, movesIn, SKIP } from "./attempt.js";
import { type Decision, questionAfter } from "./decision.js";
import { hintAt } from "./hint.js";
import { predictText } from "./messages.js";
import { findMistake, type Remark } from "./mistakes.js";

/** The longest that `answers` may hold up the page. Those of a person take milliseconds. */
const REPLAY_MS = 1500;

/** What the last answer or hint has to say. It holds until the search moves. */
export interface Feedback extends Remark {
  tone: "right" | "wrong" | "hint" | "skipped";
}

export class Exercise {
  feedback: Feedback | null = null;
  attempt!: Attempt;
  readonly #player: Player;
  readonly #session: Session;
  readonly #strategy: Strategy;
  /** The decision that follows a view; null at the end, which depends on the last step, `to`. */
  #posed: { view: AnyView; to: number; decision: Decision | null } | null = null;
  /** The figure's `answers`, as they were last read or written. */
  #answers = "";
  /** The last move of a replay, which is made again on the board for the sake of its feedback. */
  #lastMove: Move | null = null;

  constructor(player: Player, session: Session, strategy: Strategy) {
    this.#player = player;
    this.#session = session;
    this.#strategy = strategy;
    this.#startAfresh();
  }

  get isOver(): boolean {
    return this.#posed?.decision === null;
  }

  get isWaiting(): boolean {
    return Boolean(this.#posed?.decision) && !this.#player.isBusy;
  }

  /** Replays new `answers`, goes over the steps that need no decision, and poses the next one. */
  settle(): void {
    const player = this.#player;
    if (player.isBusy) return;
    if (player.isPlaying) player.pause();
    if (this.#session.figure.settings.answers !== this.#answers && !player.isBlocked) this.#replay();
    this.#pose();
    if (this.#lastMove && this.isWaiting) this.#respond(this.#lastMove);
  }

  /** Putting the latest guess down again picks it up, where a click does both: a way to say "backtrack". */
  place(placement: Placement, isRepeat: boolean): void {
    if (isRepeat) return;
    const latest = this.#player.views[0].path.at(-1)?.placement;
    const isLifting = this.#session.puzzle.liftsPieces && latest?.row === placement.row && latest.col === placement.col;
    this.move(isLifting ? BACKTRACK : this.attempt.guess(placement));
  }

  /** A double click's second half is no mistake: it counts only if it is a backtrack that is due. */
  move(move: Move, isRepeat = false): void {
    const { view, decision } = this.#posed ?? {};
    if (!view || !decision || !this.isWaiting || (isRepeat && decision.entry.event.type !== "backtrack")) return;
    this.attempt.add(move, view.step, decision.entry);
    this.#respond(move);
    this.#report();
  }

  forget(): void {
    this.#startAfresh();
    if (this.#answers) this.#report();
  }

  #startAfresh(): void {
    const { searches, views } = this.#player;
    this.attempt = new Attempt(searches[0], this.#session.puzzle, views[0].size);
    this.#posed = this.#lastMove = null;
  }

  #report(): void {
    this.#answers = this.attempt.answers;
    this.#session.keepAnswers(this.#answers);
  }

  #replay(): void {
    this.#startAfresh();
    const player = this.#player;
    const session = this.#session;
    const { attempt } = this;
    const deadline = session.clock.now() + REPLAY_MS;
    let shown = player.range.from;
    this.#answers = session.figure.settings.answers;
    for (const move of movesIn(this.#answers)) {
      const before = attempt.step;
      const leftMs = deadline - session.clock.now();
      if (leftMs < 0 || !attempt.replay(move, player.range.to, leftMs)) {
        session.remark(new InputError((text) => predictText(text).misfit));
        break;
      }
      [shown, this.#lastMove] = move[0] === "J" ? [attempt.step, null] : [before, move];
    }
    void player.seek(shown);
  }

  #pose(): void {
    const player = this.#player;
    const { to } = player.range;
    if (player.isBusy || (player.views[0] === this.#posed?.view && to === this.#posed.to)) return;
    const { step, decision } = questionAfter(player.searches[0], player.step, to);
    if (step > player.step) void player.seek(step);
    // Another last step leaves the question, and a hint that was paid for, as they are.
    if (!decision || !this.#posed?.decision || player.views[0] !== this.#posed.view) this.feedback = null;
    this.#posed = { view: player.views[0], to, decision };
  }

  /** Shows what a move at the posed decision brings. */
  #respond(move: Move): void {
    const { puzzle } = this.#session;
    const { view, decision } = this.#posed as { view: AnyView; decision: Decision };
    this.#lastMove = null;
    if (move === HINT) {
      const seen = (decision.finding && this.#player.searches[0]?.peek(decision.finding.step)) ?? view;
      this.feedback = { tone: "hint", ...hintAt(seen, puzzle, this.#strategy) };
      return;
    }
    const answer = move === BACKTRACK ? "backtrack" : move !== SKIP && this.attempt.placementOf(move);
    const mistake = answer && findMistake(answer, decision, view, puzzle, this.#strategy);
    if (mistake) this.feedback = { tone: "wrong", ...mistake };
    else this.#make(decision, answer ? "right" : "skipped");
  }

  #make({ entry }: Decision, tone: Feedback["tone"]): void {
    const player = this.#player;
    const deductionsBefore = player.views[0].stats.deductions;
    void player.seek(entry.step);
    this.#pose();
    const [view] = player.views;
    const say = (text: Messages) => {
      const words = predictText(text);
      const name = this.#session.puzzle.notation.guess(entry.event as Placement, text);
      const move = entry.event.type === "guess" ? words.guessed(name) : words.backtracked(name);
      return words.made(tone === "right", move, view.stats.deductions - deductionsBefore);
    };
    this.feedback = { tone, view, say };
  }
}
