// `backstep`: registers the elements, and offers the core API.
import type { QueensView, SudokuView } from "./core/index.js";
import { defineElement } from "./element/define.js";
import type { BackstepElement } from "./element/element.js";
import { PUZZLES } from "./puzzles.js";

export * from "./core/index.js";
export type { BackstepElement };

declare global {
  interface HTMLElementTagNameMap {
    "backstep-queens": BackstepElement<QueensView>;
    "backstep-sudoku": BackstepElement<SudokuView>;
  }
}

PUZZLES.forEach(defineElement);
