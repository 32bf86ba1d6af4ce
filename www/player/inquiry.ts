// What the `answers` panel needs from a puzzle: a question about one position, worked on in slices.
import type { View } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { Squares } from "../draw/squares.js";
import type { Messages } from "../text/en.js";

/** What an answer puts on the board while the search is at step 0. */
export interface Annotation {
  /** A board to show in place of the position. */
  view?: View;
  draw?(squares: Squares, palette: Palette): void;
  /** What a screen reader adds to a cell. */
  describe?(cell: number, text: Messages): string | null;
}

/** Something that the reader can switch on. */
export interface Display {
  name: keyof Messages["answers"]["displays"];
  /** Whether it stays on when the position changes. */
  isLasting: boolean;
  /** Works for about `budgetMs`; null until the annotation is ready. */
  prepare(budgetMs: number): Annotation | null;
}

export interface Verdict {
  sentence: string;
  /** Null while it is not known whether there is a solution. */
  isSolvable: boolean | null;
}

export interface Inquiry {
  /** Works for about `budgetMs`, and says whether all is known. */
  work(budgetMs: number): boolean;
  /** A faster way to the end than `work`, if there is one just now. */
  countAll?: ((signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<void>) | undefined;
  /** Says no more than is known so far. */
  verdict(text: Messages): Verdict;
  /** The marks that go with the verdict: the same object as long as they are the same. */
  annotation(): Annotation | null;
  displays(): Display[];
  free(): void;
}
