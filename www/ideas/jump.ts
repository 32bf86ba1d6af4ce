// Backjumping in words and on the board: the guesses to blame, and the jump to the latest of them.
import type { AnyView } from "../core/index.js";
import { arrow } from "../draw/arrow.js";
import type { Palette } from "../draw/palette.js";
import type { Squares } from "../draw/squares.js";
import { blamed, isSpared } from "../model/blame.js";
import type { Mark, Notation } from "../model/puzzle.js";
import type { BoardPicture } from "../model/scene.js";
import type { Messages } from "../text/en.js";
import { ideasText } from "./messages.js";

export const blamedNames = (view: AnyView, notation: Notation, text: Messages): string[] =>
  blamed(view).map((guess) => notation.guess(guess, text));

/** Undefined for a step that needs no other words than without jumps. */
export function narrateJump(view: AnyView, notation: Notation, text: Messages): string | undefined {
  const [{ event }, frame, words] = [view, view.stack.at(-1), ideasText(text)];
  if (!frame?.blame) return;
  const guesses = blamedNames(view, notation, text);
  if (event?.type === "dead-end") return words.deadEnd(notation.deadEnd(event, text), guesses);
  if (event?.type === "reject" && event.culprits) {
    const [culprit] = event.culprits;
    return words.accuse(notation.guess(event, text), culprit && notation.guess(culprit, text));
  }
  if (event?.type !== "backtrack" || !event.jump) return;
  const [guess, slot] = [notation.guess(event, text), notation.slot(notation.moveOf(event).slot, text)];
  return isSpared(view) ? words.jumpOver(guess, slot, guesses) : words.land(guess, slot, frame.left.length > 0);
}

/** A solution blames every guess only so that none is skipped, which is nothing to show. */
const shownBlame = (view: AnyView) => (view.event?.type === "solution" ? [] : blamed(view));

export const isBlamed = (view: AnyView, cell: number): boolean =>
  shownBlame(view).some(({ row, col }) => row * view.size + col === cell);

function ring(squares: Squares, row: number, col: number, palette: Palette): void {
  const [centre, stroke] = [squares.centre(row, col), palette["dead-end"]];
  squares.pen.circle(...centre, squares.cell * 0.47, { stroke, width: Math.max(1.5, squares.cell / 20) });
}

export function drawJump(squares: Squares, { view, palette, keepsSecrets }: BoardPicture): void {
  const [{ event }, guesses, { cell }] = [view, shownBlame(view), squares];
  for (const { row, col } of guesses) ring(squares, row, col, palette);
  const latest = guesses.at(-1);
  if (event?.type !== "backtrack" || !latest || !isSpared(view) || keepsSecrets) return;
  const [from, to] = [squares.centre(event.row, event.col), squares.centre(latest.row, latest.col)];
  // It bows towards the middle of the board, so as to stay in the picture.
  const middle = squares.edge(view.size / 2);
  const side = Math.sign((to[0] - from[0]) * (middle - from[1]) - (to[1] - from[1]) * (middle - from[0])) || 1;
  // Over a halo, so that it reads where it crosses other guesses.
  const width = Math.max(2, cell / 14);
  for (const ink of [
    { stroke: palette.paper, width: width + 2 },
    { stroke: palette.backtrack, width },
  ])
    arrow(squares.pen, from, to, side * cell * 1.3, cell * 0.45, ink);
}

export const blameMark = (text: Messages): Mark => [
  ideasText(text).toBlame,
  (square, palette) => ring(square, 0, 0, palette),
];
