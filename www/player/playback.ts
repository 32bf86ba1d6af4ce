// Moves a search, or the two of a race, through time: playing, stepping and seeking, within a range of steps.
import type { Extent, Search, Target, View } from "../core/index.js";
import { type Slice, Slicer } from "../ui/slicer.js";
import { Clock } from "./clock.js";
import { Race, type Track } from "./race.js";

/** The steps that a figure plays. */
export interface Range {
  from: number;
  to: number;
  loop: boolean;
}

export const WHOLE_SEARCH: Range = { from: 0, to: Infinity, loop: false };

const FRAME_BUDGET_MS = 8;
/** How long a loop rests on its last step, and on its first. */
const LOOP_REST_MS = 1200;
/** Above this many steps a second, single steps cannot be followed. */
const FASTEST_READABLE = 10;

/** How far a search is walked in advance, to give the timeline and the tree their scale. */
const LOOKAHEAD_STEPS = 1_000_000;

export class Playback {
  /** The element's own search, and then its rival in a race. */
  readonly lanes: readonly [Search, ...Search[]];
  readonly #track: Track;
  readonly #onChange: () => void;
  readonly #clock = new Clock((steps) => this.#tick(steps));
  readonly #slicer = new Slicer();
  #lookahead: Slicer | null = null;
  #views: readonly View[];
  #furthest = 0;
  #isDisposed = false;
  #isPlaying = false;
  #isOnScreen = true;
  #goal = Infinity;
  range = WHOLE_SEARCH;

  constructor(search: Search, rival: Search | null, onChange: () => void) {
    this.lanes = rival ? [search, rival] : [search];
    this.#track = rival ? new Race(search, rival) : search;
    this.#views = this.lanes.map((lane) => lane.view());
    this.#onChange = onChange;
  }

  get search(): Search {
    return this.lanes[0];
  }

  /** One for each lane: the same object until that search moves. */
  get views(): readonly View[] {
    return this.#views;
  }

  /** The view that tells the time: in a race, that of a search that is still running, or that finished last. */
  get view(): View {
    return this.#views.reduce((lead, view) =>
      view.step > lead.step || (view.step === lead.step && !view.finished) ? view : lead,
    );
  }

  /** How much of the search is known, within the range. */
  get extent(): Extent {
    const extent = this.#track.extent();
    return extent.steps >= this.range.to ? { steps: this.range.to, complete: true } : extent;
  }

  /** The latest step that has been shown. */
  get furthest(): number {
    return this.#furthest;
  }

  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** Whether a long move is under way. */
  get isBusy(): boolean {
    return this.#slicer.isBusy;
  }

  /** The step that the playhead is on or, during a seek, is going to. */
  get destination(): number {
    return this.isBusy && this.#goal < Infinity ? this.#goal : this.view.step;
  }

  /** Whether steps pass too quickly to be shown one by one. */
  get isRushing(): boolean {
    return this.isBusy || (this.#isPlaying && this.#clock.speed > FASTEST_READABLE && !this.isAtEnd);
  }

  /** Where playing begins again. A first step without an end or a loop is only where the figure opens. */
  get start(): number {
    return this.range.loop || this.range.to < Infinity ? this.range.from : 0;
  }

  get isAtEnd(): boolean {
    return this.view.finished || this.view.step >= this.range.to;
  }

  set speed(stepsPerSecond: number) {
    this.#clock.speed = stepsPerSecond;
  }

  /** Off screen, a playing search waits. */
  set isOnScreen(isOnScreen: boolean) {
    if (isOnScreen === this.#isOnScreen) return;
    this.#isOnScreen = isOnScreen;
    this.#runClock();
  }

  /** Plays on, after any move that is under way; from the start if at the end. */
  play(): void {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    if (this.isAtEnd && !this.isBusy) this.#rewind(0);
    else this.#runClock();
    this.#onChange();
  }

  /** Also cancels a long move. */
  pause(): void {
    this.#isPlaying = false;
    this.#clock.stop();
    this.#slicer.cancel();
    this.#onChange();
  }

  step(): void {
    this.pause();
    if (!this.isAtEnd) this.#track.advance(1);
    this.#refresh();
  }

  back(): void {
    void this.seek(Math.max(0, this.view.step - 1));
  }

  /** Resolves on arrival, or when another move takes over. */
  async seek(step: number): Promise<void> {
    this.pause();
    await this.#travel(step, 0);
  }

  runTo(target: Target): void {
    this.pause();
    if (this.isAtEnd) return;
    let hasOvershot = false;
    void this.#move(Infinity, 0, (budgetMs) => {
      const [track, { to }] = [this.#track, this.range];
      if (hasOvershot) return track.seek(to, budgetMs);
      const hasArrived = track.runTo(target, budgetMs);
      hasOvershot = to < Infinity && this.lanes.some((lane) => lane.view().step > to);
      return hasOvershot ? track.seek(to, budgetMs) : hasArrived;
    });
  }

  /** Starts walking ahead in the background, unless that has been done. */
  lookAhead(): void {
    if (this.#lookahead) return;
    this.#lookahead = new Slicer();
    const explore = (budgetMs: number) => this.#track.explore(LOOKAHEAD_STEPS, budgetMs);
    void this.#lookahead.run(explore, (isDone) => isDone && this.#onChange());
  }

  keepSearching(): void {
    this.pause();
    this.#lookahead?.cancel();
    this.#lookahead = null;
    this.search.keepSearching();
    this.#refresh();
    this.play();
  }

  dispose(): void {
    this.pause();
    this.#lookahead?.cancel();
    this.#isDisposed = true;
    for (const lane of this.lanes) lane.free();
  }

  #travel(step: number, restMs: number): Promise<boolean> {
    const goal = Math.min(step, this.range.to);
    return this.#move(goal, restMs, (budgetMs) => this.#track.seek(goal, budgetMs));
  }

  #move(goal: number, restMs: number, slice: Slice): Promise<boolean> {
    this.#goal = goal;
    this.#clock.stop();
    return this.#slicer.run(slice, (isDone) => {
      this.#refresh();
      if (isDone) this.#runClock(restMs);
    });
  }

  /** Returns to the start, or to step 0 if there is no step to play from there. */
  #rewind(restMs: number): void {
    void this.#travel(this.start < this.view.step ? this.start : 0, restMs);
  }

  #runClock(delayMs = 0): void {
    if (this.#isPlaying && this.#isOnScreen && !this.isBusy) this.#clock.start(delayMs);
    else this.#clock.stop();
  }

  #tick(steps: number): void {
    if (this.isAtEnd && this.range.loop) {
      this.#rewind(LOOP_REST_MS / 2);
      return;
    }
    this.#track.advance(Math.max(0, Math.min(steps, this.range.to - this.view.step)), FRAME_BUDGET_MS);
    this.#refresh();
    if (!this.isAtEnd) return;
    if (this.range.loop) this.#runClock(LOOP_REST_MS);
    else this.pause();
  }

  #refresh(): void {
    this.#views = this.lanes.map((lane, index) => {
      const [view, before] = [lane.view(), this.#views[index]];
      return view.step === before?.step ? before : view;
    });
    this.#furthest = Math.max(this.#furthest, this.view.step);
    this.#onChange();
  }
}
