// What the running call sees before a decision: the dead end, or its row or cell with the legal options that are left.
import type { AnyView } from "../../core/index.js";
import { isSpared } from "../../model/blame.js";
import { positionOf } from "../../model/positions.js";
import type { Puzzle, Strategy } from "../../model/puzzle.js";
import { predictText } from "./messages.js";
import type { Remark } from "./mistakes.js";

/** With no call's untried options. */
export const withoutOptions = (view: AnyView): AnyView => ({
  ...view,
  stack: view.stack.map((frame) => ({ ...frame, left: [] })),
});

/** `view` is that of the decision's finding or, if it has none, the current one. */
export function hintAt(view: AnyView, puzzle: Puzzle, strategy: Strategy): Remark {
  const { notation, engine } = puzzle;
  const [type, frame] = [view.event?.type, view.stack.at(-1)];
  const saysItAll = type === "dead-end" || isSpared(view) || (type === "choose" && !strategy.triesAll);
  if (saysItAll || !frame || frame.row === null)
    return { view, say: (text) => puzzle.telling.step(view, strategy, text) };

  const slot = { row: frame.row, col: frame.col };
  const left = frame.left.filter((option) => !engine.rejection(positionOf(view), notation.placementOf(slot, option)));
  // The rings of the calls below would offer squares that this one cannot take.
  const stack = withoutOptions(view).stack.with(-1, { ...frame, left });
  return {
    view: { ...view, event: type === "choose" ? view.event : null, stack },
    say(text) {
      const [words, name] = [predictText(text), notation.slot(slot, text)];
      const names = left.map((option) => notation.guess(notation.placementOf(slot, option), text));
      return left.length > 0 ? words.hintLeft(name, names) : words.hintNone(name);
    },
  };
}
