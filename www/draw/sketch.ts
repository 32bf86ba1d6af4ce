// A picture as a list of marks, so that it can be compared with the picture before, and blended with it mark by mark.
import { clamp } from "../ui/numbers.js";
import type { CanvasPen, Ink, Lettering, Pen, Point } from "./pen.js";
import { noTiles, TILES, type Tiles } from "./tiles.js";

/** In a blend, a mark that is going is dropped when it is this faint, and one that is coming is as near to whole. */
const FAINTEST = 0.25;

interface Mark {
  /** Of its place. That only suggests which marks of two pictures to compare. */
  hash: number;
  /** How much of it shows, from 0 to 1; and how much did when the fade began. */
  weight: number;
  former: number;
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
  /** In the order of drawing. */
  #marks: Mark[] = [];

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

  beginFade(): void {
    for (const mark of this.#marks) mark.former = mark.weight;
  }

  /**
   * Takes the place of `before`, and gives the tiles in which the two may differ. With `lingering`, new marks show in
   * part, and those that have gone stay among them, as faint as that.
   */
  follow(before: Sketch, lingering: number): Tiles {
    const [tiles, olds, marks] = [noTiles(), before.#marks, [] as Mark[]];
    const touch = ({ top, bottom, columns }: Mark) => {
      for (let row = top; row <= bottom; row++) tiles[row] = (tiles[row] as number) | columns;
    };
    const byHash = new Map<number, number>();
    olds.forEach(({ hash }, index) => {
      while (byHash.has(hash)) hash++;
      byHash.set(hash, index);
    });
    const isKept = new Uint8Array(olds.length);
    const matches = this.#marks.map((mark) => {
      for (let hash = mark.hash, index = byHash.get(hash); index !== undefined; index = byHash.get(++hash)) {
        if (isKept[index] || !looksAlike(mark, olds[index] as Mark)) continue;
        isKept[index] = 1;
        return index;
      }
      return -1;
    });

    let passed = 0;
    const passGoneMarks = (end: number) => {
      for (; passed < end; passed++) {
        if (isKept[passed]) continue;
        const old = olds[passed] as Mark;
        const weight = old.former * lingering;
        if (weight !== old.weight) touch(old);
        old.weight = weight;
        if (weight > FAINTEST) marks.push(old);
      }
    };
    this.#marks.forEach((mark, at) => {
      const index = matches[at] as number;
      const old = index < 0 ? undefined : olds[index];
      mark.former = old?.former ?? 0;
      const missing = (1 - mark.former) * lingering;
      mark.weight = missing > FAINTEST ? 1 - missing : 1;
      if (mark.weight !== old?.weight || index < passed) touch(mark);
      passGoneMarks(index);
      marks.push(mark);
    });
    passGoneMarks(olds.length);
    this.#marks = marks;
    return tiles;
  }

  /** Draws every mark that may touch one of the tiles; with none given, all. */
  replay(pen: CanvasPen, tiles: Tiles | null): void {
    for (const { top, bottom, columns, weight, draw } of this.#marks) {
      let row = top;
      while (tiles && row <= bottom && !((tiles[row] as number) & columns)) row++;
      pen.opacity = weight;
      if (row <= bottom) draw(pen);
    }
  }

  /** The mark reaches so far `across` and `down` from the point, but for its stroke and the smoothing of its edges. */
  #add(outline: unknown[], ink: Ink, x: number, y: number, across: number, down: number, draw: Mark["draw"]): void {
    const [{ tileWidth, tileHeight }, margin] = [this, (ink.width ?? 1) / 2 + 1];
    this.#marks.push({
      hash: (x * 7919 + y * 104_729 + across * 613) | 0,
      weight: 1,
      former: 0,
      outline,
      ink,
      top: tileAt(y - down - margin, tileHeight),
      bottom: tileAt(y + down + margin, tileHeight),
      columns: (2 << tileAt(x + across + margin, tileWidth)) - (1 << tileAt(x - across - margin, tileWidth)),
      draw,
    });
  }
}
