// The live verdict on a Sudoku: no solution and the clues to blame, exactly one, or several.

import type { Position } from "../../core/index.js";
import { readSudoku, sudokuEngine } from "../../core/sudoku/search.js";
import { type Solving, startSolving } from "../../core/sudoku/solve.js";
import { drawFlag } from "../../draw/flag.js";
import { squareOf } from "../../model/positions.js";
import type { Annotation } from "../../model/scene.js";
import type { Messages } from "../../text/en.js";
import { Blame, type Trial } from "../../workbench/answers/blame.js";
import type { Display, Inquiry, Verdict } from "../../workbench/answers/inquiry.js";
import { answersText } from "../../workbench/answers/messages.js";
import { canonicalLine, sudokuNames } from "./names.js";

const COUNT_LIMIT = 1000;
/** In a sentence; more clues than these are listed under it. */
const MOST_NAMED_CELLS = 4;
const MOST_LISTED_CELLS = 24;

function tryOut(position: Position): Trial {
  const { run, result, free } = startSolving(position, 1);
  return { run: (budgetMs) => (run(budgetMs) ? result().count > 0 : null), free };
}

export class SudokuInquiry implements Inquiry {
  readonly #givens: Position;
  #solving: Solving | null = null;
  #result: ReturnType<Solving["result"]> = { count: 0, solution: null, second: null, complete: false };
  /** Once it is known that there is no solution. */
  #blame: Blame | null = null;
  /** The cells in which the first two solutions differ. */
  #differences: { cells: number[]; marks: Annotation } | null = null;
  #solved: Annotation | null = null;

  constructor(givens: Position) {
    this.#givens = givens;
  }

  get isBlaming(): boolean {
    return this.#blame !== null;
  }

  work(budgetMs: number): boolean {
    if (this.#blame) return this.#blame.work(budgetMs);
    if (this.#result.complete) return true;
    this.#solving ??= startSolving(this.#givens, COUNT_LIMIT);
    this.#solving.run(budgetMs);
    const result = this.#solving.result();
    // After `free` the solver starts again, and is behind what is known.
    if (result.count >= this.#result.count) this.#result = result;
    const { solution, second, complete } = this.#result;
    if (solution && second) this.#differences ??= this.#compare(solution, second);
    if (!complete) return false;
    this.free();
    if (solution) return true;
    this.#blame = new Blame(this.#givens, tryOut, (text) => answersText(text).clueToBlame);
    return false;
  }

  verdict(text: Messages, isMarked: boolean): Verdict {
    if (this.#blame) return { ...this.#accusation(this.#blame, text, isMarked), isSolvable: false };
    const words = answersText(text);
    const { count, complete } = this.#result;
    if (count === 0) return { sentence: words.unknown, isSolvable: null };
    const counted = words.solutions(count, complete && count < COUNT_LIMIT);
    const cells = this.#differences?.cells ?? [];
    const names = cells.length > MOST_NAMED_CELLS ? [] : cells.map((cell) => this.#nameOf(cell, text));
    return {
      sentence: count > 1 ? text.sentences(counted, words.differ(cells.length, names, isMarked)) : counted,
      isSolvable: true,
    };
  }

  marks(): Annotation | null {
    return (this.#blame ?? this.#differences)?.marks ?? null;
  }

  displays(): Display[] {
    const { solution } = this.#result;
    const annotation = () => {
      if (solution) this.#solved ??= this.#filledWith(solution);
      return this.#solved;
    };
    const obstacle = this.#blame && ((text: Messages) => answersText(text).nothingToShow);
    return [{ name: "solution", isOffered: solution !== null, obstacle, annotation }];
  }

  free(): void {
    this.#solving?.free();
    this.#solving = null;
    this.#blame?.free();
  }

  #nameOf(cell: number, text: Messages): string {
    return sudokuNames(text).square(...squareOf(cell, this.#givens.size));
  }

  #accusation({ cells, isComplete }: Blame, text: Messages, isMarked: boolean): Omit<Verdict, "isSolvable"> {
    const words = answersText(text);
    const untried = isComplete ? undefined : words.cluesUntried;
    if (cells.length === 0)
      return {
        sentence: isComplete ? text.sentences(words.noSolution, words.noClueToBlame) : words.noSolution,
        note: untried,
      };
    const clueName = (cell: number) => {
      const [row, col] = squareOf(cell, this.#givens.size);
      return sudokuNames(text).placement({ row, col, digit: this.#givens.cells[cell] ?? 0 });
    };
    const isLong = cells.length > MOST_NAMED_CELLS;
    const listed = cells.slice(0, MOST_LISTED_CELLS).map((cell) => this.#nameOf(cell, text));
    const blamed = words.cluesToBlame(cells.length, isLong ? [] : cells.map(clueName), isMarked);
    return {
      sentence: text.sentences(words.noSolution, blamed),
      note: untried ?? (isLong ? words.cellList(listed, cells.length - listed.length) : undefined),
    };
  }

  #compare(first: string, second: string): { cells: number[]; marks: Annotation } {
    const cells = [...this.#givens.cells.keys()].filter((cell) => first[cell] !== second[cell]);
    const marks: Annotation = {
      draw: (squares, palette) => {
        for (const cell of cells) drawFlag(squares, ...squareOf(cell, this.#givens.size), palette.solution);
      },
      describe: (cell, text) => (cells.includes(cell) ? answersText(text).differsHere : null),
    };
    return { cells, marks };
  }

  #filledWith(solution: string): Annotation {
    const view = sudokuEngine.preview(readSudoku(solution));
    const detail = { ...view.detail, clues: canonicalLine(this.#givens.cells) };
    return {
      view: { ...view, detail, stats: { ...view.stats, solutions: 1 } },
      sentence: (text) => answersText(text).solutionShown(this.#result.complete && this.#result.count === 1),
    };
  }
}
