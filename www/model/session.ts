// The model behind one element. Input changes its figure; it keeps a run of that figure's search, and gives the scene. No DOM.

import type { BackstepError, Position } from "../core/index.js";
import { turned } from "../text/conventions.js";
import type { Activity, ActivityKind } from "./activity.js";
import type { Clock } from "./clock.js";
import { type CommandName, type Commands, figureCommands } from "./commands.js";
import type { Companion, CompanionClass } from "./companion.js";
import { attempt, type Saying } from "./errors.js";
import type { Figure } from "./figure.js";
import type { Host, Nearness } from "./host.js";
import type { Language } from "./listing.js";
import type { Player } from "./player.js";
import { samePosition, squareOf } from "./positions.js";
import type { Attributes, Puzzle } from "./puzzle.js";
import { openRun, type Run } from "./run.js";
import { blocked, rushing, type Scene, withBoards } from "./scene.js";
import type { Settings } from "./settings.js";
import { sameSearch, sameSteps } from "./spec.js";
import { isName, type Step } from "./steps.js";
import type { Views } from "./track.js";
import { Waiting } from "./waiting.js";

export class Session {
  /** That of the code panel, in which the sentences and the stack write values too. */
  listingLanguage: Language = "python";
  /** The panel that the reader last picked. Panes are made anew for another width, mode or language. */
  chosenTab: string | undefined;
  readonly #host: Host;
  readonly #companions: Companion[];
  readonly #ownCommands = figureCommands(this);
  readonly #waiting: Waiting;
  #figure: Figure;
  #run: Run;
  #isSettling = false;
  /** The word on the reader's latest input, until their next. */
  #remark: BackstepError | Saying | null = null;
  #stayingError: BackstepError | null = null;

  constructor(figure: Figure, host: Host, step = figure.start) {
    this.#figure = figure;
    this.#host = host;
    this.#waiting = new Waiting(this);
    this.#companions = host.companions.map((Kind) => new Kind(this));
    for (const error of figure.errors) host.failed(error);
    this.#run = this.#open();
    this.goTo(step);
    this.changed();
  }

  get puzzle(): Puzzle {
    return this.#figure.puzzle;
  }

  get clock(): Clock {
    return this.#host.clock;
  }

  get figure(): Figure {
    return this.#figure;
  }

  get player(): Player {
    return this.#run.player;
  }

  get kind(): ActivityKind {
    return this.#run.kind;
  }

  get kinds(): readonly ActivityKind[] {
    return this.#host.kinds;
  }

  get activity(): Activity {
    return this.#run.activity;
  }

