// Counts the solutions that keep the given queens: on workers, or in short slices on this thread.
import * as wasm from "#engine/backstep.js";
import { budget, object, within, wrongType } from "../arguments.js";
import { engine } from "../engine.js";
import { hold } from "../held.js";
import { nextTask } from "../next-task.js";
import { cores } from "../threads.js";
import type { Square } from "../types.js";
import { WorkerCount } from "./count-workers.js";
import { givenSquares } from "./given.js";
import type { CountQueensOptions, QueensBoard } from "./types.js";

export const MAX_COUNT_N = 32;
const MOST_WORKERS = 256;
const SLICE_MS = 10;
/** Workers take some tens of milliseconds to start, so they get only a count that looks longer than this. */
const WORTH_WORKERS_MS = 200;

export interface Counting {
  /** Counts for a while. True when done. */
  run(budgetMs: number): boolean;
  /** The solutions so far: never more than there are. */
  count(): number;
  /** From 0 to 1. */
  progress(): number;
  given(): Square[];
  free(): void;
}

/** A count that its caller runs in slices. */
export function startCounting(board: QueensBoard): Counting {
  const n = within("n", object("options", board).n, 1, MAX_COUNT_N);
  const given = givenSquares(n, board.given);
  const { get, free } = hold(engine(() => new wasm.Counting(n, Uint8Array.from(given.flat()))));
  return {
    run: (budgetMs) => get().run(budget(budgetMs)),
    count: () => get().count(),
    progress: () => get().progress(),
    given: () => given,
    free,
  };
}

function checkControls({ workers, signal, onProgress }: CountQueensOptions): void {
  if (workers !== undefined) within("workers", workers, 0, MOST_WORKERS);
  // A signal is known by its shape, because it may come from another realm.
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw wrongType("signal", "signal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw wrongType("onProgress", "function", onProgress);
}

/** The number of solutions that keep the given queens; 0 if those clash. */
export async function countQueens(options: CountQueensOptions): Promise<number> {
  const counting = startCounting(options);
  const { n, workers, signal, onProgress } = options;
  let [furthest, most] = [0, 0];
  // A count starts again when it moves to or from the workers, and its progress must not fall.
  const report = (fraction: number, count: number) => {
    [furthest, most] = [Math.max(furthest, fraction), Math.max(most, count)];
    onProgress?.(furthest, most);
  };
  try {
    checkControls(options);
    let threads = workers ?? (cores() > 1 ? cores() : 0);
    for (let spentMs = 0; ; spentMs += SLICE_MS) {
      if (signal?.aborted) throw signal.reason;
      if (threads > 0 && (workers || spentMs > WORTH_WORKERS_MS * counting.progress() + SLICE_MS)) {
        const spread = new WorkerCount(n, counting.given(), threads);
        if (await spread.run(signal, () => report(spread.progress, spread.atLeast))) return spread.atLeast;
        threads = 0;
        continue;
      }
      const isDone = counting.run(SLICE_MS);
      report(counting.progress(), counting.count());
      if (isDone) return counting.count();
      await nextTask();
    }
  } finally {
    counting.free();
  }
}
