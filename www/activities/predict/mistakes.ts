// Why a learner's move is not the one that the search makes.

import type { AnyEntry, AnyView, Placement } from "../../core/index.js";
import type { Saying } from "../../model/errors.js";
import { positionOf } from "../../model/positions.js";
import type { Puzzle, Slot, Strategy } from "../../model/puzzle.js";
import type { Voice } from "../../text/conventions.js";
import { predictText } from "./messages.js";

export type Attempt = Placement | "backtrack";

export interface Decision {
  /** The guess or backtrack that the search makes next. */
  entry: AnyEntry;
  /** The `choose` or the dead end that comes before it, if any. */
  finding: AnyEntry | null;
}

/** A word to the learner, with the board that shows it. */
export interface Remark {
  view: AnyView;
  say: Saying;
}

const sameSlot = (a: Slot, b: Slot): boolean => a.row === b.row && a.col === b.col;

/** Null if the attempt is right. */
export function findMistake(
  attempt: Attempt,
  decision: Decision,
  view: AnyView,
  puzzle: Puzzle,
  strategy: Strategy,
): Remark | null {
  const { notation } = puzzle;
  const { event } = decision.entry;
  const guess = event.type === "guess" ? notation.moveOf(event) : null;
  const mistake = (say: Saying): Remark => ({ view, say });
  if (attempt === "backtrack") {
    return guess && mistake((text) => predictText(text).tooEarly(notation.slot(guess.slot, text)));
  }

  if (view.board[attempt.row * view.size + attempt.col]) return mistake((text) => predictText(text).taken);
  const rejection = puzzle.engine.rejection(positionOf(view), attempt);
  if (rejection) {
    const rejected = { ...view, event: rejection };
    return { view: rejected, say: (text) => puzzle.telling.step(rejected, strategy, text) };
  }

  const name = (text: Voice) => notation.guess(attempt, text);
  const finding = decision.finding?.event;
  if (finding?.type === "dead-end")
    return mistake((text) => predictText(text).deadEnd(name(text), notation.deadEnd(finding, text)));
  const frame = view.stack.at(-1);
  const due = guess?.slot ?? { row: frame?.row ?? 0, col: frame?.col ?? null };
  const { slot, option } = notation.moveOf(attempt);
  if (!sameSlot(slot, due)) {
    return mistake((text) =>
      predictText(text)[guess ? "elsewhere" : "exhausted"](name(text), notation.slot(due, text)),
    );
  }
  if (option === guess?.option) return null;
  // With no finding, the call on top of the stack is the one that goes on.
  const wasTried = !finding && frame?.tried.includes(option);
  return mistake((text) => predictText(text)[wasTried ? "alreadyTried" : "notFirst"](name(text)));
}
