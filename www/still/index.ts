// `backstep/figure`: any figure as SVG, with no DOM.
import { BackstepError } from "../core/error.js";
import { Still } from "./still.js";

export { BackstepError };

/** An element's attributes, by their names in HTML. A value may also be what the attribute's property takes. */
export type FigureAttributes = Readonly<
  Record<string, string | number | boolean | readonly (string | number | readonly number[])[] | null | undefined>
>;

export interface FigureOptions {
  /** How long the search may take to reach a step. Default: 60,000. */
  budgetMs?: number;
}

export interface FigureStep {
  step: number;
  svg: string;
  /** The step's sentence, for the `alt` of an `<img>`, which hides the SVG's own text. */
  text: string;
}

/** The figure at each step from `at` to `to`, or to the end of the search. Throws a `BackstepError` at the first step. */
export function* figureSteps(
  puzzle: "queens" | "sudoku",
  attributes: FigureAttributes = {},
  part: "board" | "tree" = "board",
  options: FigureOptions = {},
): Generator<FigureStep, void, undefined> {
  const still = new Still(puzzle, attributes, part, options);
  const { session } = still;
  try {
    still.arrive();
    const { from, to } = session.figure.range;
    if (from > to) throw new BackstepError("invalid", `the range is empty: at is step ${from}, and to is step ${to}`);
    // An exercise passes over some steps. An answer that covers the search stays at step 0, and so ends the series.
    for (let step = -1; session.scene.step > step; still.arrive(step + 1)) {
      step = session.scene.step;
      yield { step, ...still.draw() };
      if (session.player.isAtEnd) return;
    }
  } finally {
    session.close();
  }
}

/** The board or the tree that an element with these attributes shows, as an SVG file. Throws a `BackstepError`. */
export function figureSVG(
  puzzle: "queens" | "sudoku",
  attributes: FigureAttributes = {},
  part: "board" | "tree" = "board",
  options: FigureOptions = {},
): string {
  const still = new Still(puzzle, attributes, part, options);
  try {
    still.arrive();
    return still.draw().svg;
  } finally {
    still.session.close();
  }
}
