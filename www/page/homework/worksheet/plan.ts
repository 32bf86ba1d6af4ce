// What a worksheet holds, as the attributes of its link, and the boards that follow from those.
import { questionAfter } from "../../../activities/predict/decision.js";
import { GRADES, type Needs, startGenerating } from "../../../core/generate.js";
import type { AnyView, Placement } from "../../../core/index.js";
import type { Figure } from "../../../model/figure.js";
import type { Attributes } from "../../../model/puzzle.js";
import type { Session } from "../../../model/session.js";
import { isOn } from "../../../model/settings.js";
import { SIZES } from "../../../puzzles/sudoku/puzzle.js";
import { writeLink } from "../../link.js";
import { inSlices, type Pace, viewAt } from "../../pace.js";
import { startOf } from "../model/draft.js";
import { isCount, LATEST_START } from "../model/links.js";
import { tidy } from "../model/names.js";
import { figureOf, markupOf, openTask, searchOf, type Task } from "../model/task.js";
import { tracingGrid } from "./grids.js";

export const KINDS = ["trace", "puzzles"] as const;
export const MOST_BOARDS = 60;

/** Every square is an element of the page, and too many would freeze it. */
export const mostBoards = ({ kind, figure }: Plan): number =>
  kind === "trace" ? Math.min(MOST_BOARDS, Math.floor(30_000 / figure.position.cells.length)) : MOST_BOARDS;

/** It has the choices of both kinds, so that a look at the other loses none. */
export interface Plan {
  kind: (typeof KINDS)[number];
  hasKey: boolean;
  /** To trace: so many decisions of this search, after this step. */
  figure: Figure;
  from: number;
  decisions: number;
  /** To solve: so many generated puzzles. */
  count: number;
  grid: number;
  needs: Needs;
  seed: string;
}

/** Null if the link is damaged. */
export function readPlan(attributes: Attributes): Plan | null {
  const { of: puzzle = "queens", at = 0, decisions = 15, count = 4, grid = 9, seed = "1", key = "" } = attributes;
  const figure = figureOf({ puzzle, attributes: attributes.of ? attributes : { n: "4" } });
  const kind = KINDS.find((each) => each === (attributes.kind ?? "trace"));
  const needs = GRADES.find((each) => each === (attributes.needs ?? "reduce"));
  const numbers = { from: Number(at), decisions: Number(decisions), count: Number(count), grid: Number(grid) };
  const areSound =
    isCount(numbers.from, 0, LATEST_START) &&
    [numbers.decisions, numbers.count].every((each) => isCount(each, 1, MOST_BOARDS)) &&
    SIZES.includes(numbers.grid);
  return figure && kind && needs && areSound
    ? { ...numbers, kind, hasKey: isOn(key), figure, needs, seed: tidy(seed) }
    : null;
}

export function worksheetLink({ kind, hasKey, figure, from, decisions, count, grid, needs, seed }: Plan): string {
  const { puzzle, attributes } = markupOf(figure);
  const choices = { kind, of: puzzle, ...attributes, at: from, decisions, count, grid, needs, seed, key: hasKey };
  const written = Object.entries(choices).map(([name, value]) => [name, String(value)]);
  return writeLink({ puzzle: "worksheet", attributes: Object.fromEntries(written) });
}

/** The worksheet that suits the figure on screen: its search to trace or, if that makes no guess, puzzles of its size. */
export function linkFrom(session: Session): string {
  const { figure, player } = session;
  const usual = readPlan({ seed: String(1000 + Math.floor(Math.random() * 9000)) }) as Plan;
  const grid = figure.puzzle.name === "sudoku" ? figure.position.size : usual.grid;
  if (!questionAfter(player.searches[0], 0, Infinity).decision)
    return worksheetLink({ ...usual, kind: "puzzles", grid });
  const [across, down] = tracingGrid(figure);
  // The first board of the page is the start.
  return worksheetLink({ ...usual, figure, from: startOf(session), decisions: Math.max(7, across * down - 1), grid });
}

export interface Tracing {
  task: Task;
  /** What is on every board: the givens, and what follows from them with no guess. */
  blank: AnyView;
  /** The board after each decision, with what follows from it. */
  answers: AnyView[];
  /** What the running call has last tried at the start, which that board does not show. */
  lastTried: Placement | null;
}

function lastTriedIn({ stack }: AnyView, { puzzle }: Figure): Placement | null {
  const frame = stack.at(-1);
  const option = frame?.tried.at(-1);
  if (!frame || frame.row === null || frame.current !== null || option === undefined) return null;
  return puzzle.notation.placementOf({ row: frame.row, col: frame.col }, option);
}

/** Null if the search makes no decision. */
export async function tracing({ figure, from, decisions }: Plan, pace: Pace): Promise<Tracing | null> {
  const task = await openTask(figure, from, decisions, pace);
  const blank = (await openTask(figure, 0, 1, pace)).decisions[0]?.view;
  const [first] = task.decisions;
  if (!blank || !first) return null;
  const answers = [...task.decisions.slice(1).map(({ view }) => view), await viewAt(task.search, task.to, pace)];
  return { task, blank, answers, lastTried: lastTriedIn(first.view, figure) };
}

export interface Generated {
  figure: Figure;
  clues: AnyView;
  solved: AnyView;
}

/** The puzzle that has this number on the sheet. Throws a `BackstepError` if there is none of its size and grade. */
export async function generated({ seed, grid, needs }: Plan, number: number, pace: Pace): Promise<Generated> {
  const { run, free } = startGenerating({ seed: `${seed}-${number}`, size: grid, needs });
  const position = await inSlices(pace, run).finally(free);
  const empty = figureOf({ puzzle: "sudoku", attributes: { strategy: "logic", labels: "none" } }) as Figure;
  const figure = figureOf(markupOf(empty, position)) as Figure;
  const search = searchOf(figure);
  const [clues, solved] = [search.view(), await viewAt(search, Infinity, pace)];
  search.free();
  // Every digit that is no clue is written alike, however the search came by it.
  return { figure, clues, solved: { ...clues, board: solved.board } };
}
