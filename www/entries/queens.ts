// `backstep/queens`: registers <backstep-queens>, and offers its search.
import { defineElement } from "../elements/define.js";
import { queensPuzzle } from "../puzzles/queens/puzzle.js";
import "../puzzles/queens/element.js";
import { smallKit } from "./small-kit.js";

export { BackstepError } from "../core/error.js";
export type * from "../core/index.js";
export { queens } from "../core/queens/search.js";
export type { BackstepLink, BackstepListing, BackstepNote } from "../elements/article/define.js";
export type { BackstepElement } from "../elements/element.js";
export type { Result } from "../model/activity.js";

defineElement(smallKit(queensPuzzle));
