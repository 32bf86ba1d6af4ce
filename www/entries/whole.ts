// `backstep`: registers every element with all that it can have, and offers the core API.
import { defineElement } from "../elements/define.js";
import * as puzzles from "./puzzles.js";
import { wholeKit } from "./whole-kit.js";

export * from "../core/index.js";
export type { BackstepLink, BackstepListing, BackstepNote } from "../elements/article/define.js";
export type { BackstepElement } from "../elements/element.js";
export type { Result } from "../model/activity.js";

for (const puzzle of Object.values(puzzles)) defineElement({ ...wholeKit, puzzle });
