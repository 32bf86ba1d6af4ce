// The type of <backstep-sudoku>.
import type { Seed, SudokuView } from "../../core/index.js";
import type { BackstepElement } from "../../elements/element.js";
import type { FigureProperties } from "../../elements/properties.js";

export interface SudokuElement extends BackstepElement<SudokuView>, FigureProperties {
  puzzle: string | null;
  size: number | string | null;
  get seed(): string | null;
  set seed(seed: Seed | null);
  needs: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "backstep-sudoku": SudokuElement;
  }
}
