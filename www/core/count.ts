// Counts the solutions that keep the given queens: on workers, or in short slices on this thread.
import * as wasm from "../../build/backstep.js";
import { countOnWorkers } from "./count-workers.js";
import { engine } from "./engine.js";
import { hold } from "./held.js";
import type { CountQueensOptions, QueensBoard } from "./queens-types.js";
import { cores } from "./threads.js";
import type { Square } from "./types.js";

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
  const { call, free } = hold(engine(() => new wasm.Counting(board)));
  return {
    run: (budgetMs) => call((counting) => counting.run(budgetMs)),
    count: () => call((counting) => counting.count()),
    progress: () => call((counting) => counting.progress()),
    given: () => call((counting) => counting.given()),
    free,
  };
}

/** Lets other tasks run. Not by a timer where that can be helped: timers wait 4 ms, and far longer in a hidden tab. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof MessageChannel !== "function") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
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
  let threads = workers ?? (cores() > 1 ? cores() : 0);
  try {
    for (let spentMs = 0; ; spentMs += SLICE_MS) {
      if (signal?.aborted) throw signal.reason;
      if (threads > 0 && (workers || spentMs > WORTH_WORKERS_MS * counting.progress() + SLICE_MS)) {
        const total = await countOnWorkers({ n, given: counting.given(), threads, signal, report });
        if (total !== null) return total;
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
