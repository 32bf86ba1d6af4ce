// A picture as a list of marks, so that a canvas can repaint only where it differs from the picture before.
import { clamp } from "../ui/numbers.js";
import type { Ink, Lettering, Pen, Point } from "./pen.js";
import { noTiles, TILES, type Tiles } from "./tiles.js";

interface Mark {
  order: number;
  /** With the ink, all that decides its looks. */
  outline: unknown[];
  ink: Ink;
  /** The tiles that it may touch: its first and last row, and the bits of its columns. */
  top: number;
  bottom: number;
  columns: number;
  draw(pen: Pen): void;
}

const looksAlike = ({ outline, ink }: Mark, other: Mark): boolean =>
  ink.fill === other.ink.fill &&
  ink.stroke === other.ink.stroke &&
  ink.width === other.ink.width &&
  ink.alpha === other.ink.alpha &&
  outline.every((value, index) => value === other.outline[index]);

const tileAt = (at: number, side: number): number => clamp(Math.floor(at / side), 0, TILES - 1);

export class Sketch implements Pen {
  /** In the order of drawing, by a hash of their place. That only suggests which marks of two pictures to compare. */
  readonly #marks = new Map<number, Mark>();

  /** The sides of a tile are in the units of the drawing. */
  constructor(
    readonly tileWidth: number,
    readonly tileHeight: number,
  ) {}

  rect(x: number, y: number, width: number, height: number, ink: Ink): void {
    const draw = (pen: Pen) => pen.rect(x, y, width, height, ink);
    this.#add(["rect", x, y, width, height], ink, x + width / 2, y + height / 2, width / 2, height / 2, draw);
  }

  circle(x: number, y: number, radius: number, ink: Ink): void {
    this.#add(["circle", x, y, radius], ink, x, y, radius, radius, (pen) => pen.circle(x, y, radius, ink));
  }

  line(points: readonly Point[], ink: Ink): void {
    if (points.length === 0) return;
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [across, down] = [(Math.max(...xs) - left) / 2, (Math.max(...ys) - top) / 2];
    const draw = (pen: Pen) => pen.line(points, ink);
    this.#add([xs.length, ...xs, ...ys], ink, left + across, top + down, across, down, draw);
  }

  shape(path: string, x: number, y: number, size: number, ink: Ink): void {
    this.#add([path, x, y, size], ink, x, y, size / 2, size / 2, (pen) => pen.shape(path, x, y, size, ink));
  }

  text(text: string, x: number, y: number, lettering: Lettering): void {
    const { size, weight, align } = lettering;
    // No character is much wider than the font's size.
    const across = size * (text.length * (align ? 1 : 0.5) + 0.1);
    const draw = (pen: Pen) => pen.text(text, x, y, lettering);
    this.#add(["text", text, x, y, size, weight, align], lettering, x, y, across, size * 0.7, draw);
  }

  /** The tiles in which the two may differ. A mark that has changed its place in the order counts as another. */
  changedSince(before: Sketch): Tiles {
    const tiles = noTiles();
    const touch = ({ top, bottom, columns }: Mark) => {
      for (let row = top; row <= bottom; row++) tiles[row] = (tiles[row] as number) | columns;
    };
    const isKept = new Uint8Array(before.#marks.size);
    let latest = -1;
    this.#marks.forEach((mark, hash) => {
      const old = before.#marks.get(hash);
      if (old && old.order > latest && looksAlike(mark, old)) {
        latest = old.order;
        isKept[latest] = 1;
      } else touch(mark);
    });
    for (const old of before.#marks.values()) if (!isKept[old.order]) touch(old);
    return tiles;
  }

  /** Draws every mark that may touch one of the tiles. */
  replay(pen: Pen, tiles: Tiles): void {
    for (const { top, bottom, columns, draw } of this.#marks.values()) {
      let row = top;
      while (row <= bottom && !((tiles[row] as number) & columns)) row++;
      if (row <= bottom) draw(pen);
    }
  }

  /** The mark reaches so far `across` and `down` from the point, but for its stroke and the smoothing of its edges. */
  #add(outline: unknown[], ink: Ink, x: number, y: number, across: number, down: number, draw: Mark["draw"]): void {
    const [{ tileWidth, tileHeight }, margin] = [this, (ink.width ?? 1) / 2 + 1];
    let hash = (x * 7919 + y * 104_729 + across * 613) | 0;
    while (this.#marks.has(hash)) hash++;
    this.#marks.set(hash, {
      order: this.#marks.size,
      outline,
      ink,
      top: tileAt(y - down - margin, tileHeight),
      bottom: tileAt(y + down + margin, tileHeight),
      columns: (2 << tileAt(x + across + margin, tileWidth)) - (1 << tileAt(x - across - margin, tileWidth)),
      draw,
    });
  }
}
