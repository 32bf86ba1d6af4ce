// The jumps of a search, each as an arrow from its dead end up to the guess to blame.
import type { AnyView, Jump, Outline, Search } from "../../core/index.js";
import { arrow } from "../../draw/arrow.js";
import type { Pen, Point } from "../../draw/pen.js";
import { isSpared } from "../../model/blame.js";
import type { ChartScene, JumpingOutline } from "./chart.js";

/** A longer search shows only the jump that it is in. */
const MOST_LOGGED_STEPS = 5000;

/** `steps` is how far the outline goes. Only a search whose calls keep blame is read. */
export function withJumps(outline: Outline, search: Search<AnyView>, steps: number): JumpingOutline {
  if (steps > MOST_LOGGED_STEPS || !search.peek(1)?.stack[0]?.blame) return outline;
  const entries = search.log(0, steps) ?? [];
  const jumps = entries.flatMap(({ event, step, depth }): [number, Jump][] =>
    event.type === "backtrack" && event.jump?.from === depth + 1 ? [[step, event.jump]] : [],
  );
  return { ...outline, jumps };
}

/** The jump that this step is part of, unless showing it would tell a learner the next move. */
export const jumpInSight = ({ view, keepsSecrets }: ChartScene): Jump | undefined =>
  view.event?.type === "backtrack" && !(keepsSecrets && isSpared(view)) ? view.event.jump : undefined;

/** `ends` finds a jump's first node and the one to blame, if both are drawn. `radius` is that of a node. */
export function drawJumps(
  pen: Pen,
  scene: ChartScene,
  radius: number,
  ends: (jump: Jump) => [Point, Point] | undefined,
): void {
  const {
    view: { event, step },
    outline,
    palette,
  } = scene;
  const draw = (jump: Jump, isNow: boolean) => {
    const [from, to] = ends(jump) ?? [];
    if (!from || !to) return;
    const ink = { stroke: palette.backtrack, width: Math.max(1.25, radius / 7) * (isNow ? 1.7 : 1) };
    arrow(pen, from, to, 2 * radius + Math.hypot(from[0] - to[0], from[1] - to[1]) * 0.25, radius + 1, ink);
  };
  const now = event?.type === "backtrack" ? event.jump : undefined;
  for (const [at, jump] of outline.jumps ?? []) if (at <= step && jump.entered !== now?.entered) draw(jump, false);
  if (now && jumpInSight(scene)) draw(now, true);
}
