// A position for each student: drawn by their name until its search has the assignment's length and share of backtracks.
import type { Position } from "../../../core/index.js";
import type { Figure } from "../../../model/figure.js";
import { searchedPosition } from "../../../model/positions.js";
import type { Pace } from "../../pace.js";
import { Dice } from "./hash.js";
import type { Likeness } from "./links.js";
import { otherPosition } from "./positions.js";

/** A likeness that is as common as planning.ts asks is missed in all of these less than once in a million. */
const MOST_DRAWS = 2500;

export interface Variant {
  position: Position;
  from: number;
  /** How many backtracks there are among its first 0, 1, 2... decisions. It goes one past those wanted, if the search does. */
  backtracks: number[];
}

/** Null if this throw of the dice gave no position. */
export function draw(
  { puzzle, position: model, spec, settings }: Figure,
  most: number,
  lead: number,
  dice: Dice,
): Variant | null {
  const position = otherPosition(model, puzzle, dice);
  if (!position) return null;
  const search = puzzle.engine.open(searchedPosition(position, settings.by), spec.strategy, spec["max-solutions"]);
  const variant = { position, from: 0, backtracks: [0] };
  let [step, sum, toPass] = [0, 0, lead && 1 + dice.below(lead)];
  for (const { type } of search) {
    step++;
    if (type !== "guess" && type !== "backtrack") continue;
    if (toPass-- > 0) {
      variant.from = step;
      continue;
    }
    sum += Number(type === "backtrack");
    if (variant.backtracks.push(sum) > most + 1) break;
  }
  search.free();
  return variant;
}

/** How far the number of backtracks may be from the likeness. */
export const leeway = (decisions: number): number => Math.floor(decisions / 12);

export function fits({ backtracks }: Variant, decisions: number, likeness: Likeness): boolean {
  const isNear = Math.abs((backtracks[decisions] ?? Infinity) - likeness.backtracks) <= leeway(decisions);
  return isNear && (!likeness.ends || backtracks.length === decisions + 1);
}

/** Null if none is found, which is all but impossible for a likeness that was planned. */
export async function variantFor(
  model: Figure,
  decisions: number,
  likeness: Likeness,
  seed: string,
  pace: Pace,
): Promise<Variant | null> {
  const dice = new Dice(seed);
  for (let draws = 0; draws < MOST_DRAWS; draws++, await pace()) {
    const variant = draw(model, decisions, likeness.lead, dice);
    if (variant && fits(variant, decisions, likeness)) return variant;
  }
  return null;
}
