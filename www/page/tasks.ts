// Runs a dialog's actions one at a time, and shows how each goes: its progress, and how it ended.
import { type Job, SearchReplaced } from "../export/job.js";
import type { Session } from "../model/session.js";
import { button, h, hasFocus, setAttribute, setEnabled, setText } from "../ui/dom.js";
import { download } from "./files.js";
import type { ShareWords } from "./messages/en.js";
import { type Pace, pacing } from "./pace.js";

/** Why an action cannot be done, in the reader's words. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** The pace of an action's long work, which shows `progress` meanwhile. */
export function paceOf({ signal, report }: Job, progress = () => Number.NaN): Pace {
  return pacing(signal, () => report(progress()));
}

/** Gives the words to show when it is done. `source` is the control that was pressed. */
type Action = (job: Job, source: HTMLElement) => Promise<string>;

export class Tasks {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #words: ShareWords;
  readonly #status = h("p", { role: "status" });
  readonly #progress: HTMLProgressElement;
  readonly #meter: HTMLElement;
  readonly #sources: HTMLElement[] = [];
  #running: AbortController | null = null;

  constructor(session: Session, words: ShareWords) {
    this.#session = session;
    this.#words = words;
    this.#progress = h("progress", { "aria-label": words.working });
    const cancel = button({}, () => this.cancel(), words.cancel);
    this.#meter = h("div", { class: "meter", hidden: true }, this.#progress, cancel);
    this.element = h("div", { class: "status" }, this.#status, this.#meter);
  }

  /** Makes a click on `source` run the action. */
  bind<T extends HTMLElement>(source: T, action: Action): T {
    this.#sources.push(source);
    source.addEventListener("click", (event) => {
      event.preventDefault();
      // A quick action is over before the second click of a double click.
      if (!this.#running && event.detail < 2) void this.#run(action, source);
    });
    return source;
  }

  button(label: string, action: Action): HTMLElement {
    return this.bind(h("button", { type: "button" }, label), action);
  }

  /** The action that saves a file, unless it is cancelled first. */
  saving(name: () => string, make: (job: Job) => Promise<Blob>): Action {
    return async (job) => {
      const [saved, file] = [name(), await make(job)];
      job.signal.throwIfAborted();
      download(saved, file);
      return this.#words.saved(saved);
    };
  }

  /** A button that saves a file. `kind` ends the file's name. */
  saver(label: string, kind: string, make: (job: Job) => Promise<Blob>): HTMLElement {
    const name = () => `backstep-${this.#session.puzzle.name}-${kind}`;
    return this.button(label, this.saving(name, make));
  }

  cancel(): void {
    this.#running?.abort();
  }

  /** Takes back the last word, which was about another choice. */
  clear(): void {
    if (!this.#running) this.#say("");
  }

  async #run(action: Action, source: HTMLElement): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const report = (progress: number) => {
      // Work of unknown length reports NaN.
      setAttribute(this.#progress, "value", progress >= 0 && progress);
      this.#setBusy(true);
    };
    this.#say(this.#words.working);
    try {
      this.#say(await action({ session: this.#session, signal, report }, source));
    } catch (error) {
      if (signal.aborted) this.#say(this.#words.cancelled);
      else this.#say(this.#explain(error), true);
    } finally {
      this.#running = null;
      if (hasFocus(this.#meter)) source.focus();
      this.#setBusy(false);
    }
  }

  #explain(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    if (error instanceof SearchReplaced) return this.#words.replaced;
    return this.#words.failed(error instanceof Error ? error.message : String(error));
  }

  #setBusy(isBusy: boolean): void {
    this.#meter.hidden = !isBusy;
    for (const source of this.#sources) setEnabled(source, !isBusy);
  }

  #say(sentence: string, isTrouble = false): void {
    this.#status.classList.toggle("refused", isTrouble);
    setText(this.#status, sentence);
  }
}
