// Paints one picture after another on a canvas. While a picture moves, only the tiles that change are repainted.
import { h } from "../ui/dom.js";
import { CanvasPen, type Pen } from "./pen.js";
import { Sketch } from "./sketch.js";
import { blocksOf, TILES } from "./tiles.js";

/** Safari caps the memory of all canvases, and counts dropped ones until it collects them. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

export class Easel {
  readonly canvas = h("canvas", { "aria-hidden": "true", width: 0, height: 0 });
  /** In CSS pixels; 0 while hidden. */
  width = 0;
  /** What the canvas shows; null when it is blank. */
  #shown: { sketch: Sketch; font: string; isStill: boolean } | null = null;

  /** Gives the canvas so many pixels, all blank. */
  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
    this.#shown = null;
  }

  /** From now on, what `paint` replaces lingers as it looks at present. */
  beginFade(): void {
    this.#shown?.sketch.beginFade();
  }

  /**
   * Shows what `draw` draws, blended with the share `lingering` of the picture before. `draw` says whether the picture is
   * still moving. Does nothing while the canvas has no size.
   */
  paint(font: string, draw: (pen: Pen) => unknown, lingering = 0): void {
    const { width, height } = this.canvas;
    if (!width || !height) return;
    const [ratio, across, down] = [width / this.width, Math.ceil(width / TILES), Math.ceil(height / TILES)];
    const sketch = new Sketch(across / ratio, down / ratio);
    const isStill = !draw(sketch) && !lingering;
    const before = this.#shown?.font === font ? this.#shown : null;
    const damage = before && sketch.follow(before.sketch, lingering);
    const isSame = damage && !damage.some(Boolean);
    this.#shown = { sketch, font, isStill: isStill || Boolean(isSame && before?.isStill) };
    if (isSame && (!isStill || before?.isStill)) return;

    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    // A clip changes the smoothing of the lines that it cuts, so a picture that stays is drawn whole.
    const tiles = isStill ? null : damage;
    context.save();
    if (tiles) {
      context.beginPath();
      for (const [column, row, columns, rows] of blocksOf(tiles))
        context.rect(column * across, row * down, columns * across, rows * down);
      context.clip();
    }
    context.clearRect(0, 0, width, height);
    sketch.replay(new CanvasPen(context, ratio, font), tiles);
    context.restore();
  }
}
