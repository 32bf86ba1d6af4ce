// Chooses what students' own positions have in common: as near to the teacher's exercise as leaves enough for a class.
import type { Figure } from "../../../model/figure.js";
import { emptyPosition } from "../../../model/positions.js";
import type { Pace } from "../../pace.js";
import { Dice } from "./hash.js";
import type { Likeness } from "./links.js";
import { figureOf, markupOf } from "./task.js";
import { draw, fits, type Variant } from "./variants.js";

/** More are drawn if these hold a position twice: it then matters how many there are. */
const SAMPLES = { usual: 400, most: 2000 };
/** The least share of the samples that a likeness must have. */
const RAREST = 0.02;
/** A choice between this many positions, in place of one, is worth as many decisions of difference from the teacher's. */
const VARIETY = 60;
/** A plan is good enough with this share of the teacher's decisions, and so many positions: 30 students get about 27. */
const SHORTEST = 0.75;
const ENOUGH_POSITIONS = 120;
/** From here on, most classes have no two students with the same position. */
const PLENTY = 1000;
const MOST_GROWTH = 3;

export interface Plan {
  /** The figure that the positions are like. */
  model: Figure;
  decisions: number;
  likeness: Likeness;
  /** About how many positions there are, unless there are plenty. */
  few: number | null;
}

type Sample = Variant & { key: string };

/** Two students have the same position once in so many pairs. Infinite if no two samples do. */
function positionsAmong(samples: readonly Sample[]): number {
  const seen = new Map<string, number>();
  let twins = 0;
  for (const { key } of samples) {
    const earlier = seen.get(key) ?? 0;
    twins += earlier;
    seen.set(key, earlier + 1);
  }
  return twins > 0 ? (samples.length * (samples.length - 1)) / 2 / twins : Infinity;
}

async function sample(model: Figure, most: number, lead: number, count: number, pace: Pace): Promise<Sample[]> {
  const dice = new Dice("samples");
  const samples: Sample[] = [];
  for (let draws = 0; draws < count; draws++, await pace()) {
    const variant = draw(model, most, lead, dice);
    if (variant) samples.push({ ...variant, key: variant.position.cells.join("") });
  }
  return samples;
}

/** Null if no likeness is common enough on this board. */
async function planOn(model: Figure, most: number, wanted: Likeness, pace: Pace): Promise<Plan | null> {
  const first = await sample(model, most, wanted.lead, SAMPLES.usual, pace);
  const count = positionsAmong(first) < Infinity ? SAMPLES.most : SAMPLES.usual;
  const samples = count > SAMPLES.usual ? await sample(model, most, wanted.lead, count, pace) : first;
  let [best, least]: [Plan | null, number] = [null, Infinity];
  for (let decisions = most; decisions > 0 && most - decisions < least; decisions--, await pace()) {
    for (const backtracks of new Set(samples.map((each) => each.backtracks[decisions] ?? 0))) {
      for (const ends of [true, false]) {
        const likeness = { backtracks, ends, lead: wanted.lead };
        const fitting = samples.filter((each) => fits(each, decisions, likeness));
        const positions = positionsAmong(fitting);
        const distance = most - decisions + Math.abs(backtracks - wanted.backtracks) + 2 * Number(ends !== wanted.ends);
        const cost = distance + VARIETY / positions;
        if (fitting.length < count * RAREST || positions <= 1 || cost >= least) continue;
        best = { model, decisions, likeness, few: positions < PLENTY ? Math.ceil(positions) : null };
        least = cost;
      }
    }
  }
  return best;
}

/**
 * On a small board of queens, any given leaves a short search, and there are few ways to place it. So the plan is for the
 * smallest board that will do, unless the teacher `keepsSize`. Null if there is none.
 */
export async function planVariants(
  figure: Figure,
  decisions: number,
  wanted: Likeness,
  keepsSize: boolean,
  pace: Pace,
): Promise<Plan | null> {
  const growth = figure.puzzle.growsWithSize && !keepsSize ? MOST_GROWTH : 0;
  const isLong = (plan: Plan) => plan.decisions >= decisions * SHORTEST;
  const merit = (plan: Plan) => (isLong(plan) ? decisions + (plan.few ?? PLENTY) : plan.decisions);
  let best: Plan | null = null;
  for (let more = 0; more <= growth; more++) {
    const model = more ? figureOf(markupOf(figure, emptyPosition(figure.position.size + more))) : figure;
    const plan = model && (await planOn(model, decisions, wanted, pace));
    if (!plan) continue;
    if (isLong(plan) && (plan.few ?? PLENTY) >= ENOUGH_POSITIONS) return plan;
    if (!best || merit(plan) > merit(best)) best = plan;
  }
  return best;
}
