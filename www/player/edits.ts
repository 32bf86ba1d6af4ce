// The reader's edits of a position, with undo and redo.
import type { Givens } from "./puzzle.js";

const MOST_UNDOS = 500;

export function sameGivens(a: Givens, b: Givens): boolean {
  return a.size === b.size && a.cells.every((value, cell) => value === b.cells[cell]);
}

export class Edits {
  #past: Givens[] = [];
  #future: Givens[] = [];
  #current: Givens;

  constructor(readonly original: Givens) {
    this.#current = original;
  }

  get current(): Givens {
    return this.#current;
  }

  get isEdited(): boolean {
    return !sameGivens(this.#current, this.original);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** Like `undo` and `redo`, says whether the position changed. */
  change(givens: Givens): boolean {
    if (sameGivens(givens, this.#current)) return false;
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.#current];
    this.#future = [];
    this.#current = givens;
    return true;
  }

  undo(): boolean {
    return this.#shift(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#shift(this.#future, this.#past);
  }

  #shift(from: Givens[], to: Givens[]): boolean {
    const givens = from.pop();
    if (!givens) return false;
    to.push(this.#current);
    this.#current = givens;
    return true;
  }
}
