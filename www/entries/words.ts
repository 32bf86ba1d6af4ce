// Bundles the translations side by side, where they pack 1.2 KB smaller than amid the code. One that is
// missing here costs only bytes.
import "../activities/predict/messages.js";
import "../activities/watch/messages.js";
import "../puzzles/queens/messages.js";
import "../puzzles/sudoku/messages.js";
import "../ideas/messages.js";
import "../puzzles/queens/arc-messages.js";
import "../puzzles/sudoku/pattern-messages.js";
import "../text/zh.js";
import "../text/ja.js";
import "../activities/race/messages.js";
import "../workbench/answers/messages.js";
import "../workbench/intake/messages.js";
import "../view/widgets/strategy-messages.js";
import "../workbench/messages.js";
import "../puzzles/queens/strategy-messages.js";
import "../puzzles/queens/whole-messages.js";
import "../puzzles/sudoku/strategy-messages.js";
import "../puzzles/sudoku/whole-messages.js";
