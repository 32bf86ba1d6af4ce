// What the parts of an element's interface share.
import type { BackstepError } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { ActivityKind } from "../model/activity.js";
import type { Session } from "../model/session.js";
import type { Messages } from "../text/en.js";
import { h, passFocusUp } from "../ui/dom.js";
import type { Stage } from "./stage.js";

export interface Context {
  session: Session;
  text: Messages;
  /** Another object whenever a colour has changed, or the canvases were given back. */
  palette(): Palette;
  /** What the element was asked for that its script does not have, and what is wrong with its notes. */
  lacks(): readonly BackstepError[];
  /** The box around the whole interface. */
  frame: HTMLElement;
  stage: Stage;
  /** Aborts when the interface is taken down. */
  signal: AbortSignal;
}

/** A piece of the interface, derived from the session. */
export interface Part {
  element: HTMLElement;
  /** Called after any change, so it must be cheap when its own data is the same. It only reads. */
  update(): void;
}

export type PartMaker = (context: Context) => Part;

/** An activity, with the parts that it puts in place of the usual ones. */
export interface Mode extends ActivityKind {
  /** Goes on the layout, for the style sheet. */
  className?: string;
  /** Surrounds the board. */
  boards?(context: Context, board: HTMLElement): Part;
  controls?: PartMaker;
  /** Panes of its own, by the names that `panels` gives. */
  panes?: Record<string, PartMaker>;
  /** A field of its own in the settings. */
  setting?: PartMaker;
  /** Whether the jumps have a place beside the panes. */
  showsJumps?: boolean;
  /** Whether the jumps offer to copy the trace, which takes one search of the engine's own. */
  copiesTrace?: boolean;
}

/** One part of several, which `element` holds. */
export function partOf(element: HTMLElement, parts: readonly (Part | false | null | undefined)[]): Part {
  return {
    element,
    update() {
      for (const part of parts) if (part) part.update();
    },
  };
}

/** A part that has a size of its own, and so can stay as it is while the figure is far from the screen. */
export function whileAwake({ stage }: Context, part: Part): Part {
  return { element: part.element, update: () => stage.isAwake && part.update() };
}

/** A part that is made only when it is first wanted, and then takes the place of `standIn`. */
export function onDemand(isWanted: () => boolean, make: () => Part, standIn = h("span", { hidden: true })): Part {
  let part: Part | undefined;
  return {
    element: standIn,
    update() {
      if (!part && isWanted()) {
        part = make();
        passFocusUp(standIn);
        standIn.replaceWith(part.element);
      }
      part?.update();
    },
  };
}

/**
 * Puts off what makes the browser lay the page out (measuring, scrolling) until every part
 * has written its changes, so that a step costs one layout and not one for each part.
 */
export const afterUpdate = (work: () => void): void => queueMicrotask(work);

let lessMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  lessMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
  return lessMotion.matches;
}
