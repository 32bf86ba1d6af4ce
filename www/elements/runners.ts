// Which of a page's scripts runs the elements of each tag.
import { shared, sharedTable } from "../ui/commons.js";
import type { Heritage } from "../view/kit.js";
import type { Controller } from "./controller.js";

/** How the best script so far runs the elements of a tag. */
export interface Runner {
  isWhole: boolean;
  start(root: ShadowRoot, heritage: Heritage | null): Controller;
}

export const runners = (): Map<string, Runner> => sharedTable("runners");

/** Each figure's controller, for links and listings, which may be of another script. */
export const controllers = shared("controllers", WeakMap<Element, Controller>);
