// Keeps the answer about the player's position current: briefly by itself, and further when the reader asks.
import { Slicer } from "../ui/slicer.js";
import type { Annotation, Display, Inquiry } from "./inquiry.js";
import type { Player } from "./player.js";
import type { Givens } from "./puzzle.js";

/** The work that an answer gets without being asked for. */
const AUTOMATIC_MS = 200;

export class Answering {
  readonly #player: Player;
  readonly #onChange: () => void;
  readonly #working = new Slicer();
  readonly #preparing = new Slicer();
  #counting: AbortController | null = null;
  #givens: Givens | null = null;
  /** The latest inquiry, which outlives a clash so that the next can compare with it. */
  #inquiry: Inquiry | null = null;
  #display: { name: Display["name"]; isLasting: boolean; annotation: Annotation | null } | null = null;
  /** `asked` is work that the reader asked for, and can cancel. */
  state: "blocked" | "automatic" | "paused" | "asked" | "done" = "blocked";
  /** Of work that can tell it. */
  progress: number | null = null;

  constructor(player: Player, onChange: () => void) {
    this.#player = player;
    this.#onChange = onChange;
  }

  /** Null while givens clash. */
  get inquiry(): Inquiry | null {
    return this.state === "blocked" ? null : this.#inquiry;
  }

  get displayName(): Display["name"] | null {
    return this.#display?.name ?? null;
  }

  get annotation(): Annotation | null {
    return this.inquiry && (this.#display?.annotation ?? this.inquiry.annotation());
  }

  /** Starts over if the position has changed. All older work stops first, so no stale answer can arrive. */
  follow(): void {
    const { givens, playback, puzzle } = this.#player;
    if (givens === this.#givens) return;
    this.#givens = givens;
    this.dispose();
    const lasting = this.#display?.isLasting ? this.#display : null;
    this.#display = lasting && { ...lasting, annotation: null };
    if (!playback || !puzzle.inquire) return;
    this.#inquiry = puzzle.inquire(givens, this.#inquiry);
    this.#work("automatic", AUTOMATIC_MS);
    this.show(this.displayName);
  }

  goOn(): void {
    const countAll = this.inquiry?.countAll;
    if (!countAll) {
      this.#work("asked", Infinity);
      return;
    }
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    const report = (fraction: number) => {
      if (signal.aborted) return;
      this.progress = fraction;
      this.#onChange();
    };
    this.state = "asked";
    report(0);
    countAll(signal, report).then(
      () => signal.aborted || this.#work("automatic", AUTOMATIC_MS),
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  cancel(): void {
    this.#stop();
    this.state = "paused";
    this.#onChange();
  }

  /** Switches one display on, and any other off. */
  show(name: Display["name"] | null): void {
    this.#preparing.cancel();
    const display = this.inquiry?.displays().find((offered) => offered.name === name);
    const shown = display
      ? { name: display.name, isLasting: display.isLasting, annotation: null as Annotation | null }
      : null;
    this.#display = shown;
    if (!display || !shown) return;
    const prepare = (budgetMs: number) => {
      shown.annotation = display.prepare(budgetMs);
      return shown.annotation !== null;
    };
    void this.#preparing.run(prepare, (isDone) => isDone && this.#onChange());
  }

  dispose(): void {
    this.#stop();
    this.#preparing.cancel();
    if (this.state !== "blocked") this.#inquiry?.free();
    this.state = "blocked";
  }

  #stop(): void {
    this.#working.cancel();
    this.#counting?.abort();
    this.progress = null;
  }

  #work(state: "automatic" | "asked", allowanceMs: number): void {
    this.#stop();
    this.state = state;
    let leftMs = allowanceMs;
    const slice = (budgetMs: number) => {
      const start = performance.now();
      const isKnown = this.#inquiry?.work(budgetMs) ?? true;
      leftMs -= performance.now() - start;
      if (isKnown || leftMs <= 0) this.state = isKnown ? "done" : "paused";
      return this.state !== state;
    };
    void this.#working.run(slice, (isOver) => {
      // What is on display may have been bettered.
      if (isOver && this.#display && !this.#display.isLasting) this.show(this.#display.name);
      this.#onChange();
    });
  }
}
