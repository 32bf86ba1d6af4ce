// Lets long work share the page's thread, and stop when nobody wants it any more.
import type { AnyView, Search } from "../core/index.js";
import { nextTask } from "../core/next-task.js";
import type { Session } from "../model/session.js";

const SLICE_MS = 12;
const POLL_MS = 50;

/** Await it between small pieces of work. It rejects once the work is called off. */
export type Pace = () => Promise<void>;

export function pacing(signal?: AbortSignal, onPause?: () => void): Pace {
  let since = performance.now();
  return async () => {
    if (performance.now() - since >= SLICE_MS) {
      onPause?.();
      await nextTask();
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Calls `work` until it gives an answer. */
export async function inSlices<Answer>(pace: Pace, work: (budgetMs: number) => Answer | null | false): Promise<Answer> {
  for (;;) {
    await pace();
    const answer = work(SLICE_MS);
    if (answer) return answer;
  }
}

/** Starts work that a signal may call off, which is no error. */
export function startWork(signal: AbortSignal, work: (pace: Pace) => Promise<void>): void {
  work(pacing(signal)).catch((error) => {
    if (!signal.aborted) throw error;
  });
}

/** Like `startWork`, for pieces of work that must run one at a time, in the order in which they were asked for. */
export function workQueue(signal: AbortSignal): (work: (pace: Pace) => Promise<void>) => void {
  let queue = Promise.resolve();
  return (work) =>
    startWork(signal, (pace) => {
      queue = queue.then(() => work(pace));
      return queue;
    });
}

/** Waits until a figure has the position that its `seed` gives, and the number of a step that is written as a name. */
export async function settled(session: Session, pace: Pace): Promise<void> {
  while (session.player.isBusy || session.puzzle.format.isAwaited?.(session.figure.position)) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    await pace();
  }
}

/** The view at a step, or at the end if that comes first. */
export async function viewAt(search: Search<AnyView>, step: number, pace: Pace): Promise<AnyView> {
  await inSlices(pace, (budgetMs) => search.seek(step, budgetMs));
  return search.view();
}
