// `backstep/sudoku`: registers <backstep-sudoku>, and offers its search.
import { defineElement } from "../elements/define.js";
import { sudokuPuzzle } from "../puzzles/sudoku/puzzle.js";
import "../puzzles/sudoku/element.js";
import { smallKit } from "./small-kit.js";

export { BackstepError } from "../core/error.js";
export type * from "../core/index.js";
export { sudoku } from "../core/sudoku/search.js";
export type { BackstepLink, BackstepListing, BackstepNote } from "../elements/article/define.js";
export type { BackstepElement } from "../elements/element.js";
export type { Result } from "../model/activity.js";

defineElement(smallKit(sudokuPuzzle));
