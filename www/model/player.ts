// Runs one track through time: playing, stepping and seeking, within a range of steps.
import type { AnyView, Extent, Search, Target } from "../core/index.js";
import type { Clock } from "./clock.js";
import { Metronome } from "./metronome.js";
import { type Slice, Slicer } from "./slicer.js";
import { isName, type Landmarks, type Step } from "./steps.js";
import type { Track, Views } from "./track.js";

/** The steps that a figure plays. */
export interface Range {
  from: number;
  to: number;
  loop: boolean;
}

export const WHOLE_SEARCH: Range = { from: 0, to: Infinity, loop: false };

/** A first step without an end or a loop is only where a figure opens. */
export const isBounded = ({ to, loop }: Range): boolean => loop || to < Infinity;

const FRAME_BUDGET_MS = 8;
/** How long a loop rests on its last step, and on its first. */
const LOOP_REST_MS = 1200;
/** Above this many steps a second, single steps cannot be followed. */
const FASTEST_READABLE = 10;
/** How far a search is walked in advance, to give the timeline and the tree their scale. */
const LOOKAHEAD_STEPS = 1_000_000;

export class Player {
  /** Not to be asked once the player is disposed. */
  readonly landmarks: Landmarks;
  readonly #track: Track;
  readonly #clock: Clock;
  readonly #onChange: () => void;
  readonly #metronome: Metronome;
  readonly #travelling: Slicer;
  readonly #lookingAhead: Slicer;
  #hasLookedAhead = false;
  #views: Views;
  #extent: Extent;
  #furthest = 0;
  #isDisposed = false;
  #isPlaying = false;
  #isOnScreen = true;
  #goal: Step = Infinity;
  #range = WHOLE_SEARCH;
  #line = 0;
  #linesAhead = 0;

  constructor(track: Track, landmarks: Landmarks, clock: Clock, onChange: () => void) {
    this.landmarks = landmarks;
    this.#track = track;
    this.#clock = clock;
    this.#onChange = onChange;
    this.#metronome = new Metronome(clock, (steps) => this.#tick(steps));
    this.#travelling = new Slicer(clock);
    this.#lookingAhead = new Slicer(clock);
    this.#views = track.views();
    this.#extent = track.moves.extent();
  }

  /** For questions about other steps. None while givens clash, or once disposed. */
  get searches(): readonly Search<AnyView>[] {
    return this.#isDisposed ? [] : this.#track.searches;
  }

  /** One for each search: the same object until that search moves. */
  get views(): Views {
    return this.#views;
  }

