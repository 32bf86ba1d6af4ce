// A position for each student: drawn by their name until its search has the assignment's length and share of backtracks.
import type { Position } from "../../../core/index.js";
import type { Figure } from "../../../model/figure.js";
import { searchedPosition } from "../../../model/positions.js";
import { Dice } from "./hash.js";
import type { Likeness } from "./links.js";
import type { Pace } from "./pace.js";
import { otherPosition } from "./positions.js";

/** A likeness that `RAREST` of the `SAMPLES` have is missed in all of a student's draws less than once in a million. */
const SAMPLES = 400;
const RAREST = 8;
const MOST_DRAWS = 1500;
/** A choice between this many positions, in place of one, is worth as many decisions of difference from the teacher's. */
const VARIETY = 60;

export interface Variant {
  position: Position;
  from: number;
  /** How many backtracks there are among its first 0, 1, 2... decisions. It goes one past those wanted, if the search does. */
  backtracks: number[];
}

function draw(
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

function fits({ backtracks }: Variant, decisions: number, likeness: Likeness): boolean {
  const isNear = Math.abs((backtracks[decisions] ?? Infinity) - likeness.backtracks) <= leeway(decisions);
  return isNear && (!likeness.ends || backtracks.length === decisions + 1);
}

/** Null if none is found, which is all but impossible for a likeness from `planVariants`. */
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

export interface Plan {
  decisions: number;
  likeness: Likeness;
  /** How many different positions there are, if they are so few that the samples met most of them twice. */
  few: number | null;
}

/** What is nearest to the teacher's own exercise, and common enough among other positions. Null if there are none. */
export async function planVariants(model: Figure, most: number, wanted: Likeness, pace: Pace): Promise<Plan | null> {
  const dice = new Dice("samples");
  const samples: (Variant & { key: string })[] = [];
  for (let count = 0; count < SAMPLES; count++, await pace()) {
    const variant = draw(model, most, wanted.lead, dice);
    if (variant) samples.push({ ...variant, key: variant.position.cells.join("") });
  }
  let best: (Plan & { cost: number }) | null = null;
  for (let decisions = most; decisions > 0 && most - decisions < (best?.cost ?? Infinity); decisions--, await pace()) {
    for (const backtracks of new Set(samples.map((sample) => sample.backtracks[decisions] ?? 0))) {
      for (const ends of [true, false]) {
        const likeness = { backtracks, ends, lead: wanted.lead };
        const fitting = samples.filter((sample) => fits(sample, decisions, likeness));
        const different = new Set(fitting.map(({ key }) => key)).size;
        const few = different < fitting.length * 0.75 ? different : null;
        const distance = most - decisions + Math.abs(backtracks - wanted.backtracks) + 2 * Number(ends !== wanted.ends);
        const cost = distance + VARIETY / (few ?? Infinity);
        const isUsable = fitting.length >= RAREST && different > 1;
        if (isUsable && cost < (best?.cost ?? Infinity)) best = { decisions, likeness, few, cost };
      }
    }
  }
  return best;
}
