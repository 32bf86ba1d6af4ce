// Keeps the answer about the figure's position current: briefly by itself, and further when the reader asks.

import type { AnyView, Position } from "../../core/index.js";
import type { Companion } from "../../model/companion.js";
import { samePosition } from "../../model/positions.js";
import type { Scene } from "../../model/scene.js";
import type { Session } from "../../model/session.js";
import { Slicer } from "../../model/slicer.js";
import { annotated } from "../annotated.js";
import { wholePuzzleOf } from "../whole-puzzle.js";
import type { Inquiry } from "./inquiry.js";
import { Showing } from "./showing.js";

/** The work that an answer gets without being asked for. */
const AUTOMATIC_MS = 200;
/** The givens to blame take a search each, and the reader is stuck without them. */
const BLAMING_MS = 2000;
/** What it gets even far from the screen, so that the panel has its sentence, and with that its height. */
const GLANCE_MS = 1;
/** A running number changes no more often than this. */
const NEWS_MS = 150;
/** As many positions as Undo reaches. */
const MOST_REMEMBERED = 500;

export class Answering implements Companion {
  readonly showing: Showing;
  readonly #session: Session;
  readonly #working: Slicer;
  #counting: AbortController | null = null;
  /** The positions inquired into, the latest last. */
  readonly #remembered = new Map<Position, Inquiry>();
  #position: Position | null = null;
  #inquiry: Inquiry | null = null;
  /** Whether the reader has left, though the figure has not yet been told that it is out of sight. */
  #isResting = false;
  #toldAt = -Infinity;
  /** `asked` is work that the reader asked for, and can cancel. It is `held` while they cannot see it. */
  state: "idle" | "waiting" | "automatic" | "paused" | "asked" | "held" | "done" = "idle";

  constructor(session: Session) {
    this.#session = session;
    this.#working = new Slicer(session.clock);
    this.showing = new Showing(session, this);
  }

  /** Null while givens clash, or nothing has needed an answer. */
  get inquiry(): Inquiry | null {
    return this.#inquiry;
  }

  /** Whether the verdict's marks are on the board. */
  get isMarked(): boolean {
    const { board } = this.#session.scene.lanes[0];
    return board.annotation !== null && board.annotation === this.#inquiry?.marks();
  }

  get #hasPanel(): boolean {
    return this.#session.panels.includes("answers");
  }

  tell(scene: Scene): Scene {
    // The marks are about the position, which the board shows at step 0.
    const marks = ({ step }: AnyView) => (step === 0 && this.#hasPanel ? this.#inquiry?.marks() : null);
    return annotated(scene, (view) => this.showing.annotation(view) ?? marks(view));
  }

  /** Turns to another inquiry if the position has changed. All older work stops first, so no stale answer can arrive. */
  follow(): void {
    const { figure, player, isNear } = this.#session;
    const { position } = figure.spec;
    if (position !== this.#position && !(this.#position && samePosition(position, this.#position))) {
      this.close();
      [this.#inquiry, this.state] = [null, "idle"];
    }
    this.#position = position;
    const isWanted = this.#hasPanel || this.showing.wanted !== null;
    if (this.state === "idle" && isWanted && !player.isBlocked) this.#begin(position);
    if (this.state === "waiting" && isWanted && isNear) this.#work("automatic");
    if (!isNear || !this.#hasPanel) {
      this.#isResting = false;
      this.#hold();
    } else if (this.state === "held" && !this.#isResting) this.goOn();
    this.showing.follow();
  }

  goOn(): void {
    const countAll = this.#inquiry?.countAll;
    if (!countAll) {
      this.#work("asked");
      return;
    }
    this.#stop();
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    this.state = "asked";
    countAll(signal, () => this.#tell()).then(
      () => signal.aborted || this.#work("asked"),
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
    this.#tell();
  }

  cancel(): void {
    this.#stop();
    this.state = "paused";
    this.#session.changed();
  }

  rest(): void {
    this.#isResting = this.state === "asked";
    this.#hold();
    this.#session.changed();
  }

  close(): void {
    this.#hold();
    this.#stop();
    this.#inquiry?.free();
    if (this.state === "automatic") this.state = "waiting";
  }

  #begin(position: Position): void {
    const remembered = this.#remembered;
    const key = [...remembered.keys()].find((known) => samePosition(known, position)) ?? position;
    const inquiry = remembered.get(key) ?? wholePuzzleOf(this.#session).inquire?.(position);
    if (!inquiry) return;
    remembered.delete(key);
    remembered.set(key, inquiry);
    for (const oldest of remembered.keys()) if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
    this.#inquiry = inquiry;
    this.state = inquiry.work(GLANCE_MS) ? "done" : "waiting";
  }

  #hold(): void {
    if (this.state !== "asked") return;
    this.#stop();
    this.state = "held";
  }

  #stop(): void {
    this.#working.cancel();
    this.#counting?.abort();
    this.#toldAt = -Infinity;
  }

  #tell(): void {
    const now = this.#session.clock.now();
    if (now - this.#toldAt < NEWS_MS) return;
    this.#toldAt = now;
    this.#session.changed();
  }

  #work(state: "automatic" | "asked"): void {
    const { clock } = this.#session;
    this.#stop();
    this.state = state;
    let spentMs = 0;
    const slice = (budgetMs: number) => {
      const start = clock.now();
      const isKnown = this.#inquiry?.work(budgetMs) ?? true;
      spentMs += clock.now() - start;
      const isSpent = state === "automatic" && spentMs >= (this.#inquiry?.isBlaming ? BLAMING_MS : AUTOMATIC_MS);
      if (isKnown || isSpent) this.state = isKnown ? "done" : "paused";
      return this.state !== state;
    };
    void this.#working.run(slice, (isOver) => (isOver ? this.#session.changed() : this.#tell()));
  }
}
