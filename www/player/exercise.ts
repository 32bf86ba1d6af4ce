// Predict mode: holds the search before each decision, and judges the learner's move against the engine's.
import type { Entry, Placement, View } from "../core/index.js";
import type { Messages } from "../text/en.js";
import { type Attempt, type Decision, findMistake } from "./mistakes.js";
import type { Playback } from "./playback.js";
import type { Puzzle } from "./puzzle.js";

/** More steps than can lie between two decisions: a deduction for each of 256 cells, or 64 rejects. */
const LOOKAHEAD_STEPS = 300;

/** What the last answer or hint has to say. It holds until the search moves. */
interface Feedback {
  tone: "right" | "wrong" | "hint" | "skipped";
  /** What the board shows meanwhile. */
  view: View;
  say(text: Messages): string;
}

export class Exercise {
  readonly #playback: Playback;
  readonly #puzzle: Puzzle;
  readonly #strategy: string;
  readonly #onChange: () => void;
  /** The decision that follows a view; null at the end, which depends on the last step, `to`. */
  #posed: { view: View; to: number; decision: Decision | null } | null = null;
  #feedback: Feedback | null = null;
  #hasNeededHelp = false;
  /** The decisions made, and how many of them were right at the first try, without a hint. */
  score = { right: 0, total: 0 };

  constructor(playback: Playback, puzzle: Puzzle, strategy: string, onChange: () => void) {
    this.#playback = playback;
    this.#puzzle = puzzle;
    this.#strategy = strategy;
    this.#onChange = onChange;
  }

  get feedback(): Feedback | null {
    return this.#feedback;
  }

  get isOver(): boolean {
    return this.#posed?.decision === null;
  }

  /** Goes over the steps that need no decision, and poses the next one. Call it after every move. */
  settle(): void {
    const playback = this.#playback;
    if (playback.isBusy) return;
    if (playback.isPlaying) playback.pause();
    if (playback.view === this.#posed?.view && playback.range.to === this.#posed.to) return;

    const ahead = this.#stepsAhead();
    const index = ahead.findIndex(({ event }) => event.type === "guess" || event.type === "backtrack");
    const [lead, entry] = [index < 0 ? ahead : ahead.slice(0, index), ahead[index]];
    // A `choose` or a dead end would give the answer away, so the board stops short of them.
    const shown = lead.findLast(({ event }) => !entry || event.type === "deduce" || event.type === "solution");
    if (shown) void playback.seek(shown.step);
    const finding = lead.findLast(({ event }) => event.type === "choose" || event.type === "dead-end") ?? null;
    this.#posed = { view: playback.view, to: playback.range.to, decision: entry ? { entry, finding } : null };
    this.#feedback = null;
    this.#hasNeededHelp = false;
  }

  place(placement: Placement): void {
    const latest = this.#playback.view.path.at(-1)?.placement;
    // Picking up the latest queen is a way to say "backtrack".
    const isLifting = !placement.digit && latest?.row === placement.row && latest.col === placement.col;
    this.answer(isLifting ? "backtrack" : placement);
  }

  answer(attempt: Attempt): void {
    this.#withDecision((decision, view) => {
      const mistake = findMistake(attempt, decision, view, this.#puzzle, this.#strategy);
      if (mistake) this.#help({ tone: "wrong", ...mistake });
      else this.#make(decision, "right");
    });
  }

  /** Shows what the running call sees: its row or cell with the options left, or the dead end. */
  hint(): void {
    this.#withDecision(({ finding }, current) => {
      const view = (finding && this.#playback.search.peek(finding.step)) ?? current;
      this.#help({ tone: "hint", view, say: (text) => this.#puzzle.narrate(view, this.#strategy, text) });
    });
  }

  skip(): void {
    this.#hasNeededHelp = true;
    this.#withDecision((decision) => this.#make(decision, "skipped"));
  }

  restart(step = this.#playback.start): void {
    this.score = { right: 0, total: 0 };
    this.#posed = null;
    void this.#playback.seek(step);
  }

  #stepsAhead(): Entry[] {
    const { search, view, range } = this.#playback;
    return (search.log(view.step, Math.max(0, Math.min(LOOKAHEAD_STEPS, range.to - view.step))) ?? []) as Entry[];
  }

  #withDecision(act: (decision: Decision, view: View) => void): void {
    this.settle();
    if (this.#posed?.decision && !this.#playback.isBusy) act(this.#posed.decision, this.#posed.view);
    this.#onChange();
  }

  #help(feedback: Feedback): void {
    this.#hasNeededHelp = true;
    this.#feedback = feedback;
  }

  #make({ entry }: Decision, tone: Feedback["tone"]): void {
    const playback = this.#playback;
    const deductionsBefore = playback.view.stats.deductions;
    this.score = { right: this.score.right + (this.#hasNeededHelp ? 0 : 1), total: this.score.total + 1 };
    void playback.seek(entry.step);
    this.settle();
    const { view } = playback;
    const say = (text: Messages) => {
      const words = text.predict;
      const name = this.#puzzle.nameGuess(entry.event as Placement);
      const move = entry.event.type === "guess" ? words.guessed(name) : words.backtracked(name);
      return words.made(tone === "right", move, view.stats.deductions - deductionsBefore);
    };
    this.#feedback = { tone, view, say };
  }
}
