// A panel's question to the search, answered in slices so that the page never waits for it.
import type { Search } from "../core/index.js";
import type { Context } from "../player/context.js";
import type { Playback } from "../player/playback.js";
import { Slicer } from "../ui/slicer.js";

export class Question<Answer> {
  readonly #context: Context;
  readonly #onAnswer: () => void;
  readonly #slicer = new Slicer();
  #playback: Playback | null = null;
  #key: string | null = null;
  /** The latest answer about the current search, which may be to an earlier question. */
  answer: Answer | null = null;

  /** `onAnswer` is called only for an answer that did not come at once. */
  constructor(context: Context, onAnswer: () => void) {
    this.#context = context;
    this.#onAnswer = onAnswer;
    context.signal.addEventListener("abort", () => this.#slicer.cancel());
  }

  get isPending(): boolean {
    return this.#slicer.isBusy;
  }

  /** Asks, unless `key` says that it is the last question again. `query` gives null until it has the answer. */
  ask(key: string, query: (search: Search, budgetMs: number) => Answer | null): Answer | null {
    const { playback } = this.#context.player;
    if (playback === this.#playback && key === this.#key) return this.answer;
    if (playback !== this.#playback) this.answer = null;
    [this.#playback, this.#key] = [playback, key];
    this.#slicer.cancel();
    if (!playback) return null;
    let isLate = false;
    const slice = (budgetMs: number) => {
      if (playback.isDisposed) return true;
      const answer = query(playback.search, budgetMs);
      this.answer = answer ?? this.answer;
      return answer !== null;
    };
    void this.#slicer.run(slice, (isDone) => isDone && isLate && !playback.isDisposed && this.#onAnswer());
    isLate = true;
    return this.answer;
  }
}
