// A pen that writes SVG.
import { BASELINE_DROP, type Ink, type Lettering, type Pen, type Point } from "../draw/pen.js";
import { escapeText, tag } from "./markup.js";

const ANCHORS = { left: "start", center: "middle", right: "end" };
const THICKEST_LINE = 6;

function paint({ fill = "none", stroke, width = 1, alpha = 1 }: Ink): Record<string, string | number | undefined> {
  return { fill, stroke, "stroke-width": stroke && width, opacity: alpha < 1 ? alpha : undefined };
}

export class SvgPen implements Pen {
  readonly #elements: string[] = [];

  get markup(): string {
    return this.#elements.join("\n");
  }

  rect(x: number, y: number, width: number, height: number, ink: Ink): void {
    const inset = ink.stroke ? (ink.width ?? 1) / 2 : 0;
    const box = {
      x: x + inset,
      y: y + inset,
      width: Math.max(0, width - 2 * inset),
      height: Math.max(0, height - 2 * inset),
    };
    // Snapping to pixels leaves no seam between squares, but in a picture that is scaled down it drops a thin line.
    const isArea = !ink.stroke && Math.min(width, height) > THICKEST_LINE;
    this.#elements.push(tag("rect", { ...box, ...paint(ink), "shape-rendering": isArea ? "crispEdges" : undefined }));
  }

  circle(cx: number, cy: number, r: number, ink: Ink): void {
    this.#elements.push(tag("circle", { cx, cy, r, ...paint(ink) }));
  }

  line(points: readonly Point[], ink: Ink): void {
    const list = points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
    this.#elements.push(tag(ink.fill ? "polygon" : "polyline", { points: list, ...paint(ink) }));
  }

  shape(d: string, x: number, y: number, size: number, ink: Ink): void {
    const scale = size / 100;
    const transform = `translate(${(x - size / 2).toFixed(2)} ${(y - size / 2).toFixed(2)}) scale(${scale.toFixed(4)})`;
    this.#elements.push(tag("path", { d, transform, ...paint({ ...ink, width: (ink.width ?? 1) / scale }) }));
  }

  text(text: string, x: number, y: number, { size, fill, weight, alpha, align = "center" }: Lettering): void {
    // Inkscape sets a half-bold weight as normal where the font has none.
    const face = weight && weight >= 600 ? 700 : weight;
    const style = { fill, opacity: alpha, "font-size": size, "font-weight": face, "text-anchor": ANCHORS[align] };
    this.#elements.push(tag("text", { x, y: y + size * BASELINE_DROP, ...style }, escapeText(text)));
  }
}
