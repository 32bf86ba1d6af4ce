// What the tree panel needs from either of its charts.
import type { AnyView, Extent, Jump, Outline } from "../../core/index.js";
import type { Palette } from "../../draw/palette.js";
import type { Ink, Pen } from "../../draw/pen.js";
import type { Puzzle } from "../../model/puzzle.js";
import { toneOf } from "../../model/scene.js";
import type { Messages } from "../../text/en.js";

/** The size of the largest of several trees that are to be drawn to one scale. */
export interface TreeScale {
  leaves: number;
  depth: number;
}

export interface JumpingOutline extends Outline {
  /** In backjumping: each jump, with its first step. */
  jumps?: [step: number, Jump][];
}

export interface ChartScene {
  scale?: TreeScale | undefined;
  view: AnyView;
  extent: Extent;
  outline: JumpingOutline;
  /** The steps of the first solutions, which an outline of samples places only roughly, and may end before. */
  solutions: readonly number[] | undefined;
  width: number;
  height: number;
  palette: Palette;
  puzzle: Puzzle;
  text: Messages;
  /** Leaves out where a jump that is under way will land. */
  keepsSecrets?: boolean;
  /** Whether to ease changes of layout, or to draw them as they will end. */
  isAnimated: boolean;
}

export interface Chart {
  /** The arguments of the outline that it draws. */
  wants(extent: Extent, width: number): [from: number, to: number, samples: number];
  /** Says whether it is still moving, and wants another frame. */
  draw(pen: Pen, scene: ChartScene): boolean;
  /** The step of what was last drawn at a point. */
  stepAt(x: number, y: number): number | null;
  /** The step that a drag from `startY` scrubs to at `x`; null if that drag pans. */
  scrub(x: number, startY: number): number | null;
  pan(dx: number, dy: number): void;
  /** About a point; with none, about the current step. */
  zoom(factor: number, x?: number, y?: number): void;
  fit(): void;
}

/** A chart hints at the steps to come, so one that must keep them secret gets none beyond the scene's horizon. */
export const extentWithin = (extent: Extent, horizon: number): Extent =>
  extent.steps > horizon ? { steps: horizon, complete: false } : extent;

/** The colour of the guesses on the board. */
export const pathTone = (view: AnyView) => (toneOf(view) === "solution" ? "solution" : "guess");

export function diamond(pen: Pen, x: number, y: number, reach: number, ink: Ink): void {
  pen.shape("M50 0L100 50L50 100L0 50Z", x, y, 2 * reach, ink);
}
