// Finds the step of a replay at which to show an error, or a run that never ends.
import type { Stuck, Take } from "./recording/job.js";

export type Place = Pick<Stuck, "line"> & Partial<Stuck>;

/**
 * Of the items up to `last`, the first of the second lap in the longest closing stretch that goes round at least twice.
 * This is the failure function of Knuth, Morris and Pratt, read from the end.
 */
function secondLap(last: number, areAlike: (one: number, other: number) => boolean): number {
  const borders = new Uint32Array(last + 1);
  let start = last;
  for (let back = 1, border = 0; back <= last; back++) {
    while (border > 0 && !areAlike(last - back, last - border)) border = borders[border - 1] as number;
    if (areAlike(last - back, last - border)) border++;
    borders[back] = border;
    if (2 * border > back) start = last + 1 - border;
  }
  return start;
}

/** `moves` has the take's move for each step. What never ends is shown where it first repeats itself. */
export function faultStep({ tape, frames }: Take, moves: Uint32Array, { line, call, cause }: Place): number {
  const entry = moves.findIndex((move) => frames[move] === call);
  if (entry >= 0) return entry + 1;
  const deedAt = (index: number) => tape[2 * (moves[index] as number)];
  const lineAt = (index: number) => tape[2 * (moves[index] as number) + 1];
  const last = moves.findLastIndex((_, index) => lineAt(index) === line);
  if (last < 0) return moves.length;
  if (cause !== "loop") return last + 1;
  const from = secondLap(last, (one, other) => deedAt(one) === deedAt(other) && lineAt(one) === lineAt(other));
  return moves.findIndex((_, index) => index >= from && lineAt(index) === line) + 1;
}
