// A small still picture of a board.
import type { AnyView } from "../../core/index.js";
import type { Palette } from "../../draw/palette.js";
import { CanvasPen, type Pen } from "../../draw/pen.js";
import { boardOf, drawBoard } from "../../model/scene.js";
import type { Context } from "../context.js";

/** Sizes a canvas for a drawing that is `side` CSS pixels wide, and gives its pen. */
export function smallPen(canvas: HTMLCanvasElement, side: number, { font }: Palette): Pen | null {
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  const target = canvas.getContext("2d");
  return target && new CanvasPen(target, canvas.width / side, font);
}

/** Draws a view on a canvas that is `side` CSS pixels wide. */
export function drawThumbnail(
  { session, palette }: Context,
  canvas: HTMLCanvasElement,
  view: AnyView,
  side: number,
): void {
  canvas.style.width = canvas.style.height = `${side}px`;
  const pen = smallPen(canvas, side, palette());
  const board = { ...boardOf(view, "thumbnail"), conventions: session.figure.conventions };
  if (pen) drawBoard(pen, session.puzzle, { ...board, palette: palette(), side, progress: 1 });
}
