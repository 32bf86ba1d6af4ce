// `backstep/core`: the engine's API, for Node, browsers and workers.
export { countQueens } from "./count.js";
export { BackstepError } from "./error.js";
export type * from "./generated.js";
export { memoryBytes } from "./memory.js";
export { mostQueens } from "./most.js";
export type * from "./queens-types.js";
export { type ParsedSudoku, parseSudoku } from "./read.js";
export { queens, sudoku } from "./search.js";
export { type SolveOptions, type SudokuAnswer, solveSudoku } from "./solve.js";
export type * from "./types.js";
