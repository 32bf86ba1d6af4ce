// Why a learner's move is not the one that the search makes.
import type { Entry, Placement, View } from "../core/index.js";
import type { Messages } from "../text/en.js";
import type { Puzzle } from "./puzzle.js";

export type Attempt = Placement | "backtrack";

export interface Decision {
  /** The guess or backtrack that the search makes next. */
  entry: Entry;
  /** The `choose` or the dead end that comes before it, if any. */
  finding: Entry | null;
}

export interface Mistake {
  /** The board that shows it. */
  view: View;
  say(text: Messages): string;
}

/** A call works on a cell if placements have a digit, and on a row if not. */
const slotOf = ({ row, col, digit }: Placement): [row: number, col: number | null] => [row, digit ? col : null];
const optionOf = ({ col, digit }: Placement): number => digit ?? col;

/** Null if the attempt is right. */
export function findMistake(
  attempt: Attempt,
  decision: Decision,
  view: View,
  puzzle: Puzzle,
  strategy: string,
): Mistake | null {
  const { event } = decision.entry;
  const mistake = (say: Mistake["say"]): Mistake => ({ view, say });
  if (attempt === "backtrack") {
    return event.type === "guess"
      ? mistake((text) => text.predict.tooEarly(puzzle.nameSlot(...slotOf(event), text)))
      : null;
  }

  if (view.board[attempt.row * view.size + attempt.col]) return mistake((text) => text.predict.taken);
  const rejection = puzzle.rejection(view, attempt);
  if (rejection) {
    const rejected = { ...view, event: rejection } as View;
    return { view: rejected, say: (text) => puzzle.narrate(rejected, strategy, text) };
  }

  const name = puzzle.nameGuess(attempt);
  const finding = decision.finding?.event;
  if (finding?.type === "dead-end")
    return mistake((text) => text.predict.deadEnd(name, puzzle.nameDeadEnd(finding, text)));
  const frame = view.stack.at(-1);
  const [row, col] = event.type === "guess" ? slotOf(event) : [frame?.row ?? 0, frame?.col ?? null];
  const isInSlot = String(slotOf(attempt)) === String([row, col]);
  if (isInSlot && event.type === "guess" && optionOf(attempt) === optionOf(event)) return null;
  // With no finding, the call on top of the stack is the one that goes on.
  if (isInSlot && !finding && frame?.tried.includes(optionOf(attempt)))
    return mistake((text) => text.predict.alreadyTried(name));
  if (isInSlot) return mistake((text) => text.predict.notFirst(name));
  if (event.type !== "guess") {
    return mistake((text) => text.predict.exhausted(name, puzzle.nameSlot(row, col, text)));
  }
  return mistake((text) => text.predict.elsewhere(name, puzzle.nameSlot(row, col, text)));
}
