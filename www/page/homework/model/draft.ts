// Turns the figure on a teacher's screen, and their choices, into an assignment.
import { questionAfter } from "../../../activities/predict/decision.js";
import type { Figure } from "../../../model/figure.js";
import { isBounded } from "../../../model/player.js";
import type { Session } from "../../../model/session.js";
import type { Pace } from "../../pace.js";
import { type Assignment, LATEST_START, MOST_DECISIONS, MOST_LEAD } from "./links.js";
import { tidy } from "./names.js";
import { planVariants } from "./planning.js";
import { backtracksIn, figureOf, markupOf, openTask, type Posed } from "./task.js";

/** A search with up to `WHOLE` decisions left is offered whole, and of a longer one the next `USUAL`. */
const WHOLE = 30;
const USUAL = 20;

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
  const isOffered = length > 0 && (length <= most || to < Infinity);
  return { from, decisions: isOffered ? Math.min(length, most) : USUAL };
}

export interface Choice {
  title: string;
  from: number;
  decisions: number;
  /** Whether each student gets a position of their own. */
  isEach: boolean;
  /** Whether those stay on a board of the teacher's size, however few they then are. */
  keepsSize: boolean;
}

export interface Draft {
  assignment: Assignment;
  /** The side of the students' boards. */
  size: number;
  backtracks: number;
  /** How many different positions there are, if they are few. */
  few: number | null;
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
  const plan = await planVariants(figure, length, { backtracks, ends, lead }, choice.keepsSize, pace);
  if (!plan) return "noVariants";
  const { model, decisions, likeness, few } = plan;
  const varied = { ...assignment, figure: markupOf(model), from: 0, decisions, likeness };
  return { assignment: varied, size: model.position.size, backtracks: likeness.backtracks, few };
}
