// A stand-alone picture, put together from pieces, and how it becomes an SVG file, pixels or a PNG file.

import { release } from "../draw/easel.js";
import type { Palette } from "../draw/palette.js";
import { CanvasPen, type Pen } from "../draw/pen.js";
import type { Alternative } from "./alternative.js";
import { escapeText, tag } from "./markup.js";
import { SvgPen } from "./svg-pen.js";

export type Size = readonly [width: number, height: number];

/** What it draws beyond its size is cut off. */
interface Piece {
  x: number;
  y: number;
  size: Size;
  draw(pen: Pen): void;
}

export interface Drawing {
  size: Size;
  pieces: readonly Piece[];
}

const MARGIN = 12;
const PNG_RATIO = 2;
/** Safari on iOS makes no canvas of more than 4096² pixels. */
const MOST_PIXELS = 16_000_000;

export const drawing = (size: Size, draw: Piece["draw"]): Drawing => ({ size, pieces: [{ x: 0, y: 0, size, draw }] });

/** With room to its left and above it, and as much on the opposite sides unless that is given. */
export function padded({ size, pieces }: Drawing, left: number, top: number, right = left, bottom = top): Drawing {
  return {
    size: [left + size[0] + right, top + size[1] + bottom],
    pieces: pieces.map((piece) => ({ ...piece, x: piece.x + left, y: piece.y + top })),
  };
}

const overlay = (first: Drawing, second: Drawing): Drawing => ({
  size: [Math.max(first.size[0], second.size[0]), Math.max(first.size[1], second.size[1])],
  pieces: [...first.pieces, ...second.pieces],
});

export const abreast = (drawings: readonly Drawing[], gap: number): Drawing =>
  drawings.reduce((row, next) => overlay(row, padded(next, row.size[0] + gap, 0, 0, 0)));

export const stacked = (drawings: readonly Drawing[]): Drawing =>
  drawings.reduce((column, next) => overlay(column, padded(next, 0, column.size[1], 0, 0)));

/** Plain SVG 1.1, which converters read too. A `sheet` gives the root a class, and adds rules. */
export function toSvg(
  picture: Drawing,
  palette: Palette,
  words: Alternative,
  sheet?: { className: string; rules: string },
): string {
  const { size, pieces } = padded(picture, MARGIN, MARGIN);
  const [width, height] = size;
  const content = [
    tag("title", {}, escapeText(words.title)),
    tag("desc", {}, escapeText(words.description)),
    ...(sheet ? [tag("style", {}, sheet.rules)] : []),
    tag("rect", { width, height, fill: palette.paper }),
    ...pieces.map(({ x, y, size, draw }) => {
      const pen = new SvgPen();
      draw(pen);
      return tag("svg", { x, y, width: size[0], height: size[1] }, pen.markup);
    }),
  ];
  const style = { "font-family": palette.font, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height, ...style };
  // The language also chooses between the Chinese and the Japanese form of a character.
  return tag(
    "svg",
    { ...root, role: "img", "xml:lang": words.languageTag, class: sheet?.className },
    content.join("\n"),
  );
}

/** Lends a canvas, and gives its memory back however `use` ends. */
export async function withCanvas<T>(use: (target: CanvasRenderingContext2D) => Promise<T>): Promise<T> {
  const canvas = document.createElement("canvas");
  try {
    const target = canvas.getContext("2d", { willReadFrequently: true });
    if (!target) throw new Error("the browser gave no canvas");
    return await use(target);
  } finally {
    release(canvas);
  }
}

/** Makes the canvas as large as the picture, at `ratio` pixels to a unit, and paints it. */
export function paint(target: CanvasRenderingContext2D, picture: Drawing, ratio: number, palette: Palette): void {
  const pixels = (length: number) => Math.round(length * ratio);
  const [width, height] = [pixels(picture.size[0]), pixels(picture.size[1])];
  if (target.canvas.width !== width || target.canvas.height !== height) Object.assign(target.canvas, { width, height });
  target.fillStyle = palette.paper;
  target.fillRect(0, 0, width, height);
  for (const { x, y, size, draw } of picture.pieces) {
    target.save();
    const pen = new CanvasPen(target, ratio, palette.font);
    target.translate(pixels(x) / ratio, pixels(y) / ratio);
    target.beginPath();
    target.rect(0, 0, ...size);
    target.clip();
    draw(pen);
    target.restore();
  }
}

export function toPng(picture: Drawing, palette: Palette): Promise<Blob> {
  const sheet = padded(picture, MARGIN, MARGIN);
  const ratio = Math.min(PNG_RATIO, Math.sqrt(MOST_PIXELS / (sheet.size[0] * sheet.size[1])));
  return withCanvas(async (target) => {
    paint(target, sheet, ratio, palette);
    const file = await new Promise<Blob | null>((resolve) => target.canvas.toBlob(resolve));
    if (!file) throw new Error("the browser made no image");
    return file;
  });
}
