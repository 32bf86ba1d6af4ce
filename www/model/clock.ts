// Time, as the model sees it. An element passes the browser's, and a test its own.

export type Cancel = () => void;

export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** A frame that other figures have filled does not count. With `delayMs`, it may let the frames of so long pass. */
  nextFrame(callback: () => void, delayMs?: number): Cancel;
  /** In a task of its own. */
  soon(callback: () => void): Cancel;
  /** Runs a slice of work, with a smaller budget if others have run in the same task. */
  ration?(slice: (budgetMs: number) => boolean, budgetMs: number): boolean;
}
