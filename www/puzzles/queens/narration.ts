// Puts a step of a queens search into words.

import type { QueensView } from "../../core/index.js";
import { squareOf } from "../../model/positions.js";
import type { Telling } from "../../model/puzzle.js";
import type { Messages } from "../../text/en.js";
import { queensText } from "./messages.js";
import { MIRRORED_LINES } from "./mirror.js";
import { queensNames } from "./names.js";
import type { QueensStrategyRow } from "./strategies.js";

export const isFull = ({ detail, size }: QueensView): boolean => detail.given.length === size;

function narrateQueens(view: QueensView, strategy: QueensStrategyRow, text: Messages): string {
  const { event, stats } = view;
  const [words, names] = [queensText(text), queensNames(text)];
  const frame = view.stack.at(-1);
  switch (event?.type) {
    case "choose":
      if (strategy.triesAll) return words.chooseAll(names.row(event.row));
      return words.choose(
        names.row(event.row),
        event.options.map(names.col),
        strategy.picks === "fewest",
        text.conventions.marks.includes("options"),
      );
    case "reject": {
      const [row = 0, col = 0] = event.reason.cells[0] ?? [];
      const line = event.reason.rule === "attacked" ? event.reason.line : "row";
      return words.reject(
        names.square(event.row, event.col),
        names.square(row, col),
        text.conventions.by === "row" ? line : MIRRORED_LINES[line],
      );
    }
    case "guess": {
      const isFirst = strategy.triesAll || frame?.tried.length === 0;
      const which = strategy.triesAll ? "safe" : frame?.options.length === 1 ? "only" : isFirst ? "first" : "next";
      return words.guess(names.square(event.row, event.col), names.row(event.row), which);
    }
    case "dead-end": {
      const guess = view.path.at(-1)?.placement;
      return words.deadEnd(names.row(event.row ?? 0), guess && names.square(guess.row, guess.col));
    }
    case "backtrack":
      return words.backtrack(
        names.square(event.row, event.col),
        names.row(event.row),
        frame?.left.map(names.col) ?? [],
      );
    case "solution":
      return words.solution(stats.solutions, view.size);
    case "finished":
      if (stats.solutions > 0) return text.narration.finished(event.outcome, stats);
      return view.detail.given.length > 0 ? words.noCompletion : words.noSolution(view.size);
    default:
      return (isFull(view) ? words.full : words.start)(view.size);
  }
}

function describeSquare({ board, detail, size }: QueensView, cell: number, text: Messages): string {
  const [row, col] = squareOf(cell, size);
  const names = queensNames(text);
  const labels: [string, string] =
    text.conventions.by === "row" ? [names.row(row), names.col(col)] : [names.col(col), names.row(row)];
  if (!board[cell]) return queensText(text).square(...labels, detail.free[cell] ? "free" : "attacked");
  const isGiven = detail.given.some((given) => given[0] === row && given[1] === col);
  return queensText(text).square(...labels, isGiven ? "given" : "guess");
}

/** The list of queens that all calls share; of a long one only the end, which is where it changes. */
function sharedList({ detail, path }: QueensView, text: Messages): string {
  const queens = [...detail.given, ...path.map(({ placement }) => [placement.row, placement.col] as const)];
  const names = queens.map(([row, col]) => queensNames(text).square(row, col));
  return `[${(names.length > 6 ? ["…", ...names.slice(-5)] : names).join(" ")}]`;
}

export const queensTelling: Telling<QueensView, QueensStrategyRow> = {
  step: narrateQueens,
  cell: describeSquare,
  stack: (view, text) => queensText(text).stackLesson(sharedList(view, text)),
  counters: ({ path, detail }, _, text) => [[queensText(text).placed, path.length + detail.given.length]],
};
