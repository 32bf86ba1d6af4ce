// Turns the figure on a teacher's screen, and their choices, into an assignment.
import { questionAfter } from "../../../activities/predict/decision.js";
import type { Figure } from "../../../model/figure.js";
import { isBounded } from "../../../model/player.js";
import { emptyPosition } from "../../../model/positions.js";
import type { Session } from "../../../model/session.js";
import { type Assignment, LATEST_START, MOST_DECISIONS, MOST_LEAD } from "./links.js";
import { tidy } from "./names.js";
import type { Pace } from "./pace.js";
import { backtracksIn, figureOf, markupOf, openTask, type Posed } from "./task.js";
import { planVariants } from "./variants.js";

/** A search with up to `WHOLE` decisions left is offered whole, and of a longer one the next `USUAL`. */
const WHOLE = 30;
const USUAL = 20;
/** Students' own positions are good enough with this share of the teacher's decisions, if there are this many of them. */
const SHORTEST = 0.75;
const FEWEST_POSITIONS = 12;

/** The step at which an exercise from this screen would start. */
export function startOf({ figure: { range }, player }: Session): number {
  const step = isBounded(range) ? range.from : player.step;
  const [search] = player.searches;
  if (!search || step > LATEST_START || step > player.extent.steps) return 0;
  const [first, next] = [0, step].map((each) => questionAfter(search, each, Infinity).decision?.entry.step);
  // A teacher who has played to the end means the whole of it.
  return next === undefined || next === first ? 0 : step;
}

/** Where it would start, and how long it would be. */
export async function offerOf(session: Session, pace: Pace): Promise<{ from: number; decisions: number }> {
  const { figure, player } = session;
  const [from, { to }] = [startOf(session), figure.range];
  if (player.isBlocked) return { from, decisions: USUAL };
  const most = to < Infinity ? MOST_DECISIONS : WHOLE;
  const { length } = (await openTask(figure, from, most + 1, pace, to)).decisions;
  return { from, decisions: length > 0 && length <= most ? length : USUAL };
}

export interface Choice {
  title: string;
  from: number;
  decisions: number;
  /** Whether each student gets a position of their own. */
  isEach: boolean;
}

export interface Draft {
  assignment: Assignment;
  /** The side of the students' boards. */
  size: number;
  backtracks: number;
  /** How many different positions there are, if they are few. */
  few: number | null;
}

/** On a small board of queens, any given leaves a short search, and there are few ways to place it. A larger one may do. */
function modelsFor(figure: Figure): Figure[] {
  const { size } = figure.position;
  const larger = figure.puzzle.growsWithSize ? [size + 1, size + 2, size + 3] : [];
  return [figure, ...larger.flatMap((side) => figureOf(markupOf(figure, emptyPosition(side))) ?? [])];
}

export async function draftAssignment(
  shown: Figure,
  choice: Choice,
  pace: Pace,
): Promise<Draft | "blocked" | "noDecisions" | "noVariants"> {
  const markup = markupOf(shown);
  const figure = figureOf(markup);
  if (!figure) return "blocked";
  const task = await openTask(figure, choice.from, choice.decisions, pace);
  const { length } = task.decisions;
  if (length === 0) return "noDecisions";
  const assignment = { figure: markup, from: task.from, decisions: length, title: tidy(choice.title), likeness: null };
  const backtracks = backtracksIn(task);
  if (!choice.isEach) return { assignment, size: figure.position.size, backtracks, few: null };

  const { stats } = (task.decisions[0] as Posed).view;
  const ends = !questionAfter(task.search, task.to, Infinity).decision;
  const lead = Math.min(MOST_LEAD, stats.guesses + stats.backtracks);
  let best: Draft | undefined;
  for (const model of modelsFor(figure)) {
    const plan = await planVariants(model, length, { backtracks, ends, lead }, pace);
    if (!plan) continue;
    const { decisions, likeness, few } = plan;
    const varied = { ...assignment, figure: markupOf(model), from: 0, decisions, likeness };
    const draft = { assignment: varied, size: model.position.size, backtracks: likeness.backtracks, few };
    if (decisions >= length * SHORTEST && (few ?? Infinity) >= FEWEST_POSITIONS) return draft;
    if (decisions > (best?.assignment.decisions ?? 0)) best = draft;
  }
  return best ?? "noVariants";
}
