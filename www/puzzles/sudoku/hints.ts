// A hint's stages, from the steps of `logic`: where to look, each technique with its picture, and the digit.
import type { Position, SudokuView, Unit } from "../../core/index.js";
import { viewsToDecision } from "../../core/sudoku/hint.js";
import type { Saying } from "../../model/errors.js";
import type { Annotation } from "../../model/scene.js";
import type { HintStage } from "../../workbench/answers/hinting.js";
import { answersText } from "../../workbench/answers/messages.js";
import { highlightUnit } from "./draw.js";
import { unitName } from "./messages.js";
import { sudokuNames, symbol } from "./names.js";
import { sudokuPuzzle } from "./puzzle.js";
import { STRATEGIES, type SudokuStrategyRow } from "./strategies.js";
import { wholeText } from "./whole-messages.js";

function stage(sentence: Saying, view: SudokuView, marks?: Annotation): HintStage {
  // The sentence under the board would otherwise be of the step that the hint covers.
  return { sentence, board: { view, sentence: (text) => answersText(text).hint.shown, tone: null, ...marks } };
}

function told(view: SudokuView): HintStage {
  const logic = STRATEGIES.find(({ name }) => name === "logic") as SudokuStrategyRow;
  return stage((text) => sudokuPuzzle.telling.step(view, logic, text), view);
}

/** `isUnsolvable` clues still lead to deductions, each of which is worthless. */
export function sudokuHints(position: Position, isUnsolvable: boolean): HintStage[] {
  const [start, ...steps] = viewsToDecision(position) as [SudokuView, ...SudokuView[]];
  const last = steps.pop() as SudokuView;
  const { event } = last;
  if (isUnsolvable || event?.type !== "deduce") {
    const why =
      isUnsolvable || event?.type === "dead-end" ? "unsolvable" : event?.type === "solution" ? "full" : "guess";
    return [{ sentence: (text) => wholeText(text).hint[why] }];
  }

  const { row, col, digit = 0, reason } = event;
  const unit = "unit" in reason ? reason.unit : undefined;
  const first = steps[0]?.event;
  const place: Unit = (first?.type === "eliminate" ? first.reason.units[0] : unit) ?? { kind: "row", index: row };
  const where = stage((text) => wholeText(text).hint.where(unitName(place, text)), start, {
    draw: (squares, palette) => highlightUnit(squares, start, place, palette.guess),
  });
  // The deduction's picture, on the board before its digit.
  const before = steps.at(-1) ?? start;
  const technique = stage(
    (text) => {
      const [words, cell] = [wholeText(text).hint, sudokuNames(text).square(row, col)];
      return unit ? words.hiddenSingle(cell, unitName(unit, text)) : words.nakedSingle(cell);
    },
    { ...before, event, detail: { ...before.detail, eliminated: [] } },
  );
  const entry = { cell: row * position.size + col, value: digit, name: symbol(digit) };
  return [where, ...steps.map(told), technique, { ...told(last), entry }];
}
