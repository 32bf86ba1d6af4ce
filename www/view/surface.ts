// A canvas that always has exactly as many pixels as the screen gives it.
import { CanvasPen, type Pen } from "../draw/pen.js";
import { h } from "../ui/dom.js";
import { clamp } from "../ui/numbers.js";
import type { Context } from "./context.js";
import { release } from "./stage.js";

/** No observer reports a transform. A slide show changes its scale with these, which all reach the window. */
const RESCALINGS = ["resize", "transitionend", "overviewhidden"];
/** A slide that zooms out of sight is far larger for a moment. */
const MOST_MAGNIFICATION = 4;

export class Surface {
  readonly canvas = h("canvas", { "aria-hidden": "true", width: 0, height: 0 });
  /** In CSS pixels; 0 while hidden. */
  width = 0;
  height = 0;
  #magnification = 1;

  /** Calls `onResize` whenever the canvas was cleared by a change of size. */
  constructor({ stage, signal }: Context, onResize: () => void) {
    const resize = (entry?: ResizeObserverEntry) => {
      this.width = entry?.contentRect.width ?? this.canvas.clientWidth;
      this.height = entry?.contentRect.height ?? this.canvas.clientHeight;
      const exact = entry?.devicePixelContentBoxSize?.[0];
      this.#magnification = this.#measureMagnification();
      this.canvas.width = devicePixels(this.width * this.#magnification, exact?.inlineSize);
      this.canvas.height = devicePixels(this.height * this.#magnification, exact?.blockSize);
      onResize();
    };
    const rescale = () => this.width && this.#measureMagnification() !== this.#magnification && resize();
    for (const type of RESCALINGS) addEventListener(type, rescale, { signal });
    // Safari cannot observe device pixels.
    const canObservePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    stage.watchSize(this.canvas, signal, resize, canObservePixels ? "device-pixel-content-box" : "content-box");
    const giveBack = () => {
      this.width = this.height = 0;
      release(this.canvas);
    };
    stage.addEventListener("sleep", giveBack, { signal });
    signal.addEventListener("abort", giveBack);
  }

  /** How much the host's transforms enlarge it, in whole hundredths so that rounding in the layout counts for none. */
  #measureMagnification(): number {
    const scale = this.canvas.getBoundingClientRect().width / this.width || 1;
    return clamp(Math.round(scale * 100) / 100, 1, MOST_MAGNIFICATION);
  }

  /** Clears the canvas and gives a pen for it; null while there is nothing to draw on. */
  begin(font: string): Pen | null {
    const context = this.width >= 1 && this.height >= 1 && this.canvas.getContext("2d");
    if (!context) return null;
    context.resetTransform();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    return new CanvasPen(context, this.canvas.width / this.width, font);
  }
}

/** The browser's exact count, unless it is implausible, as under an emulated pixel ratio. */
function devicePixels(length: number, reported: number | undefined): number {
  const estimate = length * devicePixelRatio;
  return reported !== undefined && Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate);
}
