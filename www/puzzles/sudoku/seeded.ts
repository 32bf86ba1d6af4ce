// The Sudoku that `seed` and `needs` give.
import { GRADES, generateSudoku, startGenerating } from "../../core/generate.js";
import { readSudoku } from "../../core/sudoku/search.js";
import { emptyPosition } from "../../model/positions.js";
import type { Attributes } from "../../model/puzzle.js";
import { oneOf } from "../../model/settings.js";
import type { Seeded } from "../../workbench/seeding.js";

export function seededSudoku(seed: string, size: number, attributes: Attributes): Seeded {
  const needs = oneOf("needs", attributes.needs || "reduce", GRADES);
  const options = { seed, size, needs };
  // These are rare in a small grid, and slow to grade in a large one. By rule and not by the clock, so that a script
  // can count on all the others being there at once.
  const isSlow = (needs === "logic" || needs === "guess") && size !== 4 && size !== 9;
  const position = isSlow
    ? { ...emptyPosition(size), start: () => startGenerating(options) }
    : readSudoku(generateSudoku(options));
  return { ...position, source: { needs } };
}
