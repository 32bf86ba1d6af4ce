// The lines that a listing runs from one step to the next, worked out from the views of those two steps.
// All listings have one shape, which is walked here; a mark that a listing lacks is passed over.
import type { AnyView, Frame, Placement } from "../core/index.js";
import { blamed, isSpared } from "./blame.js";
import type { Figure } from "./figure.js";
import type { Language, Listings, Task } from "./listing.js";
import { type Puzzle, strategyOf } from "./puzzle.js";

/** One line as it runs. */
export interface Beat {
  mark: string;
  /** The board, and the calls of `solve`, as they stand on this line. */
  view: AnyView;
  /** The running call's loop variable. */
  option?: number | undefined;
  /** The outcome of the line's test, or the value that it returns or gets back. */
  value?: boolean | undefined;
  /** In backjumping, the guesses that stand for a returned `False`. */
  why?: readonly Placement[] | undefined;
}

/** The marks of the lines on which `solve` returns, and of those at which a returned value arrives. */
export const RETURNS = ["solution", "hopeless", "failure", "success", "pass"];
export const ARRIVALS = ["relay", "answer", "end"];
/** The marks of the lines of Sudoku's `test`. */
export const TESTING = ["copy", "guess", "call", "relay"];

/** A longer set of guesses is written with only its latest. */
const MOST_SPELLED = 6;

/** The frame of a call that has just begun. */
export const NEW_FRAME: Frame = {
  row: null,
  col: null,
  options: [],
  tried: [],
  current: null,
  left: [],
  entered: 0,
  deductions: 0,
};

export class Lines {
  readonly task: Task;
  readonly listings: Listings;
  readonly #puzzle: Puzzle;
  readonly #marks: readonly string[];

  /** The puzzle must have listings. */
  constructor({ puzzle, spec, conventions }: Figure) {
    this.task = {
      position: spec.position,
      strategy: strategyOf(puzzle, spec.strategy),
      limit: spec["max-solutions"],
      conventions,
    };
    this.listings = puzzle.listings as Listings;
    this.#puzzle = puzzle;
    this.#marks = this.listings.source("python", this.task).core.match(/(?<= @)\w+/g) ?? [];
  }

  has(mark: string): boolean {
    return this.#marks.includes(mark);
  }

  /** The call at a depth, such as `solve(row=2)`. */
  call(depth: number): string {
    return `solve(${this.listings.argument(this.task, depth)})`;
  }

  /** The loop variable with a value, such as `col = 3`. */
  variable(option: number): string {
    return this.listings.variable(option, this.task);
  }

  /** What a call works on, such as `row = 2`. */
  slot(frame: Frame): string {
    return this.listings.slot(frame, this.task);
  }

  /** Guesses to blame, such as `{0, 2}`. */
  set(guesses: readonly Placement[]): string {
    const items = guesses.map((guess) => this.listings.blamed(guess, this.task));
    return `{${(items.length > MOST_SPELLED ? ["…", ...items.slice(1 - MOST_SPELLED)] : items).join(", ")}}`;
  }

  /** A line's value, as a language writes it. */
  answer({ value = false, why }: Beat, language: Language): string {
    if (why && !value) return this.set(why);
    return language === "python" ? (value ? "True" : "False") : String(value);
  }

  /** The line on which a step ends. */
  last(view: AnyView): Beat {
    return this.#carrying(this.#last(view), view);
  }

