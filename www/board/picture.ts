// The board's canvas: draws each view, and eases one into the next.
import type { View } from "../core/index.js";
import { Squares } from "../draw/squares.js";
import { Surface } from "../draw/surface.js";
import { type Context, type Part, prefersReducedMotion } from "../player/context.js";
import type { Annotation } from "../player/inquiry.js";
import type { Scene } from "../player/puzzle.js";
import { h } from "../ui/dom.js";

const LONGEST_MOVEMENT_MS = 220;
/** How much of the last frame lingers in fast play. Squares that flip every frame blur, and do not strobe. */
const AFTERIMAGE = 0.8;

const easeOut = (time: number): number => 1 - (1 - time) ** 3;

export function picture(context: Context, currentView: () => View): Part {
  const { player, signal } = context;
  const surface = new Surface(signal, () => draw(1, 0));
  const before = h("canvas");
  let shown: (Pick<Scene, "view" | "palette" | "style" | "keepsSecrets"> & { annotation: Annotation | null }) | null =
    null;
  let frame = 0;
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  /** Draws the shown view, and over it the picture before, as faint as `lingering`. */
  function draw(progress: number, lingering: number): void {
    const pen = shown && surface.begin(shown.palette.font);
    if (!shown || !pen) return;
    player.puzzle.draw(pen, { ...shown, side: surface.width, progress, clashes: player.clashes });
    shown.annotation?.draw?.(new Squares(pen, shown.view.size, surface.width, true), shown.palette);
    const target = surface.canvas.getContext("2d");
    if (!target || lingering === 0 || before.width !== surface.canvas.width) return;
    target.resetTransform();
    target.globalAlpha = lingering;
    target.drawImage(before, 0, 0);
  }

  function rememberPicture(): void {
    const { width, height } = surface.canvas;
    if (before.width !== width || before.height !== height) Object.assign(before, { width, height });
    const target = before.getContext("2d");
    target?.clearRect(0, 0, width, height);
    target?.drawImage(surface.canvas, 0, 0);
  }

  function move(durationMs: number): void {
    const start = performance.now();
    const animate = () => {
      const progress = easeOut(Math.min(1, (performance.now() - start) / durationMs));
      draw(progress, 1 - progress);
      if (progress < 1) frame = requestAnimationFrame(animate);
    };
    frame = requestAnimationFrame(animate);
  }

  return {
    element: surface.canvas,
    update() {
      const [last, view, palette, { playback }] = [shown, currentView(), context.palette(), player];
      const style = playback?.isRushing ? "calm" : "full";
      const keepsSecrets = player.exercise !== null && player.exercise.feedback?.tone !== "hint";
      const wanted = { view, palette, style, keepsSecrets, annotation: player.annotation } as const;
      if (last && Object.entries(wanted).every(([name, value]) => last[name as keyof typeof last] === value)) return;
      shown = wanted;
      cancelAnimationFrame(frame);
      const canBlend = last?.palette === palette && last.view.size === view.size && surface.canvas.width > 0;
      if (canBlend && style === "calm") {
        rememberPicture();
        draw(1, AFTERIMAGE);
      } else if (canBlend && Math.abs(view.step - last.view.step) === 1 && !prefersReducedMotion()) {
        rememberPicture();
        move(Math.min(LONGEST_MOVEMENT_MS, playback?.isPlaying ? 700 / player.settings.speed : Infinity));
      } else draw(1, 0);
    },
  };
}
