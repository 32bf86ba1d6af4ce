// The board and the tree as stand-alone drawings, and a drawing as an SVG or PNG file.
import type { Search, View } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import { CanvasPen, type Pen } from "../draw/pen.js";
import type { Context } from "../player/context.js";
import type { Playback } from "../player/playback.js";
import { buildTree } from "../tree/folding.js";
import { Icicle } from "../tree/icicle.js";
import { MOST_LINKED_STEPS, NodeLink } from "../tree/node-link.js";
import { clamp } from "../ui/numbers.js";
import { Slicer } from "../ui/slicer.js";
import { escapeText, tag } from "./markup.js";
import { SvgPen } from "./svg-pen.js";

export interface Drawing {
  width: number;
  height: number;
  draw(pen: Pen): void;
}

export type Size = readonly [width: number, height: number];

const MARGIN = 12;
const PNG_RATIO = 2;

/** Thrown when the reader changes the board while an export is still reading its search. */
export class SearchReplaced extends Error {}

/** Asks a search a question in slices. */
export async function ask<Answer>(
  playback: Playback,
  query: (search: Search, budgetMs: number) => Answer | null,
): Promise<Answer> {
  let answer: Answer | null = null;
  const slice = (budgetMs: number) => {
    answer = playback.isDisposed ? null : query(playback.search, budgetMs);
    return playback.isDisposed || answer !== null;
  };
  await new Slicer().run(slice, () => {});
  if (answer === null) throw new SearchReplaced();
  return answer;
}

export function boardDrawing({ player, palette }: Context, view: View, side = 640): Drawing {
  const scene = { view, palette: palette(), side, progress: 1, style: "full", clashes: player.clashes } as const;
  return { width: side, height: side, draw: (pen) => player.puzzle.draw(pen, scene) };
}

/** Draws the tree at any step up to `lastStep`; with no size, as large as the tree needs. */
export async function treeDrawings(
  context: Context,
  playback: Playback,
  lastStep: number,
  size?: Size,
): Promise<(view: View) => Drawing> {
  const { player, text } = context;
  const extent = playback.extent;
  const chart = lastStep < MOST_LINKED_STEPS ? new NodeLink() : new Icicle();
  const wanted = chart.wants(extent, size?.[0] ?? 1200);
  const outline = await ask(playback, (search, budgetMs) => search.outline(...wanted, budgetMs));
  const depth = outline.nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 0);
  const roomy: Size = [clamp(80 + 26 * buildTree(outline.nodes).leaves, 480, 2000), clamp(40 + 52 * depth, 200, 6000)];
  const [width, height] = size ?? (chart instanceof NodeLink ? roomy : [1200, 480]);
  const scene = {
    extent,
    outline,
    width,
    height,
    palette: context.palette(),
    puzzle: player.puzzle,
    text,
    isAnimated: false,
  };
  return (view) => ({ width, height, draw: (pen) => chart.draw(pen, { ...scene, view }) });
}

export function toSvg(drawing: Drawing, palette: Palette, title: string): Blob {
  const pen = new SvgPen();
  drawing.draw(pen);
  const [width, height] = [drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN];
  const content = [
    tag("title", {}, escapeText(title)),
    tag("rect", { width, height, fill: palette.paper }),
    // A nested svg clips what it holds, as a canvas does.
    tag("svg", { x: MARGIN, y: MARGIN, width: drawing.width, height: drawing.height }, pen.markup),
  ];
  const style = { "font-family": palette.font, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height, ...style };
  return new Blob([tag("svg", root, content.join("\n"))], { type: "image/svg+xml" });
}

/** A blank sheet, `ratio` pixels to a unit. */
export function sheet([width, height]: Size, ratio: number, palette: Palette): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: width * ratio, height: height * ratio });
  const target = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  target.fillStyle = palette.paper;
  target.fillRect(0, 0, canvas.width, canvas.height);
  return target;
}

export function paste(
  onto: CanvasRenderingContext2D,
  drawing: Drawing,
  x: number,
  y: number,
  ratio: number,
  palette: Palette,
): void {
  const target = sheet([drawing.width, drawing.height], ratio, palette);
  drawing.draw(new CanvasPen(target, ratio, palette.font));
  onto.drawImage(target.canvas, x * ratio, y * ratio);
}

export function toPng(drawing: Drawing, palette: Palette): Promise<Blob> {
  const target = sheet([drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN], PNG_RATIO, palette);
  paste(target, drawing, MARGIN, MARGIN, PNG_RATIO, palette);
  return new Promise((resolve, reject) =>
    target.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser made no image.")))),
  );
}
