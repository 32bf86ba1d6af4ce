// The styles of what only the script makes. Those of the first paint are linked from index.html.
import { sheetOf } from "../elements/styles.js";
import compare from "./compare/compare.css";
import controls from "./controls.css";
import dialog from "./dialog.css";
import homework from "./homework/homework.css";
import roll from "./homework/views/class.css";
import exercise from "./homework/views/exercise.css";
import worksheet from "./homework/worksheet/worksheet.css";
import newPuzzle from "./new-puzzle/new-puzzle.css";
import share from "./share/share.css";

export function adoptPageStyles(): void {
  const inCascadeOrder = [controls, dialog, share, newPuzzle, compare, homework, exercise, roll, worksheet];
  document.adoptedStyleSheets.push(sheetOf(window, inCascadeOrder.join("")));
}
