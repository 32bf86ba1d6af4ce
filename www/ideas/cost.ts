// The least-constraining value in words and on the board: what each option would take from the other slots.
import type { AnyView, Frame } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { Pen, Point } from "../draw/pen.js";
import type { Mark, Notation } from "../model/puzzle.js";
import type { Messages } from "../text/en.js";
import { ideasText } from "./messages.js";

export const costOf = (frame: Frame | undefined, option: number): number | undefined =>
  frame?.costs?.[frame.options.indexOf(option)];

/** Undefined for a step that needs no other words than without costs, as where a call has one option. */
export function narrateCost({ event, stack }: AnyView, notation: Notation, text: Messages): string | undefined {
  const [frame, words] = [stack.at(-1), ideasText(text)];
  if (!frame?.costs || frame.row === null || frame.options.length < 2) return;
  const slot = { row: frame.row, col: frame.col };
  if (event?.type === "choose") return words.choose(notation.slot(slot, text));
  if (event?.type !== "guess") return;
  const [cost = 0, nextCost] = frame.costs.slice(frame.tried.length);
  const [next] = frame.left.map((option) => notation.guess(notation.placementOf(slot, option), text));
  return words.guess(notation.guess(event, text), cost, next, nextCost);
}

/** A cost in a disc, which is filled for the option that comes next. */
export function costBadge(pen: Pen, at: Point, radius: number, cost: number, isNext: boolean, palette: Palette): void {
  const [fill, ink] = isNext ? [palette.guess, palette.paper] : [palette.paper, palette.guess];
  pen.circle(...at, radius, { fill, stroke: palette.guess, width: Math.min(2, radius / 8) });
  const label = cost ? `−${cost}` : "0";
  pen.text(label, ...at, { size: (radius * 2.3) / Math.max(2.2, label.length), fill: ink, weight: 600 });
}

export const costMark = (text: Messages): Mark => [
  ideasText(text).cost,
  (square, palette) => costBadge(square.pen, square.centre(0, 0), 15, 3, false, palette),
];
