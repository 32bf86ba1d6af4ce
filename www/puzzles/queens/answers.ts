// The live count of a queens position's completions or, where it has none, the most queens that fit and the givens to blame.
import type { Position, Square } from "../../core/index.js";
import { MAX_COUNT_N } from "../../core/queens/count.js";
import { type Placing, startPlacing } from "../../core/queens/most.js";
import { queensEngine, readQueens } from "../../core/queens/search.js";
import { squareOf } from "../../model/positions.js";
import type { Annotation } from "../../model/scene.js";
import type { Messages } from "../../text/en.js";
import { Blame, type Trial } from "../../workbench/answers/blame.js";
import type { Display, Inquiry, Outlook, Verdict } from "../../workbench/answers/inquiry.js";
import { answersText } from "../../workbench/answers/messages.js";
import { heatMap } from "./heat-map.js";
import { queensNames } from "./names.js";
import { queensOf } from "./notation.js";
import { Tally } from "./tally.js";

const MOST_NAMED_QUEENS = 4;
/** More than a count reaches in a day. */
const LONGEST_COUNT = 10 ** 15 - 1;

function tryOut(position: Position): Trial {
  const { run, result, free } = startPlacing({ n: position.size, given: queensOf(position) });
  return { run: (budgetMs) => (run(budgetMs) ? result().queens.length === position.size : null), free };
}

export class QueensInquiry implements Inquiry {
  readonly #position: Position;
  readonly #board: { n: number; given: Square[] };
  /** Null on a board too large to count. */
  readonly #tally: Tally | null;
  /** Finds one completion long before the counter does on a large board, and the best there is on a doomed one. */
  #placing: Placing | null = null;
  #best: { queens: Square[]; complete: boolean; shown?: Annotation };
  readonly #blame: Blame;

  constructor(position: Position) {
    this.#position = position;
    this.#board = { n: position.size, given: queensOf(position) };
    this.#tally = position.size <= MAX_COUNT_N ? new Tally(this.#board) : null;
    this.#best = { queens: this.#board.given, complete: false };
    this.#blame = new Blame(position, tryOut, (text) => answersText(text).queenToBlame);
  }

  get #count(): number {
    return Math.max(this.#tally?.count ?? 0, this.#best.queens.length === this.#board.n ? 1 : 0);
  }

  get #isDoomed(): boolean {
    return this.#count === 0 && (this.#best.complete || this.#tally?.isExact === true);
  }

  /** The tally, while it has more to say. */
  get #unfinished(): Tally | null {
    return this.#tally?.isExact || this.#isDoomed ? null : this.#tally;
  }

  get isBlaming(): boolean {
    return this.#isDoomed && this.#best.complete;
  }

  work(budgetMs: number): boolean {
    const shareMs = this.#best.complete ? budgetMs : budgetMs / 2;
    if (!this.#best.complete) this.#place(shareMs);
    if (this.#isDoomed) this.#blame.work(shareMs);
    else this.#unfinished?.work(shareMs);
    return this.#best.complete && (this.#isDoomed ? this.#blame.isComplete : !this.#unfinished);
  }

  get countAll(): Inquiry["countAll"] {
    const tally = this.#unfinished;
    return tally?.hasWorkers ? (signal, onNews) => tally.workOnAllCores(signal, onNews) : undefined;
  }

  outlook(): Outlook | null {
    return this.#unfinished?.outlook() ?? null;
  }

  verdict(text: Messages, isMarked: boolean): Verdict {
    const words = answersText(text);
    const hasGivens = this.#board.given.length > 0;
    if (this.#isDoomed) {
      const most = words.most(this.#best.queens.length, this.#best.complete);
      return {
        sentence: text.sentences(hasGivens ? words.noCompletion : words.noSolution, most),
        note: hasGivens ? this.#accusation(text, isMarked) : undefined,
        isSolvable: false,
      };
    }
    const say = hasGivens ? words.completions : words.solutions;
    const longest = say(LONGEST_COUNT, false);
    if (this.#count === 0) return { sentence: words.unknown, longest, isSolvable: null };
    const counted = say(this.#count, this.#tally?.isExact ?? false);
    const sentence = this.#tally ? counted : text.sentences(counted, words.countLimit(MAX_COUNT_N));
    return { sentence, longest, isSolvable: true };
  }

  marks(): Annotation | null {
    return this.#blame.marks;
  }

  displays(): Display[] {
    const annotation = () => {
      if (this.#isDoomed || this.#best.complete) this.#best.shown ??= this.#bestBoard();
      return this.#best.shown ?? null;
    };
    return [{ name: "most", isOffered: this.#isDoomed, obstacle: null, annotation }, heatMap(this.#board.n)];
  }

  free(): void {
    this.#tally?.free();
    this.#placing?.free();
    this.#placing = null;
    this.#blame.free();
  }

  #place(budgetMs: number): void {
    this.#placing ??= startPlacing(this.#board);
    this.#placing.run(budgetMs);
    const found = this.#placing.result();
    if (found.complete || found.queens.length > this.#best.queens.length) this.#best = found;
  }

  #accusation(text: Messages, isMarked: boolean): string {
    const [words, { cells, isComplete }] = [answersText(text), this.#blame];
    if (cells.length === 0) return isComplete ? words.noQueenToBlame : words.queensUntried;
    const named = cells.length > MOST_NAMED_QUEENS ? [] : cells;
    const names = named.map((cell) => queensNames(text).square(...squareOf(cell, this.#position.size)));
    const blamed = words.queensToBlame(cells.length, names, isMarked);
    return isComplete ? blamed : text.sentences(blamed, words.queensUntried);
  }

  /** The best placement, with the added queens drawn as guesses. */
  #bestBoard(): Annotation {
    const [{ n, given }, { queens, complete }] = [this.#board, this.#best];
    const view = queensEngine.preview(readQueens(n, queens));
    const added = queens.filter(([row]) => !given.some((queen) => queen[0] === row));
    return {
      view: {
        ...view,
        path: added.map(([row, col]) => ({ placement: { row, col }, step: -1 })),
        detail: { ...view.detail, given },
      },
      sentence: (text) => answersText(text).mostShown(queens.length, complete),
    };
  }
}
