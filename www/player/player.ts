// The model behind one element: a position, its settings, and the search that they define. No DOM.
import type { BackstepError, Square, View } from "../core/index.js";
import { Edits } from "./edits.js";
import { attempt } from "./errors.js";
import { Exercise } from "./exercise.js";
import type { Annotation } from "./inquiry.js";
import { Playback, WHOLE_SEARCH } from "./playback.js";
import { type Attributes, emptyGivens, type Givens, type Puzzle } from "./puzzle.js";
import { activityOf, defaultSettings, type SettingName, type Settings } from "./settings.js";
import { Shelf } from "./shelf.js";

export interface PlayerListener {
  /** Anything that is shown may have changed. */
  changed(): void;
  /** The reader changed the position. */
  edited(): void;
  /** The reader went back to the author's figure. */
  restored(): void;
  failed(error: BackstepError): void;
}

/** What the position gives: a search or, if givens clash, only a picture. */
type Run =
  | { playback: Playback; exercise: Exercise | null; clash: null }
  | { playback: null; exercise: null; clash: BackstepError; view: View };

/** The source of errors in what the reader does, as against those in an attribute. */
const READER = "reader";
/** The source of errors in the attributes that set the position. */
export const POSITION = "position";

export class Player {
  readonly shelf: Shelf = new Shelf(this);
  readonly #listener: PlayerListener;
  /** As the attributes have them; `settings` adds the reader's choices. */
  #authored: Settings;
  #settings: Settings;
  #edits: Edits;
  readonly #errors = new Map<string, BackstepError>();
  /** Null while released; opened again, at `#resumeAt`, when next needed. */
  #run: Run | null = null;
  #resumeAt = 0;
  #isOnScreen = true;
  #annotation: Annotation | null = null;
  /** How much of the solution limit is due to "Keep searching". */
  #extraSolutions = 0;

  constructor(
    readonly puzzle: Puzzle,
    listener: PlayerListener,
  ) {
    this.#listener = listener;
    this.#authored = this.#settings = defaultSettings(puzzle);
    this.#edits = new Edits(puzzle.read({}));
  }

  get settings(): Readonly<Settings> {
    return this.#settings;
  }

  get edits(): Pick<Edits, "isEdited" | "canUndo"> {
    return this.#edits;
  }

  get givens(): Givens {
    return this.#edits.current;
  }

  /** Null while givens clash. */
  get playback(): Playback | null {
    return this.#open().playback;
  }

  /** In predict mode, unless givens clash. */
  get exercise(): Exercise | null {
    return this.#open().exercise;
  }

  /** The same object until the board changes. */
  get view(): View {
    const run = this.#open();
    return run.playback ? (run.playback.views[0] as View) : run.view;
  }

  /** What an answer adds to the board. Once the search has begun, the board is the search's alone. */
  get annotation(): Annotation | null {
    return this.view.step === 0 ? this.#annotation : null;
  }

  /** The view to draw: the search's, unless an answer or an exercise has another to show. */
  get boardView(): View {
    return this.exercise?.feedback?.view ?? this.annotation?.view ?? this.view;
  }

  get clashes(): readonly Square[] {
    return this.#open().clash?.cells ?? [];
  }

