// Finds the step of a replay at which to show an error, or a run that never ends.
import { closingCycle, type MoveAt } from "./cycle.js";
import type { Stuck, Take } from "./recording/job.js";

export type Place = Pick<Stuck, "line"> & Partial<Stuck>;

/** `moves` has the take's move for each step. What never ends is shown where it first repeats itself. */
export function faultStep({ tape, frames }: Take, moves: Uint32Array, { line, call, cause }: Place): number {
  const entry = moves.findIndex((move) => frames[move] === call);
  if (entry >= 0) return entry + 1;
  const moveAt: MoveAt = (index) => {
    const word = 2 * (moves[index] as number);
    return [tape[word] as number, tape[word + 1] as number];
  };
  const isOnLine = (index: number) => moveAt(index)[1] === line;
  const last = moves.findLastIndex((_, index) => isOnLine(index));
  if (last < 0) return moves.length;
  if (cause !== "loop") return last + 1;
  // The very last may only mark where the run was halted, in the middle of a turn.
  const lastWhole = moves.findLastIndex((_, index) => index < last && isOnLine(index));
  return (closingCycle(moveAt, lastWhole)?.lap.find(isOnLine) ?? last) + 1;
}
