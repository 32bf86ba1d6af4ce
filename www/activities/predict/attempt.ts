// A learner's moves as the text of `answers`, and the score that follows from them. docs/teaching.md has the form.
import type { AnyEntry, AnyView, Placement, Search } from "../../core/index.js";
import { squareOf } from "../../model/positions.js";
import type { Puzzle } from "../../model/puzzle.js";
import { questionAfter } from "./decision.js";

/** A capital letter and, after `G` for a guess or `J` for a jump to a step, a number in base 36. */
export type Move = string;
export const BACKTRACK = "B";
export const HINT = "H";
export const SKIP = "S";

export const movesIn = (answers: string): Move[] => answers.match(/[A-Z][^A-Z]*/g) ?? [];
const numberIn = (move: Move): number => Number.parseInt(move.slice(1), 36);

export class Attempt {
  readonly #search: Search<AnyView> | undefined;
  readonly #puzzle: Puzzle;
  readonly #size: number;
  /** The moves at each decision, by its step. A decision counts once, as it went the first time. */
  readonly #moves = new Map<number, Move[]>();
  readonly #made = new Set<number>();
  answers = "";
  /** The next move is about the first decision after this step. */
  step = 0;
  /** How many decisions were right at the first try, and how many had a hint. */
  score = 0;
  hints = 0;

  constructor(search: Search<AnyView> | undefined, puzzle: Puzzle, size: number) {
    this.#search = search;
    this.#puzzle = puzzle;
    this.#size = size;
  }

  get decisions(): number {
    return this.#made.size;
  }

  guess(placement: Placement): Move {
    const { slot, option } = this.#puzzle.notation.moveOf(placement);
    // A row's options are its squares, and a cell's are its values.
    const value = slot.col === null ? 1 : option;
    return `G${(((value - 1) * this.#size + placement.row) * this.#size + placement.col).toString(36)}`;
  }

  placementOf(guess: Move): Placement {
    const [rows, col] = squareOf(numberIn(guess), this.#size);
    const [value, row] = squareOf(rows, this.#size);
    return this.#puzzle.notation.placementAt(row, col, value + 1);
  }

  /** The decision that the next move is about, unless the search or its last step comes first. */
  due(to = Infinity): AnyEntry | undefined {
    return questionAfter(this.#search, this.step, to).decision?.entry;
  }

  /** Takes a move that the learner made on the board of step `shown`, which need not follow their last. */
  add(move: Move, shown: number, entry: AnyEntry): void {
    if (this.#made.has(entry.step)) return;
    if (this.due()?.step !== entry.step) this.replay(`J${shown.toString(36)}`);
    this.#note(move, entry);
  }

  /** Takes a move from text. False if it has no place in this search, or cannot be reached within the budget. */
  replay(move: Move, to = Infinity, budgetMs?: number): boolean {
    if (move[0] === "J") {
      const step = numberIn(move);
      if (step > to || this.#search?.peek(step, budgetMs)?.step !== step) return false;
      this.step = step;
      this.answers += move;
      return true;
    }
    const entry = this.due(to);
    const isOnBoard =
      move[0] !== "G" || (numberIn(move) < this.#size ** 3 && this.guess(this.placementOf(move)) === move);
    if (!entry || !isOnBoard) return false;
    this.#note(move, entry);
    return true;
  }

  #note(move: Move, { step, event }: AnyEntry): void {
    const earlier = this.#moves.get(step) ?? [];
    if (this.#made.has(step) || earlier.includes(move)) return;
    const isRight = move === (event.type === "guess" ? this.guess(event) : BACKTRACK);
    this.#moves.set(step, [...earlier, move]);
    this.answers += move;
    if (move === HINT) this.hints++;
    if (isRight && earlier.length === 0) this.score++;
    if (!isRight && move !== SKIP) return;
    this.#made.add(step);
    this.step = step;
  }
}
