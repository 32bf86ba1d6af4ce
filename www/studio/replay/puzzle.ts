// A puzzle as a replay shows it: with boards that break the rules, and without the marks of Backstep's own strategies.

import type { AnyView, Position, QueensView, SudokuView } from "../../core/index.js";
import { drawFlag } from "../../draw/flag.js";
import type { Pen } from "../../draw/pen.js";
import { Squares } from "../../draw/squares.js";
import { squareOf } from "../../model/positions.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { BoardPicture } from "../../model/scene.js";
import type { PuzzleName } from "../../program/types.js";
import { drawQueen } from "../../puzzles/queens/draw.js";
import { queensText } from "../../puzzles/queens/messages.js";
import { queensPuzzle } from "../../puzzles/queens/puzzle.js";
import { sudokuText } from "../../puzzles/sudoku/messages.js";
import { sudokuNames } from "../../puzzles/sudoku/names.js";
import { sudokuPuzzle } from "../../puzzles/sudoku/puzzle.js";
import type { Messages } from "../../text/en.js";
import { studioText } from "../messages/index.js";
import { leftBehind, replayed, rivalOf } from "./pieces.js";

export const PLAIN_PUZZLES: Record<PuzzleName, Puzzle> = { queens: queensPuzzle, sudoku: sudokuPuzzle };

/** Most of a replay's steps are lines that leave the board as it is. */
const STEPS_A_SECOND = 8;
/** More lines between clashing pieces would only hide the board. */
const MOST_CLASH_LINES = 8;

/** The view for the puzzle's own picture: no event of the code, no options to come, and solved only if it is. */
function forPicture(view: AnyView): AnyView {
  const { event, clashes = [] } = replayed(view);
  const isOfCode = event?.type === "line" || event?.type === "call" || event?.type === "return";
  const stats = clashes.length > 0 ? { ...view.stats, solutions: 0 } : view.stats;
  return { ...view, stats, stack: [], event: isOfCode ? null : view.event };
}

function drawQueens(pen: Pen, picture: BoardPicture, squares: Squares, givens: readonly number[]): void {
  const { view, palette, clashes, style } = picture;
  const { event, size } = view;
  const isOpenClash = ({ placement }: AnyView["path"][number]) =>
    clashes.some(([row, col]) => row === placement.row && col === placement.col);
  const path = view.path.filter((guess) => !isOpenClash(guess));
  queensPuzzle.draw(pen, { ...picture, view: { ...forPicture(view), path } as QueensView });
  if (event?.type === "dead-end" && event.row === undefined && style !== "calm")
    squares.highlight(0, event.col ?? 0, palette["dead-end"], size, 1);
  for (const square of leftBehind(view, givens)) drawQueen(squares, ...square, { fill: palette.backtrack });
  for (const square of clashes) drawQueen(squares, ...square, { fill: palette["dead-end"] });
}

function drawSudoku(pen: Pen, picture: BoardPicture): void {
  const view = forPicture(picture.view) as SudokuView;
  // The candidates are Backstep's: the program may keep none.
  sudokuPuzzle.draw(pen, { ...picture, view: { ...view, detail: { ...view.detail, candidates: [], eliminated: [] } } });
}

function describeDigit({ board, size }: AnyView, cell: number, text: Messages): string {
  const [[row, col], digit] = [squareOf(cell, size), board[cell]];
  return digit
    ? sudokuNames(text).placement({ row, col, digit })
    : `${sudokuNames(text).square(row, col)}, ${studioText(text).replay.emptyCell}`;
}

export function replayPuzzle(name: PuzzleName, position: Position): Puzzle {
  const plain = PLAIN_PUZZLES[name];
  return {
    ...plain,
    defaultSpeed: STEPS_A_SECOND,
    format: { ...plain.format, attributes: [], read: () => position },
    legend(strategies, _, text) {
      const [words, { marks }] = [studioText(text).replay, queensText(text)];
      const drawn = [sudokuText(text).marks.clue, marks.given, text.events.guess, marks.attacked];
      return [
        ...(plain.legend?.(strategies, position, text) ?? []).filter((mark) => mark && drawn.includes(mark[0])),
        [words.marks.clash, (square, palette) => square.highlight(0, 0, palette["dead-end"])],
        [words.marks.leftBehind, (square, { backtrack }) => drawFlag(square, 0, 0, backtrack)],
      ];
    },
    telling: {
      missesRejections: true,
      step: () => "",
      cell(view, cell, text) {
        const content = name === "queens" ? plain.telling.cell(view, cell, text) : describeDigit(view, cell, text);
        const isLeft =
          view.board[cell] && leftBehind(view, position.cells).some(([row, col]) => row * view.size + col === cell);
        return isLeft ? `${content}, ${studioText(text).replay.leftBehind}` : content;
      },
    },
    draw(pen, given) {
      const { view, palette, style } = given;
      const picture = { ...given, clashes: replayed(view).clashes ?? [] };
      const squares = new Squares(pen, view.size, given.side, style !== "thumbnail");
      if (name === "queens") drawQueens(pen, picture, squares, position.cells);
      else drawSudoku(pen, picture);
      if (style !== "full") return;
      for (const square of leftBehind(view, position.cells)) drawFlag(squares, ...square, palette.backtrack);
      for (const square of picture.clashes.slice(0, MOST_CLASH_LINES)) {
        const rival = rivalOf(plain, view, square);
        if (rival)
          squares.connect(squares.centre(...square), squares.centre(rival.row, rival.col), palette["dead-end"], 1);
      }
    },
  };
}
