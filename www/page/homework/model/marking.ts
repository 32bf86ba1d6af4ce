// Works out the score of an attempt, and what went wrong where, from its answers alone.
import { Attempt, BACKTRACK, HINT, movesIn, SKIP } from "../../../activities/predict/attempt.js";
import { findMistake, type Mistake } from "../../../activities/predict/mistakes.js";
import { attempt as tryTo } from "../../../model/errors.js";
import { type Puzzle, strategyOf } from "../../../model/puzzle.js";
import { readSetting } from "../../../model/settings.js";
import type { Pace } from "../../pace.js";
import type { Task } from "./task.js";

export type SlipKind = Mistake["kind"] | "hint" | "skip";

/** A move that cost a point. */
export interface Slip {
  kind: SlipKind;
  /** Both count from 1. A jump is no move. */
  decision: number;
  move: number;
}

export interface Marks {
  score: number;
  hints: number;
  /** How many decisions were made, of how many. */
  made: number;
  total: number;
  slips: Slip[];
}

export const isAnswers = (text: string, puzzle: Puzzle): boolean =>
  text === text.trim() && !tryTo(() => readSetting("answers", text, puzzle));

/** Null unless the answers are an attempt at this task, from its first decision on. */
export async function mark(task: Task, answers: string, pace: Pace): Promise<Marks | null> {
  const { figure, search, decisions, to } = task;
  const { puzzle, spec } = figure;
  if (!isAnswers(answers, puzzle) || answers.lastIndexOf("J") > 0) return null;
  const attempt = new Attempt(search, puzzle, spec.position.size);
  const moves = movesIn(answers);
  if (answers.startsWith("J") && !attempt.replay(moves.shift() as string, to)) return null;
  if (moves.length > 0 && attempt.due(to)?.step !== decisions[0]?.entry.step) return null;

  const slips: Slip[] = [];
  for (const [index, move] of moves.entries()) {
    const [{ decisions: made, answers: before }, posed] = [attempt, decisions[attempt.decisions]];
    // No attempt holds the same move twice at one decision.
    if (!posed || !attempt.replay(move, to) || attempt.answers === before) return null;
    const answer = () => (move === BACKTRACK ? "backtrack" : attempt.placementOf(move));
    const mistake = () => findMistake(answer(), posed, posed.view, puzzle, strategyOf(puzzle, spec.strategy));
    const kind = move === HINT ? "hint" : move === SKIP ? "skip" : mistake()?.kind;
    if (kind) slips.push({ kind, decision: made + 1, move: index + 1 });
    await pace();
  }
  return { score: attempt.score, hints: attempt.hints, made: attempt.decisions, total: decisions.length, slips };
}

/** The decisions that cost a point, in order. */
export const missedIn = ({ slips }: Marks): number[] => [...new Set(slips.map(({ decision }) => decision))];
