// `backstep/core`: the engine's API, for Node, browsers and workers.

export { BackstepError } from "./error.js";
export type { Cause, FindingKind } from "./findings.js";
export {
  type GenerateQueensOptions,
  type GenerateSudokuOptions,
  generateQueens,
  generateSudoku,
  type Needs,
  type Seed,
} from "./generate.js";
export type * from "./generated.js";
export { checkLog, type LogOptions } from "./judge.js";
export { memoryBytes } from "./memory.js";
export type { Position } from "./position.js";
export { countQueens } from "./queens/count.js";
export type * from "./queens/generated.js";
export { mostQueens } from "./queens/most.js";
export { queens } from "./queens/search.js";
export type * from "./queens/types.js";
export { type ParsedSudoku, parseSudoku } from "./read.js";
export type { CodeEvent, Finding, PuzzleName, Report, RunView, Verdict } from "./report.js";
export type * from "./sudoku/generated.js";
export { hintSudoku } from "./sudoku/hint.js";
export { sudoku } from "./sudoku/search.js";
export { type SolveOptions, type SudokuAnswer, solveSudoku } from "./sudoku/solve.js";
export type * from "./types.js";
