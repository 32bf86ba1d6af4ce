// What a run has to have met. It counts what was on screen, and not what an action meant to do.
import { isDeepStrictEqual } from "node:util";
import { EXPORTS } from "./exports.mjs";
import { CHOICES, USUAL_STRATEGY } from "./links.mjs";

const { strategy: strategies, ...conventions } = CHOICES;
const MODES = ["watch", "predict", "race", "by line"];
/** Each of these must have changed the figure at least once. */
const CHANGES = ["link", "edit", "undo", "redo", "hint", "new puzzle", "back", "forward", "tab", "answer"];

export class Coverage {
  missing = new Set([
    ...Object.entries(strategies).flatMap(([puzzle, names]) => [...names, ...MODES].map((it) => `${puzzle} ${it}`)),
    ...Object.entries(conventions).flatMap(([name, values]) => values.map((value) => `${name}=${value}`)),
    ...CHANGES.map((name) => `a change by ${name}`),
    ...EXPORTS,
    ...["Present", "a hint", "a verdict", "reload in queens or sudoku", "reload in exercise"],
  ]);
  #before;

  note(action, sight, exported) {
    const { place, snapshot, result, lang, theme } = sight;
    const met = [
      ...exported,
      `lang=${lang}`,
      `theme=${theme}`,
      `${action} in ${place.replace(/queens|sudoku/, "queens or sudoku")}`,
    ];
    met.push(sight.isPresenting && "Present", sight.isHinting && "a hint", sight.verdict && "a verdict");
    if (snapshot) {
      const { strategy = USUAL_STRATEGY[place], by = "row", labels, marks } = snapshot;
      const mode = result
        ? "predict"
        : sight.panels.lanes.length > 0
          ? "race"
          : "by-line" in snapshot
            ? "by line"
            : "watch";
      met.push(`${place} ${strategy}`, `${place} ${mode}`, `by=${by}`, `labels=${labels}`, `marks=${marks}`);
    }
    if (!isDeepStrictEqual([snapshot, result], this.#before)) met.push(`a change by ${action}`);
    this.#before = [snapshot, result];
    for (const each of met) this.missing.delete(each);
  }
}
