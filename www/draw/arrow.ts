// The curved arrow of a jump.
import type { Ink, Pen, Point } from "./pen.js";

const SEGMENTS = 20;

/** It bows to the right of its way by about half of `bow`, and keeps `gap` away from both points. */
export function arrow(pen: Pen, from: Point, to: Point, bow: number, gap: number, ink: Ink & { width: number }): void {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const toward = ([x, y]: Point, angle: number, distance: number): Point => [
    x + Math.cos(angle) * distance,
    y + Math.sin(angle) * distance,
  ];
  const pull = toward([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], heading + Math.PI / 2, bow);
  const back = Math.atan2(pull[1] - to[1], pull[0] - to[0]);
  const head = ink.width * 3.6;
  const [tip, neck] = [toward(to, back, gap), toward(to, back, gap + head / 2)];
  const tail = toward(from, Math.atan2(pull[1] - from[1], pull[0] - from[0]), gap);
  const curve = Array.from({ length: SEGMENTS + 1 }, (_, index): Point => {
    const t = index / SEGMENTS;
    const blend = (axis: 0 | 1) => (1 - t) ** 2 * tail[axis] + 2 * t * (1 - t) * pull[axis] + t * t * neck[axis];
    return [blend(0), blend(1)];
  });
  pen.line(curve, ink);
  pen.line([tip, toward(tip, back + 0.45, head), toward(tip, back - 0.45, head)], {
    ...ink,
    fill: ink.stroke,
    width: 1,
  });
}
