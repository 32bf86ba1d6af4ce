// Keeps each student's work on one exercise in this browser, and who is at work in this tab.
import { ifAllowed } from "../../if-allowed.js";
import { type Work, workOf } from "./links.js";
import { keyOf } from "./names.js";

/** Of two records of one student, the one that has come further. So nothing that is stale can erase a mistake. */
export function further(a: Work, b: Work | null): Work {
  return b && (b.attempt - a.attempt || b.answers.length - a.answers.length) > 0 ? b : a;
}

export class WorkStore {
  readonly #id: string;
  readonly #memory = new Map<string, Work[]>();
  /** A course platform knows who is signed in, and this browser's storage does not. */
  #isLocal = true;
  /** Whether the last work that was saved will outlast this tab. */
  isLasting = true;

  constructor(id: string) {
    this.#id = id;
  }

  /** The work that this entry of the browser's history was left at. It needs no storage, and a new visit has none. */
  get resumed(): Work | null {
    return history.state?.exercise === this.#id ? workOf(history.state.work) : null;
  }

  /** The student's work so far, if it has come further than `work`. */
  latest(work: Work): Work {
    return { ...this.attemptsBy(work).reduce(further, work), name: work.name };
  }

  /** All of the student's that are kept, the first first. */
  attemptsBy(work: Work): Work[] {
    const stored = this.#isLocal && ifAllowed(() => JSON.parse(localStorage.getItem(this.#keyOf(work)) ?? ""));
    const kept = [...(this.#memory.get(keyOf(work.name)) ?? []), ...(Array.isArray(stored) ? stored.map(workOf) : [])];
    const attempts = new Map<number, Work>();
    for (const each of kept) if (each) attempts.set(each.attempt, further(each, attempts.get(each.attempt) ?? null));
    return [...attempts.values()].sort((a, b) => a.attempt - b.attempt);
  }

  save(work: Work): void {
    const attempts = [...this.attemptsBy(work).filter(({ attempt }) => attempt !== work.attempt), work];
    this.#memory.set(keyOf(work.name), attempts);
    this.#noteInHistory(work);
    if (this.#isLocal)
      this.isLasting = ifAllowed(() => localStorage.setItem(this.#keyOf(work), JSON.stringify(attempts))) !== null;
  }

  /** The student has left the computer to another. */
  leave(): void {
    this.#noteInHistory(null);
  }

  leaveToPlatform(): void {
    [this.#isLocal, this.isLasting] = [false, true];
    this.#memory.clear();
  }

  #noteInHistory(work: Work | null): void {
    ifAllowed(() => history.replaceState({ exercise: this.#id, work }, ""));
  }

  #keyOf({ name }: Work): string {
    return `backstep.work.${this.#id}.${keyOf(name)}`;
  }
}
