// Why a legal move is not the search's, where the reason is a jump, an elimination or a cost.
import type { AnyView, Placement } from "../../core/index.js";
import { blamedNames } from "../../ideas/jump.js";
import { ideasText } from "../../ideas/messages.js";
import { isSpared } from "../../model/blame.js";
import type { Saying } from "../../model/errors.js";
import type { Notation } from "../../model/puzzle.js";
import type { Decision } from "./decision.js";

/** In the middle of a jump, nothing is tried. */
export function whyJumpedOver(attempt: Placement, view: AnyView, notation: Notation): Saying | undefined {
  if (view.event?.type !== "backtrack" || !isSpared(view)) return;
  const { slot } = notation.moveOf(view.event);
  return (text) =>
    ideasText(text).skipped(
      notation.guess(attempt, text),
      notation.slot(slot, text),
      blamedNames(view, notation, text),
    );
}

export function whyGone(attempt: Placement, { struck }: AnyView, notation: Notation): Saying | undefined {
  const spell = (move: Placement) => JSON.stringify(notation.moveOf(move));
  const isGone = struck?.some((gone) => spell(gone) === spell(attempt));
  return isGone ? (text) => ideasText(text).gone(notation.guess(attempt, text)) : undefined;
}

/** The attempt is an untried option of the right slot, but `due` is tried first. */
export function whyLater(
  attempt: Placement,
  due: number | undefined,
  { finding }: Decision,
  view: AnyView,
  notation: Notation,
): Saying | undefined {
  const { options = [], costs } = (finding?.event.type === "choose" ? finding.event : view.stack.at(-1)) ?? {};
  const [cost, least] = [notation.moveOf(attempt).option, due].map((option) => costs?.[options.indexOf(option ?? NaN)]);
  if (cost === undefined || least === undefined) return;
  return (text) => {
    const [words, name] = [ideasText(text), notation.guess(attempt, text)];
    return cost === least ? words.tied(name) : words.dearer(name, cost, least);
  };
}
