// One student's exercise, worked out from an assignment: its figure, its steps and its decisions.
import { type Decision, questionAfter } from "../../../activities/predict/decision.js";
import type { AnyView, Position, Search } from "../../../core/index.js";
import * as puzzles from "../../../entries/puzzles.js";
import type { Markup } from "../../../export/html.js";
import { attempt } from "../../../model/errors.js";
import { Figure } from "../../../model/figure.js";
import type { Attributes, Puzzle } from "../../../model/puzzle.js";
import { writeSettings } from "../../../model/settings.js";
import { type Pace, viewAt } from "../../pace.js";
import { type Assignment, idOf } from "./links.js";
import { keyOf } from "./names.js";
import { variantFor } from "./variants.js";

/** All that an exercise takes from a figure, besides its position. Any other setting could show an answer. */
const CARRIED = ["strategy", "max-solutions", "by", "labels", "marks"] as const;

export interface Posed extends Decision {
  /** The board on which the student decides. */
  view: AnyView;
}

export interface Task {
  figure: Figure;
  search: Search<AnyView>;
  /** Its first step and its last. */
  from: number;
  to: number;
  decisions: readonly Posed[];
}

/** A position that came from a seed is written out too. */
export function markupOf({ puzzle, settings, position }: Figure, { size, cells }: Position = position): Markup {
  return {
    puzzle: puzzle.name,
    attributes: { ...puzzle.format.write({ size, cells }), ...writeSettings(settings, CARRIED, puzzle) },
  };
}

/** Null unless it is a figure whose search can run. */
export function figureOf({ puzzle: name, attributes }: Markup): Figure | null {
  const puzzle: Puzzle | undefined = Object.values(puzzles).find((each) => each.name === name);
  if (!puzzle) return null;
  // A position is always written out, so no link has to wait for a generator.
  const allowed = [...puzzle.format.attributes.filter((key) => key !== "seed" && key !== "needs"), ...CARRIED];
  const carried: Attributes = Object.fromEntries(Object.entries(attributes).filter(([key]) => allowed.includes(key)));
  const figure = Figure.of(puzzle).author(carried, "");
  return figure.errors.length > 0 || attempt(() => searchOf(figure).free()) ? null : figure;
}

/** Throws a `conflict` if givens clash. */
export const searchOf = ({ puzzle, spec }: Figure): Search<AnyView> =>
  puzzle.engine.open(spec.position, spec.strategy, spec["max-solutions"]);

/** The first `most` decisions between two steps, or as many as there are. */
export async function openTask(figure: Figure, from: number, most: number, pace: Pace, last = Infinity): Promise<Task> {
  const search = searchOf(figure);
  const decisions: Posed[] = [];
  const start = (await viewAt(search, from, pace)).step;
  for (let after = start; ; await pace()) {
    const { step, decision } = questionAfter(search, after, last);
    if (!decision || decisions.length === most) return { figure, search, from: start, to: step, decisions };
    decisions.push({ ...decision, view: await viewAt(search, step, pace) });
    after = decision.entry.step;
  }
}

/** Null if the assignment is none that a teacher could have set. */
export async function taskFor(assignment: Assignment, name: string, pace: Pace): Promise<Task | null> {
  const { from, decisions, likeness } = assignment;
  const model = figureOf(assignment.figure);
  const seed = `${idOf(assignment)} ${keyOf(name)}`;
  const own = model && likeness && (await variantFor(model, decisions, likeness, seed, pace));
  const figure = likeness ? own && figureOf(markupOf(model, own.position)) : model;
  const task = figure && (await openTask(figure, own ? own.from : from, decisions, pace));
  return task?.decisions.length ? task : null;
}

export const backtracksIn = ({ decisions }: Task): number =>
  decisions.filter(({ entry }) => entry.event.type === "backtrack").length;
