// Asks the engine whether a learner's placement clashes, so that no rule of a puzzle exists twice.
import type { Fault, Placement, Square, View } from "../core/index.js";
import { attempt } from "./errors.js";
import type { Puzzle } from "./puzzle.js";

/** The conflict that the placement would be as one more given, and the first cell that it clashes with. */
export function clashOf(
  puzzle: Puzzle,
  view: View,
  { row, col, digit = 1 }: Placement,
): { fault: Fault; other: Square } | null {
  const givens = { size: view.size, cells: view.board.with(row * view.size + col, digit) };
  const fault = attempt(() => puzzle.open(givens, puzzle.defaultStrategy, 1).free())?.fault;
  if (!fault || !("first" in fault)) return null;
  return { fault, other: fault.first[0] === row && fault.first[1] === col ? fault.second : fault.first };
}
