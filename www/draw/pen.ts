// The few drawing operations that every picture is made of, and how a canvas does them.

export interface Ink {
  fill?: string | undefined;
  stroke?: string | undefined;
  /** Of the stroke; 1 if left out. */
  width?: number;
  alpha?: number;
}

export interface Lettering {
  size: number;
  fill: string;
  weight?: number;
  alpha?: number;
  align?: "left" | "center" | "right";
}

export type Point = readonly [x: number, y: number];

export interface Pen {
  /** A rectangle whose edges fall on device pixels. Its stroke lies inside it. */
  rect(x: number, y: number, width: number, height: number, ink: Ink): void;
  circle(x: number, y: number, radius: number, ink: Ink): void;
  /** A line through the points; a polygon if the ink has a fill. */
  line(points: readonly Point[], ink: Ink): void;
  /** An SVG path drawn in a box of 100 units, scaled to `size` and centred on the point. */
  shape(path: string, x: number, y: number, size: number, ink: Ink): void;
  /** One line of text, centred vertically on the point. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
}

/** How far a digit's baseline lies below its centre, in font sizes. */
export const BASELINE_DROP = 0.36;

const shapes = new Map<string, Path2D>();

export class CanvasPen implements Pen {
  /** Multiplies the alpha of every ink. */
  opacity = 1;
  readonly #context: CanvasRenderingContext2D;
  readonly #ratio: number;
  readonly #family: string;
  #font = "";

  /** `ratio` is the number of device pixels to one unit of the drawing. */
  constructor(context: CanvasRenderingContext2D, ratio: number, family: string) {
    this.#context = context;
    this.#ratio = ratio;
    this.#family = family;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.lineCap = "round";
  }

  #snap(length: number): number {
    return Math.round(length * this.#ratio) / this.#ratio;
  }

  /** Never thinner than a device pixel, and equally thick wherever it falls. */
  #hairline(length: number): number {
    return Math.max(this.#snap(length), 1 / this.#ratio);
  }

  #paint({ fill, stroke, width = 1, alpha = 1 }: Ink, path: Path2D): void {
    const context = this.#context;
    context.globalAlpha = alpha * this.opacity;
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.lineJoin = "round";
      context.stroke(path);
    }
  }

  rect(x: number, y: number, width: number, height: number, ink: Ink): void {
    const span = (start: number, length: number) =>
      length < 4 ? this.#hairline(length) : this.#snap(start + length) - this.#snap(start);
    const [left, top, across, down] = [this.#snap(x), this.#snap(y), span(x, width), span(y, height)];
    const context = this.#context;
    context.globalAlpha = (ink.alpha ?? 1) * this.opacity;
    if (ink.fill) {
      context.fillStyle = ink.fill;
      context.fillRect(left, top, across, down);
    }
    if (ink.stroke) {
      const line = this.#hairline(ink.width ?? 1);
      context.strokeStyle = ink.stroke;
      context.lineWidth = line;
      context.lineJoin = "miter";
      context.strokeRect(left + line / 2, top + line / 2, across - line, down - line);
    }
  }

  circle(x: number, y: number, radius: number, ink: Ink): void {
    const path = new Path2D();
    path.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    this.#paint(ink, path);
  }

  line(points: readonly Point[], ink: Ink): void {
    const path = new Path2D();
    for (const [x, y] of points) path.lineTo(x, y);
    if (ink.fill) path.closePath();
    this.#paint(ink, path);
  }

  shape(outline: string, x: number, y: number, size: number, ink: Ink): void {
    const path = shapes.get(outline) ?? new Path2D(outline);
    shapes.set(outline, path);
    const scale = size / 100;
    this.#context.save();
    this.#context.transform(scale, 0, 0, scale, x - size / 2, y - size / 2);
    this.#paint({ ...ink, width: (ink.width ?? 1) / scale }, path);
    this.#context.restore();
  }

  text(text: string, x: number, y: number, { size, fill, weight = 400, alpha = 1, align = "center" }: Lettering): void {
    const context = this.#context;
    const font = `${weight} ${size.toFixed(1)}px ${this.#family}`;
    // Setting a font is slow, even to the one already set.
    if (font !== this.#font) context.font = this.#font = font;
    context.globalAlpha = alpha * this.opacity;
    context.fillStyle = fill;
    context.textAlign = align;
    context.fillText(text, x, this.#snap(y + size * BASELINE_DROP));
  }
}
