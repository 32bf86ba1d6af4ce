// `dist/lang/ja.js`: adds Japanese to a small script.
import { ja as predict } from "../../activities/predict/messages.js";
import { ja as watch } from "../../activities/watch/messages.js";
import { ja as ideas } from "../../ideas/messages.js";
import { ja as arc } from "../../puzzles/queens/arc-messages.js";
import { ja as queens } from "../../puzzles/queens/messages.js";
import { ja as sudoku } from "../../puzzles/sudoku/messages.js";
import { ja as patterns } from "../../puzzles/sudoku/pattern-messages.js";
import { addLanguage } from "../../text/catalog.js";
import { ja as common } from "../../text/ja.js";

addLanguage("ja", { arc, common, ideas, patterns, predict, queens, sudoku, watch });
