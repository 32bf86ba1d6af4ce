// The stepping API over the engine's handle, for any puzzle.
import * as wasm from "#engine/backstep.js";
import { budget, count, oneOf, within } from "./arguments.js";
import type { Extent, Outline } from "./generated.js";
import { type Held, hold } from "./held.js";
import * as request from "./request.js";
import type { AnyView, EntryOf, EventOf, Playhead, Search, Target } from "./types.js";

const MOST_ENTRIES = 10_000;

function ask<T>(handle: wasm.Handle, method: number, budgetMs?: number, first = 0, second = 0, third = 0): T {
  return handle.ask(method, budget(budgetMs), first, second, third);
}

let targets: Target[] | undefined;

class EngineSearch<V extends AnyView> implements Search<V> {
  readonly #held: Held<wasm.Handle>;

  constructor(handle: wasm.Handle) {
    this.#held = hold(handle);
  }

  step(): EventOf<V> | null {
    return ask(this.#held.get(), request.STEP);
  }

  advance(steps: number, budgetMs?: number): number {
    return ask(this.#held.get(), request.ADVANCE, budgetMs, count("steps", steps));
  }

  back(budgetMs?: number): boolean {
    return this.seek(Math.max(ask<number>(this.#held.get(), request.CURRENT_STEP) - 1, 0), budgetMs);
  }

  seek(step: number, budgetMs?: number): boolean {
    return ask(this.#held.get(), request.SEEK, budgetMs, count("step", step));
  }

  runTo(target: Target, budgetMs?: number): boolean {
    targets ??= wasm.targets() as Target[];
    return ask(this.#held.get(), request.RUN_TO, budgetMs, oneOf("target", target, targets));
  }

  keepSearching(): void {
    ask(this.#held.get(), request.KEEP_SEARCHING);
  }

  view(): V {
    return ask(this.#held.get(), request.VIEW);
  }

  playhead(): Playhead {
    return { step: ask(this.#held.get(), request.CURRENT_STEP), finished: ask(this.#held.get(), request.IS_FINISHED) };
  }

  extent(): Extent {
    return ask(this.#held.get(), request.EXTENT);
  }

  explore(step: number, budgetMs?: number): boolean {
    return ask(this.#held.get(), request.EXPLORE, budgetMs, count("step", step));
  }

  peek(step: number, budgetMs?: number): V | null {
    return ask(this.#held.get(), request.PEEK, budgetMs, count("step", step));
  }

  log(after: number, length: number, budgetMs?: number): EntryOf<V>[] | null {
    return ask(
      this.#held.get(),
      request.LOG,
      budgetMs,
      count("after", after),
      within("count", length, 0, MOST_ENTRIES),
    );
  }

  outline(from: number, to: number, samples: number, budgetMs?: number): Outline | null {
    return ask(
      this.#held.get(),
      request.OUTLINE,
      budgetMs,
      count("from", from),
      count("to", to),
      count("samples", samples, 1),
    );
  }

  solutionSteps(): number[] {
    return ask(this.#held.get(), request.SOLUTION_STEPS);
  }

  free(): void {
    this.#held.free();
  }

  *[Symbol.iterator](): Iterator<EventOf<V>> {
    for (let event = this.step(); event; event = this.step()) yield event;
  }
}

/** The search that a handle from the engine stands for. */
export function searchOf<V extends AnyView>(handle: wasm.Handle): Search<V> {
  return new EngineSearch(handle);
}
