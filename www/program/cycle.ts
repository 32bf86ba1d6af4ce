// Finds where the moves of a run that never ends begin to go round.
import { Op } from "../core/tape.js";

/** A move, as on a tape: its op plus 16 times its operand, and its line. */
export type MoveAt = (index: number) => [deed: number, line: number];

export interface Cycle {
  /** The indices of the moves of its second lap. */
  lap: number[];
  laps: number;
}

/** The longest stretch that ends at the move `last` and goes round at least twice. */
export function closingCycle(moveAt: MoveAt, last: number): Cycle | null {
  // From the end backwards. Printing is only recorded up to a limit, so it must make no difference.
  const [indices, keys] = [[] as number[], [] as number[]];
  for (let index = last; index >= 0; index--) {
    const [deed, line] = moveAt(index);
    const isPrint = deed % 16 === Op.print;
    if (isPrint && index > 0 && moveAt(index - 1)[1] === line) continue;
    indices.push(index);
    keys.push(line * 2 ** 32 + (isPrint ? Op.line : deed));
  }
  // The failure function of Knuth, Morris and Pratt.
  const borders = new Uint32Array(keys.length);
  let [length, period] = [0, 0];
  for (let at = 1, border = 0; at < keys.length; at++) {
    while (border > 0 && keys[at] !== keys[border]) border = borders[border - 1] as number;
    if (keys[at] === keys[border]) border++;
    borders[at] = border;
    if (2 * border > at) [length, period] = [at + 1, at + 1 - border];
  }
  return period ? { lap: indices.slice(length - 2 * period, length - period).reverse(), laps: length / period } : null;
}