  /** In backjumping, gives a line that handles a returned value the set of the step that it leads to. */
  #carrying(beat: Beat, step: AnyView): Beat {
    const carries = [...RETURNS, ...ARRIVALS, "jump", "merge", "backtrack"].includes(beat.mark);
    return carries && this.has("blame") ? { ...beat, why: blamed(step) } : beat;
  }

  #last(view: AnyView): Beat {
    const { event, stack, stats } = view;
    if (!event) return { mark: "launch", view };
    switch (event.type) {
      case "choose":
        return { mark: "loop", view, option: this.#loopOf(event.options)[0] };
      case "dead-end": {
        // The engine opens no loop over nothing, where a program still has to look at each option.
        const frame = { ...NEW_FRAME, row: event.row ?? null, ...(stack.at(-1)?.options.length && stack.at(-1)) };
        if (this.has("stuck")) return { mark: "hopeless", view, value: false };
        return { mark: "failure", view: { ...view, stack: stack.with(-1, frame) }, value: false };
      }
      case "solution":
        return { mark: "solution", view, value: stats.solutions >= this.task.limit };
      case "finished":
        return { mark: "end", view, value: event.outcome === "limit" };
      case "deduce":
      case "eliminate":
        return { mark: event.type, view };
      default: {
        const backtrack = isSpared(view) ? ["jump", "pass"] : ["backtrack", "merge", "answer"];
        const marks = { guess: ["guess"], reject: ["accuse", "safe"], backtrack }[event.type];
        const mark = marks.find((name) => this.has(name)) ?? "";
        const { option } = this.#puzzle.notation.moveOf(event);
        return { mark, view, option, value: event.type === "guess" ? undefined : false };
      }
    }
  }

  /** The lines after the last of one step, and before the last of the next. The board is still that of `before`. */
  between(before: AnyView, after: AnyView): Beat[] {
    const [was, now] = [before.event?.type, after.event?.type];
    const end = this.last(after);
    const beats: Beat[] = [];
    let { stack } = before;
    const start = this.last(before);
    let { option } = start;
    const isWithin = (type: typeof was) => type === "deduce" || type === "eliminate";
    const run = (mark: string, value?: boolean) => {
      if (this.has(mark))
        beats.push(this.#carrying({ mark, view: { ...before, event: null, stack }, option, value }, after));
    };

    /** The lines above the loop. Says whether they lead into it. */
    const open = (): boolean => {
      if (!isWithin(was)) {
        if (was) run("call");
        stack = [...stack, NEW_FRAME];
        option = undefined;
        run("start");
        run("reduce");
      }
      run("forced", now === "deduce");
      run("progress", isWithin(now));
      if (isWithin(now)) run("single", now === "deduce");
      else run("stuck", end.mark === "hopeless");
      if (now === "deduce") run("move");
      if (isWithin(now) || end.mark === "hopeless") return false;
      run("full", now === "solution");
      if (now === "solution") return false;
      stack = end.view.stack;
      run("slot");
      run("blame");
      return now !== "choose";
    };

    /** The loop, up to the next option that is a step. Says whether it ran out first. */
    const loop = (): boolean => {
      const frame = stack.at(-1) as Frame;
      const { options } = frame;
      const values = this.#loopOf(options);
      for (const value of values.slice(values.indexOf(option ?? NaN) + (was === "choose" ? 0 : 1))) {
        const isListed = options.includes(value);
        const left = options.filter((other) => values.indexOf(other) > values.indexOf(value));
        const tried = options.filter((other) => other !== value && !left.includes(other));
        stack = stack.with(-1, { ...frame, tried, current: isListed ? value : null, left });
        if (value !== option) {
          option = value;
          run("loop", true);
        }
        if (end.mark !== "safe") run("safe", isListed && now !== "reject");
        if (isListed) return false;
      }
      stack = stack.with(-1, { ...frame, tried: options, current: null, left: [] });
      option = undefined;
      run("loop", false);
      return true;
    };

    /** Hands a value to the caller; `True` goes on up through every call. */
    const goBack = (value: boolean): void => {
      do {
        stack = stack.slice(0, -1);
        if (stack.length === 0) return;
        option = stack.at(-1)?.current ?? undefined;
        run("relay", value);
        if (end.mark !== "answer") run("answer", value);
        run("stop", value);
        if (value) run("success", value);
      } while (value);
      run("spared", isSpared(after));
      if (end.mark === "backtrack") run("merge");
    };

    if (start.mark === "jump") run("pass", false);
    if (was === "solution" || was === "dead-end" || isSpared(before)) goBack(end.value === true);
    else if ((was && was !== "guess" && !isWithin(was)) || open()) {
      if (loop() && now !== "dead-end") {
        run("failure", false);
        goBack(false);
      } else if (now === "guess") {
        run("test");
        run("copy");
      }
    }
    return beats;
  }

  /** The values of a call's loop. One with a safety test goes through them all. */
  #loopOf(options: readonly number[]): readonly number[] {
    const { size } = this.task.position;
    return this.has("safe") ? Array.from({ length: size }, (_, index) => index + this.listings.first) : options;
  }
}

const known = new WeakMap<Figure, Lines>();

/** Those of a figure's search; undefined for a puzzle without listings. */
export function linesOf(figure: Figure): Lines | undefined {
  if (figure.puzzle.listings && !known.has(figure)) known.set(figure, new Lines(figure));
  return known.get(figure);
}