  /** The clock's step: that of the search which has come furthest. */
  get step(): number {
    return Math.max(...this.#views.map(({ step }) => step));
  }

  /** How many lines of the listing have run since the step. */
  get line(): number {
    return Math.min(this.#line, this.#linesAhead);
  }

  /** How many lines to stop at before the next step. The activity keeps it up to date. */
  get linesAhead(): number {
    return this.#linesAhead;
  }

  set linesAhead(count: number) {
    this.#linesAhead = count;
    // During a seek, the line is one of the step to come.
    if (!this.isBusy) this.#line = this.line;
  }

  get range(): Range {
    return this.#range;
  }

  /** How much of the search is known, within the range. */
  get extent(): Extent {
    return this.#extent.steps >= this.#range.to ? { steps: this.#range.to, complete: true } : this.#extent;
  }

  /** The latest step that has been shown. */
  get furthest(): number {
    return this.#furthest;
  }

  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  get isBlocked(): boolean {
    return this.#track.searches.length === 0;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** Whether a long move is under way. */
  get isBusy(): boolean {
    return this.#travelling.isBusy;
  }

  get isMoving(): boolean {
    return this.#isPlaying || this.isBusy;
  }

  /** The step that the playhead is on or, during a seek, is going to: a name, if that has still to be found. */
  get goal(): Step {
    return this.isBusy && this.#goal !== Infinity ? this.#goal : this.step;
  }

  /** Whether steps pass too quickly to be shown one by one. */
  get isRushing(): boolean {
    const { speed, isResting } = this.#metronome;
    return this.isBusy || (this.#isPlaying && speed > FASTEST_READABLE && !isResting && !this.isAtEnd);
  }

  /** Where playing begins again. */
  get start(): number {
    return isBounded(this.#range) ? this.#range.from : 0;
  }

  get isAtEnd(): boolean {
    return this.isBlocked || this.#views.every(({ finished }) => finished) || this.step >= this.#range.to;
  }

  /** `speed` is in steps a second. Off screen, a playing search waits. */
  tune(range: Range, speed: number, isOnScreen: boolean): void {
    this.#range = range;
    this.#metronome.speed = speed;
    if (isOnScreen === this.#isOnScreen) return;
    this.#isOnScreen = isOnScreen;
    this.#keepTime();
  }

  /** Plays on, after any move that is under way; from the start if at the end. The first step waits `restMs`. */
  play(restMs = 0): void {
    if (this.#isPlaying || this.isBlocked) return;
    this.#isPlaying = true;
    if (this.isAtEnd && !this.isBusy) this.#rewind(0);
    else this.#keepTime(restMs);
    this.#onChange();
  }

  /** Also cancels a long move. */
  pause(): void {
    this.#halt();
    this.#onChange();
  }

  forward(): void {
    this.#halt();
    if (!this.isAtEnd) this.#advance(1);
    this.#refresh();
  }

  back(): void {
    if (this.line > 0 || this.step === 0) void this.seek(this.step, Math.max(0, this.line - 1));
    else void this.seek(this.step - 1, Infinity);
  }

  /** `line` counts the lines to run past that step. Resolves on arrival, or when another move takes over. */
  async seek(step: Step, line = 0): Promise<void> {
    this.#halt();
    await this.#travel(step, 0, line);
  }

  /** Gets as near to a step as it can at once, ahead of a `seek`. */
  hurryTo(step: Step, budgetMs: number): void {
    const [way, deadline] = [this.#wayTo(step), this.#clock.now() + budgetMs];
    while (!way(FRAME_BUDGET_MS) && this.#clock.now() < deadline);
  }

  runTo(target: Target): void {
    this.pause();
    if (this.isAtEnd) return;
    let hasOvershot = false;
    void this.#move(Infinity, 0, (budgetMs) => {
      const [{ moves }, { to }] = [this.#track, this.#range];
      if (hasOvershot) return moves.seek(to, budgetMs);
      const hasArrived = moves.runTo(target, budgetMs);
      hasOvershot = moves.playhead().step > to;
      return hasOvershot ? moves.seek(to, budgetMs) : hasArrived;
    });
  }

  /** Starts walking ahead in the background, unless that has been done. */
  lookAhead(): void {
    if (this.#hasLookedAhead) return;
    this.#hasLookedAhead = true;
    const explore = (budgetMs: number) => this.#track.moves.explore(LOOKAHEAD_STEPS, budgetMs);
    void this.#lookingAhead.run(explore, (isDone) => isDone && this.#refresh());
  }

  /** Allows one more solution, and plays on. */
  keepSearching(): void {
    this.#halt();
    this.#lookingAhead.cancel();
    this.#hasLookedAhead = false;
    this.#line = 0;
    for (const search of this.searches) search.keepSearching();
    this.#refresh();
    this.play();
  }

  dispose(): void {
    this.#halt();
    this.#lookingAhead.cancel();
    for (const search of this.searches) search.free();
    this.#isDisposed = true;
  }

  #halt(): void {
    this.#isPlaying = false;
    this.#metronome.stop();
    if (this.isBusy) this.#line = 0;
    this.#travelling.cancel();
  }

  #advance(steps: number, budgetMs?: number): void {
    this.#line = this.line < this.linesAhead ? this.line + 1 : 0;
    if (this.#line === 0) this.#track.moves.advance(steps, budgetMs);
  }

  #travel(step: Step, restMs: number, line = 0): Promise<boolean> {
    return this.#move(isName(step) ? step : Math.min(step, this.#range.to), restMs, this.#wayTo(step), line);
  }

  /** Towards a name, the search runs on until it has passed that step. If there is none, it comes back. */
  #wayTo(step: Step): Slice {
    const start = this.step;
    const goal = () => {
      const found = isName(step) ? (this.landmarks.find(step) ?? Infinity) : step;
      return Math.min(typeof found === "number" ? found : start, this.#range.to);
    };
    return (budgetMs) => {
      const aim = goal();
      const hasArrived = this.#track.moves.seek(aim, budgetMs);
      return aim === goal() ? hasArrived : this.#track.moves.seek(goal(), budgetMs);
    };
  }

  #move(goal: Step, restMs: number, slice: Slice, line = 0): Promise<boolean> {
    this.#line = line;
    this.#goal = goal;
    this.#metronome.stop();
    return this.#travelling.run(slice, (isDone) => {
      if (isDone) this.#keepTime(restMs);
      this.#refresh();
    });
  }

  /** Returns to the start, or to step 0 if there is no step to play from there. */
  #rewind(restMs: number): void {
    void this.#travel(this.start < this.step ? this.start : 0, restMs);
  }

  #keepTime(delayMs = 0): void {
    if (this.#isPlaying && this.#isOnScreen && !this.isBusy) this.#metronome.start(delayMs);
    else this.#metronome.stop();
  }

  #tick(steps: number): void {
    const { to, loop } = this.#range;
    if (this.isAtEnd && loop) {
      this.#rewind(LOOP_REST_MS / 2);
      return;
    }
    this.#advance(Math.max(0, Math.min(steps, to - this.step)), FRAME_BUDGET_MS);
    this.#refresh();
    if (!this.isAtEnd) return;
    if (loop) this.#keepTime(LOOP_REST_MS);
    else this.pause();
  }

  #refresh(): void {
    const viewOf = (before: AnyView, index: number) => {
      const search = this.#track.searches[index];
      return !search || search.playhead().step === before.step ? before : search.view();
    };
    this.#views = this.#views.map(viewOf) as unknown as Views;
    this.#extent = this.#track.moves.extent();
    this.#furthest = Math.max(this.#furthest, this.step);
    this.#onChange();
  }
}
