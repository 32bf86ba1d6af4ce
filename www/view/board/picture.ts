// The board's canvas: draws each view, and eases one into the next.
import type { Palette } from "../../draw/palette.js";
import { type BoardScene, drawBoard } from "../../model/scene.js";
import { type Context, type Part, prefersReducedMotion } from "../context.js";
import { Surface } from "../surface.js";

const LONGEST_MOVEMENT_MS = 140;
/** A movement starts a frame in, so that it shows something even if the next step comes at once. */
const HEAD_START_MS = 16;
/** How much of the last frame lingers in fast play. Squares that flip every frame blur, and do not strobe. */
const AFTERIMAGE = 0.8;
/** The picture before fades out in so many levels. The frames between them repaint only what moves. */
const FADE_LEVELS = 3;

/** Progress comes in so many levels: a digit that grows then takes the same few sizes of font, which the browser has kept. */
const MOVEMENT_LEVELS = 8;

const quantised = (share: number, levels: number): number => Math.round(share * levels) / levels;
const easeOut = (time: number): number => quantised(1 - (1 - Math.min(1, time)) ** 2, MOVEMENT_LEVELS);

export function picture(context: Context, lane = 0): Part {
  const { session, stage, signal } = context;
  const surface = new Surface(context, () => draw(1, 0));
  let shown: (BoardScene & { palette: Palette }) | null = null;
  let frame = 0;
  let movement = { start: 0, durationMs: 1 };
  const rest = () => {
    cancelAnimationFrame(frame);
    frame = 0;
  };
  stage.addEventListener("sleep", rest, { signal });
  signal.addEventListener("abort", rest);

  /** Draws the shown view, blended with the share `lingering` of the picture before. */
  function draw(progress: number, lingering: number): void {
    if (!shown) return;
    // Between pixels, a square box may be given one row fewer than it has columns.
    const { width, height } = surface.canvas;
    const picture = { ...shown, side: surface.width * (height < width ? height / width : 1), progress };
    surface.paint(
      shown.palette.font,
      (pen) => {
        drawBoard(pen, session.puzzle, picture);
        return progress < 1;
      },
      lingering,
    );
  }

  function animate(): void {
    const progress = easeOut((performance.now() - movement.start) / movement.durationMs);
    frame = progress < 1 ? requestAnimationFrame(animate) : 0;
    draw(progress, quantised(1 - progress, FADE_LEVELS));
  }

  return {
    element: surface.canvas,
    update() {
      const { scene, player, figure } = session;
      const [last, wanted] = [shown, { ...(scene.lanes[lane] ?? scene.lanes[0]).board, palette: context.palette() }];
      const { view, palette, style } = wanted;
      if (last && Object.entries(wanted).every(([name, value]) => last[name as keyof typeof last] === value)) return;
      const canBlend = last?.palette === palette && last.view.size === view.size && surface.canvas.width > 0;
      // Fast play's first step comes in a turn of its own. Many figures may be started in one task.
      if (canBlend && style === "calm" && view === last.view) return;
      shown = wanted;
      surface.beginFade();
      if (canBlend && style !== "calm" && Math.abs(view.step - last.view.step) === 1 && !prefersReducedMotion()) {
        const durationMs = Math.min(LONGEST_MOVEMENT_MS, player.isPlaying ? 700 / figure.settings.speed : Infinity);
        movement = { start: performance.now() - HEAD_START_MS, durationMs };
        // Were the frame asked for anew, a script that steps in every frame would keep it from ever coming.
        frame ||= requestAnimationFrame(animate);
        return;
      }
      rest();
      draw(1, canBlend && style === "calm" ? AFTERIMAGE : 0);
    },
  };
}
