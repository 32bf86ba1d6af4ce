// Finds the givens whose removal alone would make an unsolvable position solvable.

import type { Position } from "../../core/index.js";
import { drawFlag } from "../../draw/flag.js";
import type { Saying } from "../../model/errors.js";
import { squareOf } from "../../model/positions.js";
import type { Annotation } from "../../model/scene.js";

/** A search for one solution. */
export interface Trial {
  /** Whether there is one; null while that is not known. */
  run(budgetMs: number): boolean | null;
  free(): void;
}

/** A trial that takes longer goes to the back with a larger allowance, so that a hard one does not hide the easy ones. */
const FIRST_ALLOWANCE_MS = 20;
const ALLOWANCE_GROWTH = 4;

export class Blame {
  readonly #position: Position;
  readonly #tryOut: (position: Position) => Trial;
  readonly #description: Saying;
  readonly #untried: { cell: number; allowanceMs: number }[];
  #running: { trial: Trial; spentMs: number } | null = null;
  /** Those found so far, in reading order. */
  cells: readonly number[] = [];
  marks: Annotation | null = null;

  /** `description` is what a screen reader says of a given that is to blame. */
  constructor(position: Position, tryOut: (position: Position) => Trial, description: Saying) {
    this.#position = position;
    this.#tryOut = tryOut;
    this.#description = description;
    this.#untried = position.cells.flatMap((value, cell) => (value ? [{ cell, allowanceMs: FIRST_ALLOWANCE_MS }] : []));
  }

  get isComplete(): boolean {
    return this.#untried.length === 0;
  }

  /** Works for about `budgetMs`, and says whether every given has been tried. */
  work(budgetMs: number): boolean {
    const { size, cells } = this.#position;
    const deadline = performance.now() + budgetMs;
    for (let next = this.#untried[0]; next; next = this.#untried[0]) {
      const start = performance.now();
      this.#running ??= { trial: this.#tryOut({ size, cells: cells.with(next.cell, 0) }), spentMs: 0 };
      const isSolvable = this.#running.trial.run(Math.max(0, deadline - start));
      this.#running.spentMs += performance.now() - start;
      if (isSolvable !== null || (this.#running.spentMs > next.allowanceMs && this.#untried.length > 1)) {
        this.free();
        this.#untried.shift();
        if (isSolvable === null) this.#untried.push({ ...next, allowanceMs: next.allowanceMs * ALLOWANCE_GROWTH });
        else if (isSolvable) this.#add(next.cell);
      }
      if (performance.now() >= deadline) break;
    }
    return this.isComplete;
  }

  free(): void {
    this.#running?.trial.free();
    this.#running = null;
  }

  #add(culprit: number): void {
    const cells = [...this.cells, culprit].sort((a, b) => a - b);
    this.cells = cells;
    this.marks = {
      draw: (squares, palette) => {
        for (const cell of cells) drawFlag(squares, ...squareOf(cell, this.#position.size), palette["dead-end"]);
      },
      describe: (cell, text) => (cells.includes(cell) ? this.#description(text) : null),
    };
  }
}
