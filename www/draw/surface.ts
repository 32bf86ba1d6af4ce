// A canvas that always has exactly as many pixels as the screen gives it.
import { h } from "../ui/dom.js";
import { CanvasPen, type Pen } from "./pen.js";

export class Surface {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  /** In CSS pixels; 0 while hidden. */
  width = 0;
  height = 0;

  /** Calls `onResize` whenever the canvas was cleared by a change of size, until `signal` aborts. */
  constructor(signal: AbortSignal, onResize: () => void) {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      ({ width: this.width, height: this.height } = entry.contentRect);
      const exact = entry.devicePixelContentBoxSize?.[0];
      this.canvas.width = devicePixels(this.width, exact?.inlineSize);
      this.canvas.height = devicePixels(this.height, exact?.blockSize);
      onResize();
    });
    // Safari cannot observe device pixels.
    const canObservePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: canObservePixels ? "device-pixel-content-box" : "content-box" });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      // Safari caps the memory of all canvases, and counts dropped ones until it collects them.
      this.width = this.height = this.canvas.width = this.canvas.height = 0;
    });
  }

  /** Clears the canvas and gives a pen for it; null while there is nothing to draw on. */
  begin(font: string): Pen | null {
    const context = this.canvas.getContext("2d");
    if (!context || this.width < 1 || this.height < 1) return null;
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
