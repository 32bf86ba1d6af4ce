// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib`. Do not edit.

/**
 * The broad class of an [`Error`].
 */
export type ErrorCode = "invalid" | "too-large" | "conflict";

/**
 * The type that an argument should have had.
 */
export type Expected = "object" | "text" | "text-or-bytes" | "squares" | "milliseconds" | "function" | "signal";

/**
 * Bad input. `Display` gives the English message.
 */
export type Fault = { "kind": "wrong-type", name: string, expected: Expected, got: string, } | { "kind": "whole-number", name: string, min: number, got: string, } | { "kind": "too-large", name: string, max: number, got: string, } | { "kind": "one-of", name: string, choices: Array<string>, got: string, } | { "kind": "freed" } | { "kind": "off-board", square: string, n: number, } | { "kind": "unreadable-square", text: string, } | { "kind": "chess-needs-small-board", square: string, max: number, } | { "kind": "queens-clash", first: [number, number], second: [number, number], line: Line, cells: Array<[number, number]>, } | { "kind": "clues-clash", first: [number, number], second: [number, number], digit: number, unit: Unit, cells: Array<[number, number]>, } | { "kind": "text-too-large", mebibytes: number, } | { "kind": "binary-file" } | { "kind": "no-puzzle" } | { "kind": "several-puzzles", count: number, } | { "kind": "unreadable-link", line: number, } | { "kind": "cell-count", line: number, count: number, } | { "kind": "row-length", line: number, count: number, expected: number, } | { "kind": "row-count", line: number, count: number, expected: number, } | { "kind": "grid-shape", line: number, rows: number, columns: number, } | { "kind": "bad-symbol", line: number, symbol: string, size: number, } | { "kind": "unclear-edge", line: number, } | { "kind": "unclear-labels", line: number, } | { "kind": "tall-boxes", line: number, size: number, } | { "kind": "board-size", size: number, n: number, } | { "kind": "column-count", count: number, n: number, } | { "kind": "unclear-columns", n: number, } | { "kind": "givens-clash", cells: Array<[number, number]>, } | { "kind": "needs-whole-script" } | { "kind": "bad-seed", got: string, } | { "kind": "no-such-givens", n: number, } | { "kind": "no-such-sudoku" } | { "kind": "none-generated", attempts: number, };

/**
 * A queen on a square, or a digit in a cell.
 */
export type Placement = { row: number, col: number, digit?: number, };

/**
 * What a call works on: a row, or with `col` one cell.
 */
export type Slot = { row: number, col?: number, };

/**
 * The parts of the board that an event is about.
 */
export type Site = { row?: number, col?: number, digit?: number, };

export type Outcome = "exhausted" | "limit";

export type PatternRule = "starves" | "pointing" | "claiming" | "naked-pair" | "hidden-pair" | "naked-triple" | "hidden-triple" | "x-wing";

/**
 * The reason of an elimination. `docs/events.md` says what the parts mean under each rule.
 */
export type Pattern = { rule: PatternRule, 
/**
 * In reading order.
 */
cells: Array<[number, number]>, 
/**
 * Ascending; none for queens.
 */
digits: Array<number>, units: Array<Unit>, };

/**
 * A run of backtracks that passes over at least one guess. Each of them has it, the last too.
 */
export type Jump = { 
/**
 * The depth of the call that ran out of options.
 */
from: number, 
/**
 * The step of the guess that made that call.
 */
entered: number, 
/**
 * The depth of the call that goes on; null if no guess is to blame, so that the search ends.
 */
to: number | null, 
/**
 * The options that this backtrack's call never tries; none where the jump lands.
 */
skipped: Array<number>, };

/**
 * One step of a search.
 */
export type SearchEvent<Reason, Solution> = { "type": "choose", options: Array<number>, 
/**
 * In a strategy that tries the cheapest first: what each option costs.
 */
costs?: Array<number>, row: number, col?: number, } | { "type": "reject", reason: Reason, 
/**
 * In backjumping: the oldest guess that it clashes with, or none if it clashes with a given.
 */
culprits?: Array<Placement>, row: number, col: number, digit?: number, } | { "type": "guess", row: number, col: number, digit?: number, } | { "type": "deduce", reason: Reason, 
/**
 * In a strategy that eliminates: the options that the reason needs gone, and that only an elimination rules out.
 */
struck?: Array<Placement>, row: number, col: number, digit?: number, } | { "type": "eliminate", removes: Array<Placement>, reason: Pattern, } | { "type": "dead-end", reason: Reason, 
/**
 * In a strategy that eliminates: the options that the reason needs gone, and that only an elimination rules out.
 */
struck?: Array<Placement>, row?: number, col?: number, digit?: number, } | { "type": "backtrack", 
/**
 * In backjumping: the guesses that the returning call blames, oldest first.
 */
culprits?: Array<Placement>, 
/**
 * The jump that this is part of.
 */
jump?: Jump, row: number, col: number, digit?: number, } | { "type": "solution", solution: Solution, } | { "type": "finished", outcome: Outcome, };

