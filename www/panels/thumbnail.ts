// A small still picture of a board.
import type { View } from "../core/index.js";
import { CanvasPen } from "../draw/pen.js";
import type { Context } from "../player/context.js";

/** Draws a view on a canvas that is `side` CSS pixels wide. */
export function drawThumbnail({ player, palette }: Context, canvas: HTMLCanvasElement, view: View, side: number): void {
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  canvas.style.width = canvas.style.height = `${side}px`;
  const target = canvas.getContext("2d");
  if (!target) return;
  const pen = new CanvasPen(target, canvas.width / side, palette().font);
  player.puzzle.draw(pen, { view, palette: palette(), side, progress: 1, style: "thumbnail", clashes: [] });
}
