// Who is at work on an exercise, and how far they are. It keeps that in step with storage, other tabs and a course platform.
import type { Result } from "../../../model/activity.js";
import { type Pace, workQueue } from "../../pace.js";
import { type Assignment, idOf, type Work } from "./links.js";
import { type Marks, mark } from "./marking.js";
import { keyOf } from "./names.js";
import { Platform } from "./platform.js";
import { further, WorkStore } from "./store.js";
import { type Task, taskFor } from "./task.js";

export interface Standing {
  work: Work;
  task: Task;
  /** As they were when the work was taken up or finished. */
  marks: Marks;
}

/** They outlast a view, so that without any storage a change of language or of address loses nothing. */
const stores = new Map<string, WorkStore>();

const freshWork = (name: string, attempt = 1): Work => ({ name, attempt, answers: "" });

export class Desk {
  state: Standing | "working" | "unnamed" | "damaged" = "working";
  /** Whether a course platform has answered, and so keeps the work. */
  isHosted = false;
  readonly #assignment: Assignment;
  readonly #isEmbedded: boolean;
  readonly #signal: AbortSignal;
  readonly #onChange: () => void;
  readonly #store: WorkStore;
  readonly #then: ReturnType<typeof workQueue>;
  #platform: Platform | null = null;
  #hasMoved = false;

  /** `onChange` is called when `state` is another, but not for each move. */
  constructor(assignment: Assignment, isEmbedded: boolean, signal: AbortSignal, onChange: () => void) {
    const id = idOf(assignment);
    this.#assignment = assignment;
    this.#isEmbedded = isEmbedded;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#then = workQueue(signal);
    this.#store = stores.get(id) ?? new WorkStore(id);
    stores.set(id, this.#store);
  }

  get isLasting(): boolean {
    return this.#store.isLasting;
  }

  /** The student's attempts before this one. */
  get earlier(): Work[] {
    const work = this.#standing?.work;
    return work ? this.#store.attemptsBy(work).filter(({ attempt }) => attempt < work.attempt) : [];
  }

  get #standing(): Standing | null {
    return typeof this.state === "object" ? this.state : null;
  }

  open(): void {
    const signal = this.#signal;
    const { resumed } = this.#store;
    this.#onChange();
    this.#then((pace) => this.#begin(resumed, pace));
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#catchUp(), { signal });
    if (!this.#isEmbedded) return;
    this.#platform = new Platform(idOf(this.#assignment), signal, (work) =>
      this.#then((pace) => this.#hear(work, pace)),
    );
  }

  sit(name: string): void {
    this.#then((pace) => this.#take(this.#store.latest(freshWork(name)), pace));
  }

  leave(): void {
    this.#store.leave();
    this.#show("unnamed");
  }

  tryAgain(): void {
    const work = this.#standing?.work;
    if (work) this.#then((pace) => this.#take(this.#store.latest(freshWork(work.name, work.attempt + 1)), pace));
  }

  record({ answers, score, finished }: Result): void {
    const standing = this.#standing;
    if (!standing) return;
    this.#hasMoved = true;
    const work = { ...standing.work, answers };
    standing.work = work;
    // Another tab may have got further, unheard.
    const latest = this.#store.latest(work);
    this.#store.save(latest);
    this.#platform?.report(score / standing.marks.total, work);
    if (finished || latest.answers !== answers || latest.attempt !== work.attempt)
      this.#then((pace) => this.#take(latest, pace));
  }

  #show(state: Desk["state"]): void {
    this.#signal.throwIfAborted();
    this.state = state;
    this.#onChange();
  }

  async #begin(resumed: Work | null, pace: Pace): Promise<void> {
    // In a course's page, one position for all needs no name.
    const work = resumed ?? (this.#isEmbedded && !this.#assignment.likeness ? freshWork("") : null);
    if (work) await this.#take(this.#store.latest(work), pace);
    else this.#show("unnamed");
  }

  async #take(work: Work, pace: Pace): Promise<void> {
    const standing = (await this.#standingOf(work, pace)) ?? (await this.#standingOf({ ...work, answers: "" }, pace));
    this.#signal.throwIfAborted();
    if (standing) this.#store.save(standing.work);
    this.#show(standing ?? "damaged");
  }

  /** Null if the answers do not fit. */
  async #standingOf(work: Work, pace: Pace): Promise<Standing | null> {
    const current = this.#standing;
    const isSame = current && (!this.#assignment.likeness || keyOf(current.work.name) === keyOf(work.name));
    const task = isSame ? current.task : await taskFor(this.#assignment, work.name, pace);
    const marks = task && (await mark(task, work.answers, pace));
    return marks && { work, task, marks };
  }

  #catchUp(): void {
    this.#then(async (pace) => {
      const work = this.#standing?.work;
      const latest = work && this.#store.latest(work);
      if (latest && further(work, latest) !== work) await this.#take(latest, pace);
    });
  }

  async #hear(saved: Work | null, pace: Pace): Promise<void> {
    const theirs = saved && (await this.#standingOf(saved, pace));
    if (saved && !theirs) return;
    const ours = this.#standing;
    this.isHosted = true;
    this.#store.leaveToPlatform();
    // An answer that comes late must not take away more than it brings.
    if (ours && this.#hasMoved && further(ours.work, saved) === ours.work) return;
    if (theirs) await this.#take(theirs.work, pace);
    else if (ours) await this.#take(freshWork(ours.work.name), pace);
    if (theirs && this.#hasMoved) this.#platform?.report(theirs.marks.score / theirs.marks.total, theirs.work);
  }
}