  get commands(): Commands {
    return { ...this.activity.commands, ...this.#ownCommands };
  }

  get panels(): readonly string[] {
    return this.kind.panels(this.#figure.settings.panels, this.puzzle, this.#figure.settings.layout);
  }

  get isNear(): boolean {
    return this.#waiting.nearness !== "far";
  }

  get takesAnswers(): boolean {
    // Givens that clash must be mended first.
    return this.activity.answer !== undefined && !this.player.isBlocked;
  }

  /** Whether clicks, keys and pastes on the board change the position. */
  get takesEdits(): boolean {
    return !this.#figure.settings.readonly && !this.takesAnswers;
  }

  /** The step that the figure is on, or is going to. */
  get destination(): number {
    const { goal } = this;
    return isName(goal) ? this.player.step : goal;
  }

  /** The destination, or the name of a step that has still to be found. */
  get goal(): Step {
    return this.#waiting.step ?? this.player.goal;
  }

  get clashes(): readonly BackstepError[] {
    return this.#run.clashes;
  }

  /** What was wrong with the reader's latest input. */
  get refusal(): BackstepError | null {
    return this.#remark instanceof Error ? this.#remark : null;
  }

  /** What the reader's latest input did that they may not expect. */
  get notice(): Saying | null {
    return this.#remark instanceof Error ? null : this.#remark;
  }

  get scene(): Scene {
    const scene = this.sceneOf(this.player.views);
    return this.player.isRushing ? rushing(scene, this.player) : scene;
  }

  /** The still scene of any step, given its views. */
  sceneOf(views: Views): Scene {
    const { conventions, highlight } = this.#figure;
    const scene = withBoards(this.activity.scene(views), { conventions, highlight });
    const whole = this.#run.clash ? blocked(scene, this.#run.clash.cells) : scene;
    return this.#companions.reduce((told, each) => each.tell?.(told, views) ?? told, whole);
  }

  companion<C extends Companion>(Kind: CompanionClass<C>): C {
    return this.#companions.find((each) => each instanceof Kind) as C;
  }

  /** Takes the element's attributes and text. */
  author(attributes: Attributes, content: string): void {
    this.adopt(this.#figure.author(attributes, content));
  }

  /** Takes the figure that the attributes now stand for. */
  adopt(figure: Figure): void {
    const [before, wasPlaying] = [this.#figure, this.player.isPlaying];
    const [old, now] = [before.settings, figure.settings];
    const isNewFigure = figure.data.origin !== before.data.origin;
    const isRewritten = (name: "at" | "line") =>
      figure.data.written[name] !== before.data.written[name] && !figure.data.faults[name];
    const hasNewStart = isRewritten("at") || isRewritten("line");
    // An `at` that came before its `to` has been waiting at the old last step.
    const wasHeldBack = now.to !== old.to && old.at > old.to && figure.isAuthored;
    if (isNewFigure || now.autoplay !== old.autoplay) this.#waiting.isAutoplayDue = now.autoplay;

    this.#take(figure);
    const start = figure.data.sought.at ?? now.at;
    if (isNewFigure || !sameSearch(figure.spec, this.#run.spec)) this.#restart(hasNewStart ? start : figure.start);
    else if (hasNewStart || wasHeldBack) this.goTo(start);
    else if (this.destination > figure.range.to) this.goTo(figure.range.to);
    if (old.autoplay && !now.autoplay) this.player.pause();
    // A figure that plays by itself may have no button to start it again.
    else if (wasPlaying && !isNewFigure && now.autoplay) this.player.play();
    this.changed();
  }

  /** Takes the reader's choice of settings. */
  choose(changes: Partial<Settings>): void {
    const [{ event, step: ownStep }] = this.player.views;
    // Under another limit, the step that stopped the search at this one is a different step.
    const isStop = event?.type === "finished" && event.outcome === "limit" && ownStep === this.destination;
    const figure = this.#figure.choose(changes);
    this.#show(figure, sameSteps(figure.spec, this.#run.spec) ? this.destination - Number(isStop) : 0);
  }

  /** The figure keeps the reader's attempt, so that it outlives the run and goes into links. */
  keepAnswers(answers: string): void {
    this.choose({ answers });
    this.#host.answered?.();
  }

  /** Shows a figure that was made from this one, as for the author's prose. If its search is another, from step 0. */
  present(figure: Figure): void {
    this.#show(figure, 0);
  }

  /** Goes to a step; if the way is long, once somebody looks. */
  goTo(step: Step): void {
    this.#locate();
    this.#waiting.goTo(step);
  }

  /** Notes the step that an answer has taken the board from; 0 for none. */
  cover(step: number): void {
    this.#figure = this.#figure.cover(step);
  }

  edit(position: Position): void {
    if (!this.#figure.settings.readonly) this.#show(this.#figure.edit(position, this.destination), 0);
  }

  /** The reader gives a cell a value: an answer or an edit. */
  enter(cell: number, value: number, isRepeat = false): void {
    const { size, cells } = this.#figure.position;
    const square = turned(squareOf(cell, size), this.#figure.conventions);
    if (!this.takesAnswers) this.edit({ size, cells: cells.with(cell, value) });
    else if (value) this.activity.answer?.(this.puzzle.notation.placementAt(...square, value), isRepeat);
  }

  /** Undoes an edit or redoes one, and returns to the step at which it was made. */
  recall(from: "past" | "future"): void {
    const [figure, moment] = this.#figure.recall(from, this.destination) ?? [];
    if (!figure || !moment) return;
    this.#waiting.isAutoplayDue = figure.isAuthored && figure.settings.autoplay;
    this.#show(figure, sameSteps(figure.spec, moment.spec) ? moment.step : 0);
  }

  /** Returns to what the attributes say; the reader's position stays one undo away. Undoing edits leaves their choices. */
  restore(by: "reader" | "script"): void {
    const before = this.#figure;
    const placed = before.edit(before.data.origin, this.destination);
    this.#figure = by === "reader" && before.isEdited ? placed.withAuthorsMoment() : placed.withoutChoices();
    this.#waiting.isAutoplayDue = by === "reader" && this.#figure.settings.autoplay;
    this.#restart(this.#figure.start);
    for (const companion of this.#companions) companion.forget?.();
    this.changed();
    if (by === "reader" && before.isEdited) this.#host.edited();
  }

  keepSearching(): void {
    // A figure's last step must not hold back a reader who asks to go past it.
    const figure = this.player.isAtEnd ? this.#figure.choose({ to: Infinity }) : this.#figure;
    this.#figure = figure.allowAnotherSolution();
    this.#run.spec = this.#figure.spec;
    this.#waiting.tune();
    this.player.keepSearching();
  }

  /** Runs a command of the reader's, if it is enabled. */
  run(name: CommandName, isRepeat = false): void {
    const command = this.commands[name];
    if (!command?.isEnabled()) return;
    this.#turnToReader();
    command.run(isRepeat);
  }

  /** The reader goes to a step, as far as the activity lets them. */
  visit(step: number): void {
    this.#turnToReader();
    void this.player.seek(Math.min(step, this.scene.horizon));
  }

  /** Runs an action on the reader's input, and shows its error if it has one. An input that `stays` in its field keeps it through moves. */
  guard(action: () => void, stays = false): void {
    this.remark(null);
    const error = attempt(action);
    this.#stayingError = stays ? error : null;
    if (error) this.remark(error);
  }

  remark(remark: BackstepError | Saying | null): void {
    if (remark === this.#remark) return;
    this.#remark = remark;
    if (remark instanceof Error) this.#host.failed(remark);
    this.changed();
  }

  /** Closes every message that can be closed. */
  dismiss(): void {
    this.#figure = this.#figure.withoutErrors();
    this.#remark = null;
    this.changed();
  }

  setNearness(nearness: Nearness): void {
    this.#waiting.nearness = nearness;
    if (this.isNear) this.attend();
    this.changed();
  }

  /** Does what was put off while nobody looked. For a caller who cannot wait, as paper cannot, it `isUrgent`. */
  attend(isUrgent = false): void {
    const step = this.#waiting.step;
    if (step === null) return;
    this.#waiting.step = null;
    if (this.player.isDisposed) this.#run = this.#open();
    this.#waiting.setOut(step, isUrgent);
  }

  /** Finishes at once what the search is waiting for, such as a seed's puzzle. */
  complete(): void {
    for (const companion of this.#companions) companion.complete?.();
  }

  /** Opens the search again after `close`. */
  reopen(): void {
    if (this.player.isDisposed) this.#restart(this.goal);
  }

  /** A script has moved the figure, and autoplay must not undo that later. */
  cancelAutoplay(): void {
    this.#waiting.isAutoplayDue = false;
  }

  /** Stops all long work, for a reader who has gone elsewhere. */
  rest(): void {
    for (const companion of this.#companions) companion.rest?.();
    if (this.player.isMoving) this.player.pause();
  }

  /** Frees the engine's memory until `reopen` or `attend`, and remembers the step. */
  close(): void {
    this.#waiting.step = this.goal;
    this.#waiting.nearness = "far";
    this.#waiting.isAutoplayDue = this.#figure.settings.autoplay;
    this.player.dispose();
    for (const companion of this.#companions) companion.close?.();
  }

  /** Lets all that depends on a change catch up, and tells the host. */
  changed(): void {
    this.#host.changed();
    // What follows may move the player, which reports here again.
    if (this.#isSettling || this.player.isDisposed) return;
    this.#isSettling = true;
    try {
      this.#locate();
      this.#waiting.tune();
      // A named last step may be found only once the search has run past it.
      if (this.player.step > this.#figure.range.to && !this.player.isBusy) this.goTo(this.#figure.range.to);
      this.#waiting.follow(this.#host);
      if (this.#waiting.step === null) this.activity.follow?.();
      for (const companion of this.#companions) companion.follow();
    } finally {
      this.#isSettling = false;
    }
  }

  /** Shows a figure that the reader has made; if its search is another, from `step`. */
  #show(figure: Figure, step: number): void {
    const isEdit = !samePosition(figure.position, this.#figure.position);
    this.#figure = sameSteps(figure.spec, this.#run.spec) ? figure : figure.choose({ answers: "" });
    this.#remark = null;
    if (!sameSearch(figure.spec, this.#run.spec)) this.#restart(step);
    this.changed();
    if (isEdit) this.#host.edited();
  }

  #turnToReader(): void {
    this.attend();
    if (this.#remark !== this.#stayingError) this.remark(null);
  }

  #open(): Run {
    const run = openRun(this, this.#host.kinds, () => this.changed());
    if (run.clash) this.#host.failed(run.clash);
    return run;
  }

  #restart(step: Step): void {
    this.player.dispose();
    this.#remark = null;
    this.#run = this.#open();
    this.goTo(step);
  }

  /** Gives the figure the numbers of its named steps, as far as they are known. */
  #locate(): void {
    if (!this.player.isDisposed) this.#take(this.#figure.located(this.player.landmarks));
  }

  /** Takes a figure, and tells the host of each error that is new in it. */
  #take(figure: Figure): void {
    const known = Object.values(this.#figure.data.faults);
    this.#figure = figure;
    for (const error of Object.values(figure.data.faults))
      if (error && !known.includes(error)) this.#host.failed(error);
  }
}
