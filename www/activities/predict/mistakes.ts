// Why a learner's move is not the one that the search makes.

import type { AnyView, Placement } from "../../core/index.js";
import type { Saying } from "../../model/errors.js";
import { positionOf } from "../../model/positions.js";
import type { Puzzle, Slot, Strategy } from "../../model/puzzle.js";
import type { Voice } from "../../text/conventions.js";
import type { Decision } from "./decision.js";
import { whyGone, whyJumpedOver, whyLater } from "./idea-mistakes.js";
import { predictText } from "./messages.js";

export type Answer = Placement | "backtrack";

/** A word to the learner, with the board that shows it. */
export interface Remark {
  view: AnyView;
  say: Saying;
}

export interface Mistake extends Remark {
  kind:
    | "tooEarly"
    | "taken"
    | "clash"
    | "ruledOut"
    | "jumpedOver"
    | "deadEnd"
    | "elsewhere"
    | "exhausted"
    | "alreadyTried"
    | "notFirst";
}

const sameSlot = (a: Slot, b: Slot): boolean => a.row === b.row && a.col === b.col;

/** Null if the attempt is right. */
export function findMistake(
  attempt: Answer,
  decision: Decision,
  view: AnyView,
  puzzle: Puzzle,
  strategy: Strategy,
): Mistake | null {
  const { notation } = puzzle;
  const { event } = decision.entry;
  const guess = event.type === "guess" ? notation.moveOf(event) : null;
  const mistake = (kind: Mistake["kind"], say: Saying): Mistake => ({ kind, view, say });
  if (attempt === "backtrack") {
    return guess && mistake("tooEarly", (text) => predictText(text).tooEarly(notation.slot(guess.slot, text)));
  }

  if (view.board[attempt.row * view.size + attempt.col]) return mistake("taken", (text) => predictText(text).taken);
  const rejection = puzzle.engine.rejection(positionOf(view), attempt);
  if (rejection) {
    const rejected = { ...view, event: rejection };
    return { kind: "clash", view: rejected, say: (text) => puzzle.telling.step(rejected, strategy, text) };
  }

  const gone = whyGone(attempt, view, notation);
  if (gone) return mistake("ruledOut", gone);
  const jumpedOver = whyJumpedOver(attempt, view, notation);
  if (jumpedOver) return mistake("jumpedOver", jumpedOver);

  const name = (text: Voice) => notation.guess(attempt, text);
  const finding = decision.finding?.event;
  if (finding?.type === "dead-end")
    return mistake("deadEnd", (text) => predictText(text).deadEnd(name(text), notation.deadEnd(finding, text)));
  const frame = view.stack.at(-1);
  const due = guess?.slot ?? { row: frame?.row ?? 0, col: frame?.col ?? null };
  const { slot, option } = notation.moveOf(attempt);
  if (!sameSlot(slot, due)) {
    const kind = guess ? "elsewhere" : "exhausted";
    return mistake(kind, (text) => predictText(text)[kind](name(text), notation.slot(due, text)));
  }
  if (option === guess?.option) return null;
  // With no finding, the call on top of the stack is the one that goes on.
  const kind = !finding && frame?.tried.includes(option) ? "alreadyTried" : "notFirst";
  const later = kind === "notFirst" && whyLater(attempt, guess?.option, decision, view, notation);
  return mistake(kind, later || ((text) => predictText(text)[kind](name(text))));
}
