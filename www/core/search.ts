// The stepping API over the engine's handle.
import * as wasm from "../../build/backstep.js";
import { engine } from "./engine.js";
import type { Extent, Outline } from "./generated.js";
import { type Held, hold } from "./held.js";
import { checkText } from "./read.js";
import type {
  EntryOf,
  EventOf,
  QueensOptions,
  QueensView,
  Search,
  SudokuOptions,
  SudokuView,
  Target,
  View,
} from "./types.js";

class EngineSearch<V extends View> implements Search<V> {
  readonly #held: Held<wasm.Handle>;

  constructor(open: () => wasm.Handle) {
    this.#held = hold(engine(open));
  }

  step(): EventOf<V> | null {
    return this.#held.call((handle) => handle.step());
  }

  advance(steps: number, budgetMs?: number): number {
    return this.#held.call((handle) => handle.advance(steps, budgetMs));
  }

  back(budgetMs?: number): boolean {
    return this.#held.call((handle) => handle.back(budgetMs));
  }

  seek(step: number, budgetMs?: number): boolean {
    return this.#held.call((handle) => handle.seek(step, budgetMs));
  }

  runTo(target: Target, budgetMs?: number): boolean {
    return this.#held.call((handle) => handle.runTo(target, budgetMs));
  }

  keepSearching(): void {
    this.#held.call((handle) => handle.keepSearching());
  }

  view(): V {
    return this.#held.call((handle) => handle.view());
  }

  extent(): Extent {
    return this.#held.call((handle) => handle.extent());
  }

  explore(step: number, budgetMs?: number): boolean {
    return this.#held.call((handle) => handle.explore(step, budgetMs));
  }

  peek(step: number, budgetMs?: number): V | null {
    return this.#held.call((handle) => handle.peek(step, budgetMs));
  }

  log(after: number, count: number, budgetMs?: number): EntryOf<V>[] | null {
    return this.#held.call((handle) => handle.log(after, count, budgetMs));
  }

  outline(from: number, to: number, samples: number, budgetMs?: number): Outline | null {
    return this.#held.call((handle) => handle.outline(from, to, samples, budgetMs));
  }

  solutionSteps(): number[] {
    return this.#held.call((handle) => handle.solutionSteps());
  }

  free(): void {
    this.#held.free();
  }

  *[Symbol.iterator](): Iterator<EventOf<V>> {
    for (let event = this.step(); event; event = this.step()) yield event;
  }
}

/** A search for n queens that do not attack each other, at step 0. */
export function queens(options: QueensOptions): Search<QueensView> {
  return new EngineSearch(() => wasm.queens(options, false));
}

/** A search for the solutions of a Sudoku, at step 0. */
export function sudoku(options: SudokuOptions): Search<SudokuView> {
  checkText(options?.puzzle);
  return new EngineSearch(() => wasm.sudoku(options, false));
}

function firstView<V extends View>(open: () => wasm.Handle): V {
  const search = new EngineSearch<V>(open);
  const view = search.view();
  search.free();
  return view;
}

/** The view at step 0, even of given queens that clash. */
export function previewQueens(options: QueensOptions): QueensView {
  return firstView(() => wasm.queens(options, true));
}

/** The view at step 0, even of clues that clash. */
export function previewSudoku(options: SudokuOptions): SudokuView {
  checkText(options.puzzle);
  return firstView(() => wasm.sudoku(options, true));
}
