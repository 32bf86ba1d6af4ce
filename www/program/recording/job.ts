// What a page asks of the worker, and what it gets back.
import type { Doubt, Language, PuzzleName } from "../types.js";
import type { Ending } from "./tracer.js";

export interface Job {
  source: string;
  language: Language;
  puzzle: PuzzleName;
  n: number;
  /** Whether `n` is the user's, and not a default. */
  isSizeStated: boolean;
  /** A canonical line. */
  clues: string;
  input: string | undefined;
  board: string | undefined;
  call: string | undefined;
  budgetMs: number;
}

/** One search of the run, ready for the engine. */
export interface Take {
  /** 0 if no board was found. */
  size: number;
  /** The moves, then the notes: see `core/tape.ts`. */
  tape: Uint32Array;
  /** For each move: its call, and how much had been printed. */
  frames: Int32Array;
  printed: Uint32Array;
  /** What was printed from its start until the next search. */
  output: string;
  /** Why it must not be accused, if there is a reason. */
  doubt: Doubt | null;
}

/** The program's calls, in a form that is quick to post. */
export interface CallTable {
  /** Five numbers a call: its caller, its routine, the line that made it, and its two texts' ends in `text`. */
  fields: Int32Array;
  text: string;
  routines: { name: string; params: string[] }[];
}

/** Where a run that did not end by itself had stopped getting anywhere. */
export interface Stuck {
  cause: "recursion" | "loop";
  line: number | null;
  /** In a recursion, the first call that only repeats an earlier one: an index of the `CallTable`. */
  call?: number;
}

export interface Result {
  takes: Take[];
  calls: CallTable;
  ending: Ending;
  /** Why there is no board, or why an error is not the program's fault. */
  doubt: Doubt | null;
  stuckIn: Stuck | null;
  output: string;
  call: string | null;
  suppliedInput: string | null;
  board: string | null;
  variables: string[];
  isTapeCut: boolean;
  isOutputCut: boolean;
}
