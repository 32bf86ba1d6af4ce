// The type of <backstep-queens>.
import type { QueensOptions, QueensView, Seed } from "../../core/index.js";
import type { BackstepElement } from "../../elements/element.js";
import type { FigureProperties } from "../../elements/properties.js";

export interface QueensElement extends BackstepElement<QueensView>, FigureProperties {
  n: number | string | null;
  get given(): string | null;
  set given(squares: QueensOptions["given"] | null);
  get seed(): string | null;
  set seed(seed: Seed | null);
}

declare global {
  interface HTMLElementTagNameMap {
    "backstep-queens": QueensElement;
  }
}
