// Holds the search before each decision, and judges the learner's move against the engine's.
import type { AnyEntry, AnyView, Placement } from "../../core/index.js";
import type { Player } from "../../model/player.js";
import type { Puzzle, Strategy } from "../../model/puzzle.js";
import type { Messages } from "../../text/en.js";
import { hintAt } from "./hint.js";
import { predictText } from "./messages.js";
import { type Attempt, type Decision, findMistake, type Remark } from "./mistakes.js";

/** More steps than can lie between two decisions: a deduction for each of 256 cells, or 64 rejects. */
const LOOKAHEAD_STEPS = 300;

/** What the last answer or hint has to say. It holds until the search moves. */
export interface Feedback extends Remark {
  tone: "right" | "wrong" | "hint" | "skipped";
}

export class Exercise {
  readonly #player: Player;
  readonly #puzzle: Puzzle;
  readonly #strategy: Strategy;
  readonly #onChange: () => void;
  /** The decision that follows a view; null at the end, which depends on the last step, `to`. */
  #posed: { view: AnyView; to: number; decision: Decision | null } | null = null;
  #feedback: Feedback | null = null;
  /** The steps of the decisions that were made, and of those that needed help first. Each counts once, however often it is met. */
  readonly #made = new Set<number>();
  readonly #helped = new Set<number>();

  constructor(player: Player, puzzle: Puzzle, strategy: Strategy, onChange: () => void) {
    this.#player = player;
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

  get isWaiting(): boolean {
    return Boolean(this.#posed?.decision) && !this.#player.isBusy;
  }

  /** The decisions made, and how many of them were right at the first try, without a hint. */
  get score(): { right: number; total: number } {
    return { right: [...this.#made].filter((step) => !this.#helped.has(step)).length, total: this.#made.size };
  }

  /** Goes over the steps that need no decision, and poses the next one. */
  settle(): void {
    const player = this.#player;
    if (player.isBusy) return;
    if (player.isPlaying) player.pause();
    if (player.views[0] === this.#posed?.view && player.range.to === this.#posed.to) return;

    const ahead = this.#stepsAhead();
    const index = ahead.findIndex(({ event }) => event.type === "guess" || event.type === "backtrack");
    const [lead, entry] = [index < 0 ? ahead : ahead.slice(0, index), ahead[index]];
    // A `choose` or a dead end would give the answer away, so the board stops short of them.
    const shown = lead.findLast(({ event }) => !entry || event.type === "deduce" || event.type === "solution");
    if (shown) void player.seek(shown.step);
    const finding = lead.findLast(({ event }) => event.type === "choose" || event.type === "dead-end") ?? null;
    this.#posed = { view: player.views[0], to: player.range.to, decision: entry ? { entry, finding } : null };
    this.#feedback = null;
  }

  /** Putting the latest guess down again picks it up, where a click does both: a way to say "backtrack". */
  place(placement: Placement, isRepeat: boolean): void {
    if (isRepeat) return;
    const latest = this.#player.views[0].path.at(-1)?.placement;
    const isLifting = this.#puzzle.liftsPieces && latest?.row === placement.row && latest.col === placement.col;
    this.answer(isLifting ? "backtrack" : placement);
  }

  /** A double click's second half is no mistake: it counts only if it is right. */
  answer(attempt: Attempt, isRepeat = false): void {
    this.#withDecision((decision, view) => {
      const mistake = findMistake(attempt, decision, view, this.#puzzle, this.#strategy);
      if (!mistake) this.#make(decision, "right");
      else if (!isRepeat) this.#help(decision, { tone: "wrong", ...mistake });
    });
  }

  hint(): void {
    this.#withDecision((decision, current) => {
      const view = (decision.finding && this.#player.searches[0]?.peek(decision.finding.step)) ?? current;
      this.#help(decision, { tone: "hint", ...hintAt(view, this.#puzzle, this.#strategy) });
    });
  }

  skip(): void {
    this.#withDecision((decision) => {
      this.#help(decision, null);
      this.#make(decision, "skipped");
    });
  }

  keepScoreOf(before: Exercise): void {
    for (const step of before.#made) this.#made.add(step);
    for (const step of before.#helped) this.#helped.add(step);
  }

  forget(): void {
    this.#made.clear();
    this.#helped.clear();
    this.#posed = null;
  }

  #stepsAhead(): AnyEntry[] {
    const { searches, step, range } = this.#player;
    return searches[0]?.log(step, Math.max(0, Math.min(LOOKAHEAD_STEPS, range.to - step))) ?? [];
  }

  #withDecision(act: (decision: Decision, view: AnyView) => void): void {
    if (this.#posed?.decision && this.isWaiting) act(this.#posed.decision, this.#posed.view);
    this.#onChange();
  }

  #help({ entry }: Decision, feedback: Feedback | null): void {
    if (!this.#made.has(entry.step)) this.#helped.add(entry.step);
    this.#feedback = feedback;
  }

  /** The player's move comes back as a `settle`, which poses the next decision. */
  #make({ entry }: Decision, tone: Feedback["tone"]): void {
    const player = this.#player;
    const deductionsBefore = player.views[0].stats.deductions;
    this.#made.add(entry.step);
    void player.seek(entry.step);
    const [view] = player.views;
    const say = (text: Messages) => {
      const words = predictText(text);
      const name = this.#puzzle.notation.guess(entry.event as Placement, text);
      const move = entry.event.type === "guess" ? words.guessed(name) : words.backtracked(name);
      return words.made(tone === "right", move, view.stats.deductions - deductionsBefore);
    };
    this.#feedback = { tone, view, say };
  }
}
