// Finds the next guess or backtrack of a search, and the step on which the board waits for it.
import type { AnyEntry, AnyView, Search } from "../../core/index.js";

/** Most decisions lie this near to the one before. */
const BATCH_STEPS = 16;

export interface Decision {
  /** The guess or backtrack that the search makes next. */
  entry: AnyEntry;
  /** The `choose` or the dead end that comes before it, if any. */
  finding: AnyEntry | null;
}

export interface Question {
  /** The step to show. A `choose` or a dead end would give the answer away, so it stops short of them. */
  step: number;
  /** Null if the search, or its last step `to`, comes first. */
  decision: Decision | null;
}

export function questionAfter(search: Search<AnyView> | undefined, step: number, to: number): Question {
  let [shown, last] = [step, step];
  let finding: AnyEntry | null = null;
  for (;;) {
    const entries = search?.log(last, Math.max(0, Math.min(BATCH_STEPS, to - last)));
    if (!entries?.length) return { step: last, decision: null };
    for (const entry of entries) {
      const { type } = entry.event;
      last = entry.step;
      if (type === "guess" || type === "backtrack") return { step: shown, decision: { entry, finding } };
      if (type === "deduce" || type === "eliminate" || type === "solution") shown = last;
      if (type === "choose" || type === "dead-end") finding = entry;
    }
  }
}
