// Names each pair of givens that clash. The engine's error lists all their cells, but words only the first pair.
import type { BackstepError, Square } from "../core/index.js";
import { textOf } from "../text/en.js";
import { attempt, explain, InputError, type Saying } from "./errors.js";
import type { Figure } from "./figure.js";

/** More would push the board's controls out of sight. */
const MOST_NAMED = 12;

/** The clash of some of a figure's givens, with their squares as on screen and their names as in the figure's text. */
export function clashOf(figure: Figure, position = figure.position): BackstepError | null {
  const { puzzle } = figure;
  const error = attempt(() => puzzle.engine.open(position, puzzle.defaultStrategy, 1).free());
  const fault = error?.fault;
  if (!fault) return error;
  const say: Saying = (text) => puzzle.words(text).fault?.(fault, text) ?? explain(error, text);
  return new InputError(say, error.code, fault, textOf({ figure }));
}

export function clashingPairs(figure: Figure, all: BackstepError): BackstepError[] {
  const { position } = figure;
  const cellOf = ([row, col]: Square) => row * position.size + col;
  const cells = all.cells.map(cellOf);
  const pairs: BackstepError[] = [];
  for (const [index, first] of cells.entries()) {
    for (const second of cells.slice(index + 1)) {
      const alone = position.cells.map((value, cell) => (cell === first || cell === second ? value : 0));
      const clash = clashOf(figure, { ...position, cells: alone });
      if (!clash) continue;
      if (pairs.length === MOST_NAMED) return [...pairs, new InputError((text) => text.errors.moreClashes)];
      pairs.push(clash);
    }
  }
  return pairs.length > 0 ? pairs : [all];
}
