// What the parts of an element's interface share.
import type { Palette } from "../draw/palette.js";
import type { Messages } from "../text/en.js";
import type { Player } from "./player.js";

export interface Context {
  player: Player;
  text: Messages;
  /** Another object whenever a colour has changed. */
  palette(): Palette;
  /** The box around the whole interface. */
  frame: HTMLElement;
  /** Aborts when the interface is taken down. */
  signal: AbortSignal;
}

/** A piece of the interface, derived from the player. */
export interface Part {
  element: HTMLElement;
  /** Called after any change, so it must be cheap when its own data is the same. */
  update(): void;
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
