// A clock for a caller who waits: what the model puts off is done on demand, and no frame ever comes.
import { BackstepError } from "../core/error.js";
import type { Cancel, Clock } from "../model/clock.js";

export class WaitingClock implements Clock {
  readonly #tasks = new Set<() => void>();
  readonly #budgetMs: number;

  /** `budgetMs` is how long one wait may last. */
  constructor(budgetMs: number) {
    this.#budgetMs = budgetMs;
  }

  now(): number {
    return performance.now();
  }

  nextFrame(): Cancel {
    return () => {};
  }

  soon(callback: () => void): Cancel {
    const task = () => callback();
    this.#tasks.add(task);
    return () => this.#tasks.delete(task);
  }

  /** Runs every task, and those that they add. */
  settle(): void {
    const deadline = this.now() + this.#budgetMs;
    for (const task of this.#tasks) {
      if (this.now() > deadline) {
        const advice = "name an earlier step or a faster strategy, or allow more time";
        throw new BackstepError("invalid", `the search did not get there in ${this.#budgetMs / 1000} s; ${advice}`);
      }
      this.#tasks.delete(task);
      task();
    }
  }
}
