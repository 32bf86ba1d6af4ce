// Runs one long job at a time in short slices, so that the page stays responsive.

/** Works for about `budgetMs`, and says whether the job is done. */
export type Slice = (budgetMs: number) => boolean;

const SLICE_MS = 12;

export class Slicer {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #settle: ((isDone: boolean) => void) | null = null;

  get isBusy(): boolean {
    return this.#settle !== null;
  }

  /**
   * Replaces the running job. The first slice runs at once, and `afterSlice` follows each. Resolves true
   * when the job is done and false when it is cancelled.
   */
  run(slice: Slice, afterSlice: (isDone: boolean) => void): Promise<boolean> {
    this.cancel();
    return new Promise((resolve) => {
      const work = () => {
        const isDone = slice(SLICE_MS);
        if (isDone) {
          this.#settle = null;
          resolve(true);
        } else {
          this.#settle = resolve;
          this.#timer = setTimeout(work);
        }
        afterSlice(isDone);
      };
      work();
    });
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#settle?.(false);
    this.#settle = null;
  }
}
