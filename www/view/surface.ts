// A canvas that always has exactly as many pixels as the screen gives it.
import { Easel } from "../draw/easel.js";
import { clamp } from "../ui/numbers.js";
import type { Context } from "./context.js";

/** No observer reports a transform. A slide show changes its scale with these, which all reach the window. */
const RESCALINGS = ["resize", "transitionend", "overviewhidden"];
/** A slide that zooms out of sight is far larger for a moment. */
const MOST_MAGNIFICATION = 4;

export class Surface extends Easel {
  /** In CSS pixels, like the width. */
  height = 0;
  #magnification = 1;

  /** Calls `onResize` whenever the canvas was cleared by a change of size. */
  constructor({ stage, signal }: Context, onResize: () => void) {
    super();
    const resize = (entry?: ResizeObserverEntry) => {
      this.width = entry?.contentRect.width ?? this.canvas.clientWidth;
      this.height = entry?.contentRect.height ?? this.canvas.clientHeight;
      const exact = entry?.devicePixelContentBoxSize?.[0];
      this.#magnification = this.#measureMagnification();
      this.resize(
        devicePixels(this.width * this.#magnification, exact?.inlineSize),
        devicePixels(this.height * this.#magnification, exact?.blockSize),
      );
      onResize();
    };
    const rescale = () => this.width && this.#measureMagnification() !== this.#magnification && resize();
    for (const type of RESCALINGS) addEventListener(type, rescale, { signal });
    // A browser that is short of memory may drop a canvas's pixels, and a web font may come after its first use.
    const repaint = () => {
      this.resize(this.canvas.width, this.canvas.height);
      if (this.width) onResize();
    };
    this.canvas.addEventListener("contextrestored", repaint);
    document.fonts.addEventListener("loadingdone", repaint, { signal });
    // Safari cannot observe device pixels.
    const canObservePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    stage.watchSize(this.canvas, signal, resize, canObservePixels ? "device-pixel-content-box" : "content-box");
    const giveBack = () => {
      this.width = this.height = 0;
      this.resize(0, 0);
    };
    stage.addEventListener("sleep", giveBack, { signal });
    signal.addEventListener("abort", giveBack);
  }

  /** How much the host's transforms enlarge it, in whole hundredths so that rounding in the layout counts for none. */
  #measureMagnification(): number {
    const scale = this.canvas.getBoundingClientRect().width / this.width || 1;
    return clamp(Math.round(scale * 100) / 100, 1, MOST_MAGNIFICATION);
  }
}

/** The browser's exact count, unless it is implausible, as under an emulated pixel ratio. */
function devicePixels(length: number, reported: number | undefined): number {
  const estimate = length * devicePixelRatio;
  return reported !== undefined && Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate);
}