/**
 * How many events of each kind there have been.
 */
export type Stats = { guesses: number, rejections: number, deductions: number, deadEnds: number, backtracks: number, solutions: number, 
/**
 * Only in a strategy that eliminates.
 */
eliminations?: number, };

/**
 * One open call. Its `options` are `tried`, then `current`, then `left`.
 */
export type Frame = { 
/**
 * The row it works on; null until it has chosen.
 */
row: number | null, 
/**
 * With `row`, the cell it works on, in puzzles that choose cells.
 */
col: number | null, options: Array<number>, tried: Array<number>, 
/**
 * The option being tested, or just rejected.
 */
current: number | null, left: Array<number>, 
/**
 * The step of the guess that made this call; 0 for the root.
 */
entered: number, deductions: number, 
/**
 * In a strategy that tries the cheapest first: what each of `options` costs.
 */
costs?: Array<number>, 
/**
 * In backjumping: the guesses that it blames so far, as ascending indices of `path`.
 */
blame?: Array<number>, };

/**
 * A guess that is on the board.
 */
export type Guess = { placement: Placement, 
/**
 * The step that made it.
 */
step: number, };

/**
 * The state of a search after one step.
 */
export type SearchView<Reason, Solution, Detail> = { 
/**
 * 0 before the first step.
 */
step: number, finished: boolean, event: SearchEvent<Reason, Solution> | null, 
/**
 * The side of the board.
 */
size: number, 
/**
 * The cells in reading order: 0 for empty, 1 for a queen, or the digit.
 */
board: Array<number>, 
/**
 * The open calls, root first. Empty before the first step and after the last.
 */
stack: Array<Frame>, 
/**
 * The guesses on the board, oldest first.
 */
path: Array<Guess>, 
/**
 * How many calls have opened so far.
 */
calls: number, stats: Stats, detail: Detail, 
/**
 * In a strategy that eliminates: the options that would be open but for that, in the order struck.
 */
struck?: Array<Placement>, 
/**
 * In a replay, the line of source that took the step.
 */
line?: number, };

/**
 * How much of a search has been walked so far.
 */
export type Extent = { 
/**
 * The furthest step reached.
 */
steps: number, 
/**
 * Whether that step is the last.
 */
complete: boolean, };

/**
 * One step, with what a line of a trace says of it.
 */
export type SearchEntry<Reason, Solution> = { step: number, event: SearchEvent<Reason, Solution>, 
/**
 * The depth of the call that took the step; 0 for the root.
 */
depth: number, 
/**
 * That call's options, once it has chosen.
 */
options: Array<number>, 
/**
 * The number of filled cells after the step.
 */
filled: number, 
/**
 * The number of solutions found so far.
 */
solutions: number, 
/**
 * In a replay, the line of source that took the step.
 */
line?: number, };

/**
 * A guess and its subtree. Its end and its counts are exact if the outline is; if not, the counts are lower bounds.
 */
export type TreeNode = { placement: Placement, 
/**
 * 1 for a guess of the root call.
 */
depth: number, 
/**
 * The step of the guess.
 */
start: number, 
/**
 * The step of its backtrack; the outline's last step if it is still on the board then.
 */
end: number, 
/**
 * In the subtree, this guess included.
 */
guesses: number, deadEnds: number, solutions: number, };

/**
 * How things stood at one sampled step.
 */
export type Sample = { step: number, 
/**
 * The number of guesses on the board.
 */
depth: number, solutions: number, };

export type Outline = { 
/**
 * Whether every step was looked at, so that no node is missing.
 */
exact: boolean, 
/**
 * In the order of their guesses.
 */
nodes: Array<TreeNode>, 
/**
 * The shape of what is too small for `nodes`; empty if exact.
 */
samples: Array<Sample>, };

/**
 * A way in which one queen attacks another.
 */
export type Line = "row" | "column" | "diagonal";

export type UnitKind = "row" | "column" | "box";

/**
 * A row, column or box. `index` counts from 0; boxes count in reading order.
 */
export type Unit = { kind: UnitKind, index: number, };
