// What an entry point gives an element. A script holds only what its kits name.

import type { CompanionClass } from "../model/companion.js";
import type { Figure, FigureData } from "../model/figure.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Step } from "../model/steps.js";
import type { Context, Mode, PartMaker } from "./context.js";

/** What the reader has done, for the controller that takes over. */
export interface Heritage {
  data: FigureData;
  step: Step;
}

export interface Equipment {
  companions: readonly CompanionClass[];
  /** Those beyond the controls, the narration and the panes. */
  panels: { settings?: PartMaker; answers?: PartMaker };
  picker?: PartMaker;
  /** Stands by the errors while a file is read. */
  progress?: PartMaker;
  watchArrivals(context: Context): void;
  styles: string;
  /** For a kit that takes over from another. */
  inherit?(authored: Figure, heritage: Heritage): [Figure, Step?];
}

export interface Kit extends Equipment {
  puzzle: Puzzle;
  modes: readonly Mode[];
  /** A whole kit takes over from a small one, whichever script came first. */
  isWhole: boolean;
}
