// Paints one picture after another on a canvas, each only where it differs from the one before.
import { h } from "../ui/dom.js";
import { CanvasPen, type Pen } from "./pen.js";
import { Sketch } from "./sketch.js";
import { blocksOf, noTiles, TILES, type Tiles, union, without } from "./tiles.js";

/** Safari caps the memory of all canvases, and counts dropped ones until it collects them. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

export class Easel {
  readonly canvas = h("canvas", { "aria-hidden": "true", width: 0, height: 0 });
  /** In CSS pixels; 0 while hidden. */
  width = 0;
  /** What the canvas shows; null when it is blank. */
  #shown: { sketch: Sketch; font: string; lingering: number } | null = null;
  /** Marks are drawn whole on this, and tiles copied from it: a clip would change the smoothing of the lines that it cuts. */
  readonly #scratch = h("canvas", { width: 0 });
  /** What the canvas showed when the fade began, in the tiles that are `#saved`. */
  readonly #afterimage = h("canvas", { width: 0 });
  #saved = noTiles();
  /** Where this fade, or one that it cut short, has left traces. */
  #blurred = noTiles();

  /** Gives the canvas so many pixels, all blank. */
  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
    release(this.#scratch);
    release(this.#afterimage);
    this.#shown = null;
  }

  /** From now on, what `paint` replaces lingers as it looks at present. */
  beginFade(): void {
    this.#saved = noTiles();
    if (this.#shown) this.#shown.lingering = 1;
  }

  /**
   * Shows what `draw` draws and, over it, the afterimage as faint as `lingering`. With `keepsTraces`, the afterimage is
   * all that the canvas shows now, earlier fades included. Does nothing while it has no size.
   */
  paint(font: string, draw: (pen: Pen) => void, lingering = 0, keepsTraces = false): void {
    const { width, height } = this.canvas;
    if (!width || !height) return;
    const [ratio, across, down] = [width / this.width, Math.ceil(width / TILES), Math.ceil(height / TILES)];

    const contextOf = (canvas: HTMLCanvasElement) => {
      const target = canvas.getContext("2d") as CanvasRenderingContext2D;
      if (canvas.width !== width) {
        // Outside the figure, it would take the page's direction, and its language, by which a font is chosen.
        Object.assign(canvas, { width, height, lang: this.canvas.closest<HTMLElement>("[lang]")?.lang });
        target.direction = "ltr";
      }
      target.resetTransform();
      return target;
    };
    /** Makes some tiles of `canvas` blank, or those of `source`; with an `alpha`, it lays those over them. */
    const transfer = (tiles: Tiles, canvas: HTMLCanvasElement, source?: HTMLCanvasElement, alpha = 0) => {
      const target = contextOf(canvas);
      target.globalAlpha = alpha || 1;
      for (const [column, row, columns, rows] of blocksOf(tiles)) {
        const box = [column * across, row * down, columns * across, rows * down] as const;
        if (!alpha) target.clearRect(...box);
        if (source) target.drawImage(source, ...box, ...box);
      }
    };

    const [sketch, before] = [new Sketch(across / ratio, down / ratio), this.#shown];
    draw(sketch);
    this.#shown = { sketch, font, lingering };
    if (before?.font !== font) {
      const everywhere = noTiles().fill(-1);
      this.#saved = this.#blurred = noTiles();
      transfer(everywhere, this.canvas);
      sketch.replay(new CanvasPen(contextOf(this.canvas), ratio, font), everywhere);
      return;
    }
    const changed = sketch.changedSince(before.sketch);
    const damage = lingering === before.lingering ? changed : union(changed, this.#blurred);
    if (!damage.some(Boolean)) return;

    const saved = this.#saved;
    const fading = lingering ? union(saved, keepsTraces ? damage : changed) : noTiles();
    this.#saved = this.#blurred = fading;
    const isFading = lingering && !keepsTraces;
    if (isFading) transfer(without(fading, saved), this.#afterimage, this.canvas);
    transfer(damage, this.#scratch);
    sketch.replay(new CanvasPen(contextOf(this.#scratch), ratio, font), damage);
    if (lingering && keepsTraces) transfer(damage, this.#scratch, this.canvas, lingering);
    transfer(damage, this.canvas, this.#scratch);
    if (isFading) transfer(without(damage, without(damage, fading)), this.canvas, this.#afterimage, lingering);
  }
}
