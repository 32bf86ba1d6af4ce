// Two searches on one clock: at time t each is on step t, or on its last step if it has finished.
import type { Extent, Search, Target } from "../core/index.js";

/** The moves of a search. */
export type Track = Pick<Search, "advance" | "seek" | "runTo" | "explore" | "extent">;

export class Race implements Track {
  readonly #first: Search;
  readonly #second: Search;

  constructor(first: Search, second: Search) {
    this.#first = first;
    this.#second = second;
  }

  advance(steps: number, budgetMs?: number): number {
    const start = this.#time();
    this.seek(start + steps, budgetMs);
    return this.#time() - start;
  }

  seek(step: number, budgetMs = Infinity): boolean {
    return this.#lead(budgetMs, () => this.#first.seek(step, 0)) && this.#second.seek(step, budgetMs);
  }

  /** Targets are those of the first search, for as long as it runs. */
  runTo(target: Target, budgetMs = Infinity): boolean {
    if (target === "end") return this.seek(Infinity, budgetMs);
    if (this.#first.view().finished) return this.#second.runTo(target, budgetMs);
    return this.#lead(budgetMs, () => this.#first.runTo(target, 0));
  }

  explore(step: number, budgetMs = Infinity): boolean {
    return [this.#first, this.#second].map((search) => search.explore(step, budgetMs / 2)).every(Boolean);
  }

  extent(): Extent {
    const [first, second] = [this.#first.extent(), this.#second.extent()];
    return { steps: Math.max(first.steps, second.steps), complete: first.complete && second.complete };
  }

  #time(): number {
    return Math.max(this.#first.view().step, this.#second.view().step);
  }

  /** Moves the first search a little at a time with the second in tow, so that a pause finds them level. */
  #lead(budgetMs: number, moveALittle: () => boolean): boolean {
    const deadline = performance.now() + budgetMs;
    let hasArrived: boolean;
    do {
      const hadFinished = this.#first.view().finished;
      hasArrived = moveALittle();
      const { step, finished } = this.#first.view();
      if (!(hadFinished && finished)) this.#second.seek(step);
    } while (!hasArrived && performance.now() < deadline);
    return hasArrived;
  }
}
