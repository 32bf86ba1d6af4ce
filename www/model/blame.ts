// What a view of a backjumping search says about blame.
import type { AnyView, Frame, Placement } from "../core/index.js";

export const blamedBy = (frame: Frame | undefined, { path }: AnyView): Placement[] =>
  frame?.blame?.flatMap((depth) => path[depth]?.placement ?? []) ?? [];

/** The guesses to blame, oldest first: at a backtrack those that came back, and else those of the running call. */
export const blamed = (view: AnyView): Placement[] =>
  (view.event?.type === "backtrack" && view.event.culprits) || blamedBy(view.stack.at(-1), view);

/** Whether this step takes back a guess that is not to blame, so that its call skips its other options. */
export const isSpared = ({ event, path }: AnyView): boolean =>
  event?.type === "backtrack" && event.jump !== undefined && event.jump.to !== path.length;