  get errors(): BackstepError[] {
    const { clash } = this.#open();
    const errors = [...this.#errors].filter(([source]) => !this.#isOverruled(source)).map(([, error]) => error);
    return clash ? [...errors, clash] : errors;
  }

  /** Whether `restore` has something to bring back: the position or, in a fixed figure, its one chosen step. */
  get canRestore(): boolean {
    const { readonly, at, autoplay, mode } = this.#settings;
    const isStill = readonly && at > 0 && !autoplay && mode === "watch";
    return (
      this.#edits.isEdited ||
      (isStill && !this.playback?.isBusy && this.playback?.view.step !== Math.min(at, this.playback?.extent.steps ?? 0))
    );
  }

  /** What was wrong with the reader's latest input, if anything. */
  get refusal(): BackstepError | undefined {
    return this.#errors.get(READER);
  }

  /** Whether the search is on the last solution that its limit allows, or has stopped there. */
  get isAtLimit(): boolean {
    return activityOf(this.#settings) !== "race" && this.view.stats.solutions >= this.#settings["max-solutions"];
  }

  set isOnScreen(isOnScreen: boolean) {
    this.#isOnScreen = isOnScreen;
    this.#tune();
  }

  /** The attributes that would show this position and strategy at this step. */
  describe(): Attributes {
    const { strategy, "max-solutions": limit, versus, mode } = this.#settings;
    const step = this.playback?.destination ?? 0;
    return {
      ...this.puzzle.write(this.givens),
      ...(strategy !== this.puzzle.defaultStrategy && { strategy }),
      ...(limit !== 1 && { "max-solutions": limit === Infinity ? "all" : String(limit) }),
      ...(versus && { versus }),
      ...(mode !== "watch" && { mode }),
      ...(step > 0 && { at: String(step) }),
    };
  }

  /** Runs an action on input from `source`. If the input is bad, the error shows until that source does better. */
  guard(action: () => void, source = READER): void {
    this.report(attempt(action), source);
  }

  /** Shows the error in the latest input from `source`; null takes its last one away. */
  report(error: BackstepError | null, source = READER): void {
    if (error) {
      this.#errors.set(source, error);
      this.#listener.failed(error);
    } else this.#errors.delete(source);
    this.#listener.changed();
  }

  /** Takes changed attributes. A new position discards the reader's edits. */
  author(changes: Partial<Settings>, givens: Givens | null): void {
    const before = this.#settings;
    const wasPlaying = this.#run?.playback?.isPlaying;
    this.#authored = { ...this.#authored, ...changes };
    if (givens) this.#dropExtraSolutions();
    this.#change(changes);
    if (givens) {
      this.#edits = new Edits(givens);
      this.shelf.close();
    }
    if (givens || this.#definesAnotherSearch(before)) this.#restart(changes.at ?? this.#range().from);
    else {
      this.#tune();
      const { playback } = this;
      // An `at` that came before its `to` has been waiting at the old last step.
      const wasHeldBack = "to" in changes && before.at > before.to && this.#isAuthored;
      if ("at" in changes || wasHeldBack) void playback?.seek(this.#settings.at);
      else if (playback && playback.view.step > playback.range.to) void playback.seek(playback.range.to);
    }
    // A figure that plays by itself may have no button to start it again.
    if (wasPlaying && !givens && this.#settings.autoplay) this.playback?.play();
    this.#listener.changed();
  }

  /** Takes the reader's choice of a setting. */
  choose(changes: Partial<Settings>): void {
    const before = this.#settings;
    this.#change(changes);
    if (this.#definesAnotherSearch(before)) this.#restart(0);
    else this.#tune();
    this.#listener.changed();
  }

  annotate(annotation: Annotation | null): void {
    this.#annotation = annotation;
    this.#listener.changed();
  }

  edit(givens: Givens): void {
    this.#editWith(() => this.#edits.change(givens));
  }

  setCell(cell: number, value: number): void {
    this.edit({ ...this.givens, cells: this.givens.cells.with(cell, value) });
  }

  clear(): void {
    this.edit(emptyGivens(this.givens.size));
  }

  undo(): void {
    this.#editWith(() => this.#edits.undo());
  }

  redo(): void {
    this.#editWith(() => this.#edits.redo());
  }

  /** Returns to what the attributes say. The reader's position stays one undo away. */
  restore(by: "reader" | "script"): void {
    const hasChanged = this.#edits.change(this.#edits.original);
    this.#change(this.#authored);
    this.shelf.close();
    this.#restart(this.#authored.at);
    if (by === "script") return;
    this.#listener.restored();
    if (hasChanged) this.#listener.edited();
  }

  keepSearching(): void {
    const { playback } = this;
    this.#settings = { ...this.#settings, "max-solutions": this.#settings["max-solutions"] + 1 };
    this.#extraSolutions += 1;
    // A figure's last step must not hold back a reader who asks to go past it.
    if (playback?.isAtEnd) this.#settings.to = Infinity;
    this.#tune();
    playback?.keepSearching();
  }

  /** Frees the search's memory, and remembers its step. */
  release(): void {
    if (!this.#run) return;
    this.#resumeAt = this.#run.playback?.destination ?? 0;
    this.#run.playback?.dispose();
    this.#run = null;
  }

  #change(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    if ("max-solutions" in changes) this.#extraSolutions = 0;
  }

  /** "Keep searching" holds for one position only. */
  #dropExtraSolutions(): void {
    this.#change({ "max-solutions": this.#settings["max-solutions"] - this.#extraSolutions });
  }

  #editWith(change: () => boolean): void {
    if (this.#settings.readonly || !change()) return;
    this.#dropExtraSolutions();
    this.#restart(0);
    this.#listener.edited();
  }

  #definesAnotherSearch(before: Settings): boolean {
    return (["strategy", "max-solutions", "versus", "mode"] as const).some(
      (name) => before[name] !== this.#settings[name],
    );
  }

  /** Whether this is the author's search, and not one that the reader's edits or choices have made. */
  get #isAuthored(): boolean {
    const [settings, authored] = [this.#settings, this.#authored];
    return (
      !this.#edits.isEdited &&
      settings.strategy === authored.strategy &&
      settings.mode === authored.mode &&
      settings["max-solutions"] - this.#extraSolutions === authored["max-solutions"]
    );
  }

  /** Whether the reader has replaced what a bad attribute was about. */
  #isOverruled(source: string): boolean {
    if (source === POSITION) return this.#edits.isEdited;
    if (source === "at" || source === "to") return !this.#isAuthored;
    return this.#settings[source as SettingName] !== this.#authored[source as SettingName];
  }

  /** `at` and `to` name steps of the author's search; in the reader's own they mean nothing. */
  #range(): Playback["range"] {
    const { at, to, loop } = this.#settings;
    return this.#isAuthored ? { from: at, to, loop } : WHOLE_SEARCH;
  }

  #tune(): void {
    const playback = this.#run?.playback;
    if (!playback) return;
    playback.range = this.#range();
    playback.speed = this.#settings.speed;
    playback.isOnScreen = this.#isOnScreen;
  }

  #restart(step: number): void {
    this.release();
    this.#resumeAt = step;
    this.#errors.delete(READER);
    const { clash } = this.#open();
    if (clash) this.#listener.failed(clash);
    this.#listener.changed();
  }

  #open(): Run {
    if (this.#run) return this.#run;
    const { strategy, "max-solutions": limit, versus } = this.#settings;
    const activity = activityOf(this.#settings);
    const open = (name: string) => this.puzzle.open(this.givens, name, limit);
    const changed = () => this.#listener.changed();
    const clash = attempt(() => {
      const playback = new Playback(open(strategy), versus && activity === "race" ? open(versus) : null, changed);
      const exercise = activity === "predict" ? new Exercise(playback, this.puzzle, strategy, changed) : null;
      this.#run = { playback, exercise, clash: null };
      this.#tune();
      void playback.seek(this.#resumeAt);
    });
    if (clash) this.#run = { playback: null, exercise: null, clash, view: this.puzzle.preview(this.givens) };
    return this.#open();
  }
}
