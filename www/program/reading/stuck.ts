// The evidence that a run which was halted would never have ended.
import { Op } from "../../core/tape.js";
import { closingCycle } from "../cycle.js";
import type { Stuck } from "../recording/job.js";
import type { Ending } from "../recording/tracer.js";
import type { Moves } from "./moves.js";

interface Run {
  ending: Ending;
  moves: Moves;
  texts: string[];
  /** The routines of the search. */
  search: number[];
  hasBoard: boolean;
}

/** Python's own limit is 1,000 calls, and no search that gets anywhere goes this deep on one board. */
const STUCK_CALLS = 300;
const STUCK_RETRIES = 100;

/**
 * The call that recurs for ever, if the last of the open calls only repeat earlier ones: a board that they had,
 * or without one, their arguments. Where the stack ran out says nothing: that is chance, and often in a helper.
 */
function endlessRecursion({ moves, texts, hasBoard }: Run): Stuck | null {
  const open: { state: string; line: number; index: number }[] = [];
  let board = 0;
  moves.ops.forEach((op, at) => {
    if (op === Op.place || op === Op.remove) board ^= Math.imul(moves.pieces[at] ?? 0, 0x9e3779b1) >>> 3;
    const index = moves.frames[at] ?? 0;
    const call = moves.calls[index];
    const args = hasBoard ? "" : texts[call?.args ?? 0];
    if (op === Op.call || op === Op.driver) open.push({ state: `${board} ${args}`, line: call?.line ?? 0, index });
    if (op > Op.call && op !== Op.driver) open.pop();
  });
  const last = open.slice(-STUCK_CALLS);
  if (open.length < STUCK_CALLS || new Set(last.map(({ state }) => state)).size >= STUCK_CALLS / 2) return null;
  // The later half may end in helpers. A cycle of several calls is named by its first line.
  const cycle = last.slice(0, STUCK_CALLS / 2);
  const named = cycle.reduce((first, each) => (each.line < first.line ? each : first));
  const [, repeat = named] = open.filter(({ state, line }) => state === named.state && line === named.line);
  return { cause: "recursion", line: named.line, call: repeat.index };
}

function endlessLoop({ ending: { kind, line, loop }, hasBoard }: Run): Stuck | null {
  const isProved = kind === "repeats" || (loop && (loop.isClosed || hasBoard));
  return isProved ? { cause: "loop", line: loop?.line ?? line } : null;
}

/** A call of the search that makes the same guesses, and takes them back, to the end of the tape. A driver may mean to. */
function endlessRetry({ ending, moves: { ops, pieces, lines, frames, calls }, search, hasBoard }: Run): Stuck | null {
  if (ending.kind !== "time" || !hasBoard) return null;
  const cycle = closingCycle((at) => [(ops[at] ?? 0) + 16 * (pieces[at] ?? 0), lines[at] ?? 0], ops.length - 2);
  if (!cycle || cycle.laps < STUCK_RETRIES || !cycle.lap.some((at) => ops[at] === Op.place)) return null;
  const least = (values: number[]) => values.reduce((one, other) => Math.min(one, other), Infinity);
  // Calls are numbered as they are made, and a loop's first line is its head.
  const outermost = least(cycle.lap.map((at) => frames[at] ?? -1));
  if (!search.includes(calls[outermost]?.routine ?? -1)) return null;
  return { cause: "loop", line: least(cycle.lap.filter((at) => frames[at] === outermost).map((at) => lines[at] ?? 0)) };
}

export const stuckIn = (run: Run): Stuck | null =>
  run.ending.kind === "done" ? null : (endlessRecursion(run) ?? endlessLoop(run) ?? endlessRetry(run));
