// `dist/lang/zh.js`: adds Chinese to a small script.
import { zh as predict } from "../../activities/predict/messages.js";
import { zh as watch } from "../../activities/watch/messages.js";
import { zh as ideas } from "../../ideas/messages.js";
import { zh as arc } from "../../puzzles/queens/arc-messages.js";
import { zh as queens } from "../../puzzles/queens/messages.js";
import { zh as sudoku } from "../../puzzles/sudoku/messages.js";
import { zh as patterns } from "../../puzzles/sudoku/pattern-messages.js";
import { addLanguage } from "../../text/catalog.js";
import { zh as common } from "../../text/zh.js";

addLanguage("zh", { arc, common, ideas, patterns, predict, queens, sudoku, watch });
