// Gives a hint on the position a stage at a time, and ends it as soon as the reader moves or edits.

import type { Companion } from "../../model/companion.js";
import type { Saying } from "../../model/errors.js";
import type { Annotation, Scene } from "../../model/scene.js";
import type { Session } from "../../model/session.js";
import type { Views } from "../../model/track.js";
import { annotated } from "../annotated.js";
import { wholePuzzleOf } from "../whole-puzzle.js";
import { answersText } from "./messages.js";

export interface HintStage {
  sentence: Saying;
  board?: Annotation;
  /** What a click then puts on the board. */
  entry?: { cell: number; value: number; name: string };
}

export class Hinting implements Companion {
  readonly #session: Session;
  /** Those still to come, the current one first. */
  #stages: HintStage[] = [];
  /** What the reader was looking at. The hint covers it, and leaves their step alone. */
  #views: Views | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Not in an exercise, which it would spoil. */
  get isOffered(): boolean {
    const { takesAnswers, figure } = this.#session;
    const { hints, format } = wholePuzzleOf(this.#session);
    return hints !== undefined && !takesAnswers && !format.isAwaited?.(figure.position);
  }

  get stage(): HintStage | undefined {
    return this.#stages[0];
  }

  get stagesLeft(): number {
    return this.#stages.length;
  }

  /** Starts a hint, shows its next stage, or enters what it came to. */
  goOn(): void {
    const session = this.#session;
    const passed = this.#stages.shift();
    if (passed?.entry) session.enter(passed.entry.cell, passed.entry.value);
    if (!passed) this.#start();
    session.changed();
  }

  dismiss(): void {
    this.#stages = [];
    this.#session.changed();
  }

  follow(): void {
    const { player, figure, panels } = this.#session;
    const isOvertaken = player.views[0] !== this.#views?.[0] || figure.settings.show !== null;
    if (isOvertaken || !panels.includes("answers")) this.#stages = [];
  }

  tell(scene: Scene): Scene {
    return annotated(scene, (view) => (this.#views?.includes(view) ? this.stage?.board : null));
  }

  #start(): void {
    const session = this.#session;
    session.player.pause();
    if (session.figure.settings.show) session.choose({ show: null });
    const { player, figure } = session;
    this.#views = player.views;
    this.#stages = player.isBlocked
      ? [{ sentence: (text) => answersText(text).hint.blocked }]
      : (wholePuzzleOf(session).hints?.(figure.position) ?? []);
  }
}
