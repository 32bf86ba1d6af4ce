// When the whole script takes over an element from a small one, the reader keeps what they did.
import { Figure } from "../model/figure.js";
import type { Step } from "../model/steps.js";
import type { Heritage } from "../view/kit.js";

/** The figure to go on with, and its step unless that is the figure's own. */
export function inherit(authored: Figure, { data, step }: Heritage): [Figure, Step?] {
  const { chosen, extraSolutions, position, origin, past, future, faults, positionThen } = data;
  // A position that only this script can read overrules the edits that were made before it was written.
  const isOverruled = faults.position && !authored.data.faults.position && position === positionThen;
  const edits = !isOverruled && { extraSolutions, past, future, ...(position !== origin && { position }) };
  const figure = new Figure(authored.puzzle, { ...authored.data, chosen, ...edits });
  // Where the small script could not read the position, it was on a step of some other search.
  return faults.position ? [figure] : [figure, step];
}
