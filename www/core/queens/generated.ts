// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --lib`. Do not edit.

import type { Line } from "../generated.js";

export type QueensReason = { "rule": "attacked", line: Line, cells: [[number, number]], } | { "rule": "no-free-square", cells: Array<[number, number]>, };

export type QueensDetail = { given: Array<[number, number]>, 
/**
 * For each square in reading order, whether it has no queen, none attacks it, and it is not eliminated.
 */
free: Array<boolean>, };
