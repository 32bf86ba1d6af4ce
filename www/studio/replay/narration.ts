// One sentence on a step of someone's program. It says what happened, and never why: that is not known.
import type { AnyView, Placement } from "../../core/index.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { ProgramFrame } from "../../program/types.js";
import { symbol } from "../../puzzles/sudoku/names.js";
import type { Messages } from "../../text/en.js";
import type { DraftReport } from "../check.js";
import { studioText } from "../messages/index.js";
import { replayed, rivalOf } from "./pieces.js";

const LONGEST_QUOTE = 44;
const PLAIN_VALUE = /^[-\w"']{1,8}$/;

const abridged = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** A sentence has room only for plain, short values. The stack has the others. */
function callOf({ name, arguments: given }: ProgramFrame): string {
  const shown = given.map(({ name, value }) => (PLAIN_VALUE.test(value) ? `${name}=${value}` : name));
  return `${name}(${abridged(shown.join(", "))})`;
}

/** What the step of this view printed. */
export function printedBy(view: AnyView, { replay }: DraftReport): string {
  const { output } = replayed(view);
  return output && !view.finished ? output.slice(replay?.peek(view.step - 1)?.output?.length) : "";
}

export function narrate(view: AnyView, report: DraftReport, puzzle: Puzzle, text: Messages): string {
  const [words, names] = [studioText(text).replay, puzzle.notation.names(text)];
  const { event, line, frames = [], stats } = replayed(view);
  const frame = frames.at(-1);
  const piece = ({ row, col, digit }: Placement) =>
    digit ? words.digit(symbol(digit), names.square(row, col)) : words.queen(names.square(row, col));
  switch (event?.type) {
    case undefined:
      return words.start;
    case "call":
      return frame ? words.atLine(line, words.calls(callOf(frame))) : words.goesOn;
    case "return":
      if (!frame) return words.goesOn;
      return frame.returned ? words.returns(callOf(frame), abridged(frame.returned)) : words.ends(callOf(frame));
    case "guess": {
      const { row, col, digit } = event;
      const placed = digit
        ? words.placesDigit(symbol(digit), names.square(row, col))
        : words.placesQueen(names.square(row, col));
      const rival = rivalOf(puzzle, view, [row, col]);
      return text.sentences(words.atLine(line, placed), ...(rival ? [words.clashes(piece(rival))] : []));
    }
    case "backtrack":
      return words.atLine(line, words.removes(piece(event)));
    case "dead-end":
      if (event.row === undefined) return words.fullColumn(event.col ?? 0);
      return event.col === undefined ? words.fullRow(event.row) : words.fullCell(names.square(event.row, event.col));
    case "solution":
      return words.solution(stats.solutions);
    case "finished":
      if (report.isTapeCut) return words.cut;
      return report.search ? words.finished(stats.guesses) : words.finishedUnseen;
    default: {
      const printed = printedBy(view, report);
      if (printed) return words.atLine(line, words.prints(abridged(printed.trim().replace(/\s*\n\s*/g, " ⏎ "))));
      // A run may stop in a helper, which has no frame.
      const isStop = report.findings.some(
        ({ kind, step }) => step === view.step && (kind === "error" || kind === "endless"),
      );
      return line ? words.runs(line, frame && !isStop ? callOf(frame) : null) : words.goesOn;
    }
  }
}
