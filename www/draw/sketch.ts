// A picture as a list of marks, so that a canvas can repaint only where it differs from the picture before.
import type { Ink, Lettering, Pen, Point } from "./pen.js";
import { noTiles, TILES, type Tiles } from "./tiles.js";

interface Mark {
  order: number;
  /** The tiles that it may touch: its first and last row, and the bits of its columns. */
  top: number;
  bottom: number;
  columns: number;
  draw(pen: Pen): void;
}

export class Sketch implements Pen {
  /** In the order of drawing, by all that decides their looks. */
  readonly #marks = new Map<string, Mark>();

  /** The sides of a tile are in the units of the drawing. */
  constructor(
    readonly tileWidth: number,
    readonly tileHeight: number,
  ) {}

  rect(x: number, y: number, width: number, height: number, ink: Ink): void {
    this.#add(`r${x} ${y} ${width} ${height}`, ink, x, y, x + width, y + height, 0, (pen) =>
      pen.rect(x, y, width, height, ink),
    );
  }

  circle(x: number, y: number, radius: number, ink: Ink): void {
    this.#add(`c${x} ${y} ${radius}`, ink, x, y, x, y, radius, (pen) => pen.circle(x, y, radius, ink));
  }

  line(points: readonly Point[], ink: Ink): void {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    this.#add(`l${points}`, ink, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys), 0, (pen) =>
      pen.line(points, ink),
    );
  }

  shape(path: string, x: number, y: number, size: number, ink: Ink): void {
    this.#add(`s${x} ${y} ${size}${path}`, ink, x, y, x, y, size / 2, (pen) => pen.shape(path, x, y, size, ink));
  }

  text(text: string, x: number, y: number, lettering: Lettering): void {
    const { size, weight, align } = lettering;
    // No character is much wider than the font's size.
    const across = size * (align ? text.length : (text.length - 1) / 2);
    this.#add(
      `t${x} ${y} ${size} ${weight}${align}${text}`,
      lettering,
      x - across,
      y,
      x + across,
      y,
      size * 0.7,
      (pen) => pen.text(text, x, y, lettering),
    );
  }

  /** The tiles in which the two may differ. A mark that has changed its place in the order counts as another. */
  changedSince(before: Sketch): Tiles {
    const damage = noTiles();
    const touch = ({ top, bottom, columns }: Mark) => {
      for (let row = top; row <= bottom; row++) damage[row] = (damage[row] as number) | columns;
    };
    let latest = -1;
    for (const [key, mark] of this.#marks) {
      const order = before.#marks.get(key)?.order ?? -1;
      if (order > latest) latest = order;
      else touch(mark);
    }
    for (const [key, mark] of before.#marks) if (!this.#marks.has(key)) touch(mark);
    return damage;
  }

  /** Draws every mark that may touch a damaged tile. */
  replay(pen: Pen, damage: Tiles): void {
    for (const { top, bottom, columns, draw } of this.#marks.values()) {
      let row = top;
      while (row <= bottom && !((damage[row] as number) & columns)) row++;
      if (row <= bottom) draw(pen);
    }
  }

  /** The mark lies within `reach` of the box, but for its stroke and the smoothing of its edges. */
  #add(
    outline: string,
    { fill, stroke, width = 1, alpha }: Ink,
    left: number,
    top: number,
    right: number,
    bottom: number,
    reach: number,
    draw: Mark["draw"],
  ): void {
    const margin = reach + width / 2 + 1;
    const tile = (at: number, side: number) => Math.max(0, Math.min(TILES - 1, Math.floor(at / side)));
    let key = `${outline} ${fill} ${stroke} ${width} ${alpha}`;
    while (this.#marks.has(key)) key += "+";
    this.#marks.set(key, {
      order: this.#marks.size,
      top: tile(top - margin, this.tileHeight),
      bottom: tile(bottom + margin, this.tileHeight),
      columns: (2 << tile(right + margin, this.tileWidth)) - (1 << tile(left - margin, this.tileWidth)),
      draw,
    });
  }
}
