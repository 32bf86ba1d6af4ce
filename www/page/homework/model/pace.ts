// Lets long work share the page's thread, and stop when nobody wants it any more.
import type { AnyView, Search } from "../../../core/index.js";

const SLICE_MS = 12;

/** Await it between small pieces of work. It rejects once the work is called off. */
export type Pace = () => Promise<void>;

export function pacing(signal?: AbortSignal): Pace {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Starts work that a signal may call off, which is no error. */
export function startWork(signal: AbortSignal, work: (pace: Pace) => Promise<void>): void {
  work(pacing(signal)).catch((error) => {
    if (!signal.aborted) throw error;
  });
}

/** The view at a step, or at the end if that comes first. */
export async function viewAt(search: Search<AnyView>, step: number, pace: Pace): Promise<AnyView> {
  while (!search.seek(step, SLICE_MS)) await pace();
  return search.view();
}
