// Runs one long job at a time in short slices, so that the page stays responsive.
import type { Cancel, Clock } from "./clock.js";

/** Works for about `budgetMs`, and says whether the job is done. */
export type Slice = (budgetMs: number) => boolean;

const SLICE_MS = 12;

export class Slicer {
  readonly #clock: Clock;
  #pending: { cancel: Cancel; settle(isDone: boolean): void } | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isBusy(): boolean {
    return this.#pending !== null;
  }

  /**
   * Replaces the running job. The first slice runs at once, and `afterSlice` follows each. Resolves true
   * when the job is done and false when it is cancelled.
   */
  run(slice: Slice, afterSlice: (isDone: boolean) => void): Promise<boolean> {
    this.cancel();
    return new Promise((settle) => {
      const work = () => {
        const isDone = this.#clock.ration?.(slice, SLICE_MS) ?? slice(SLICE_MS);
        this.#pending = isDone ? null : { cancel: this.#clock.soon(work), settle };
        if (isDone) settle(true);
        afterSlice(isDone);
      };
      work();
    });
  }

  cancel(): void {
    this.#pending?.cancel();
    this.#pending?.settle(false);
    this.#pending = null;
  }
}
