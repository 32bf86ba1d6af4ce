//! Sudoku, from lines to digits.
//!
//! The `scanner` asks `line` what each line holds: whole puzzles, prose, or what may be rows. Rows wait in the `run`
//! until a `block` of them can be judged. Lines are cut into `cells`, the `alphabet` gives those their digits, and
//! `found` collects the puzzles.

mod alphabet;
mod block;
mod cells;
mod found;
mod line;
mod run;
mod scanner;
mod shortcut;
mod title;

use crate::side_of;
pub use found::Outcome;
pub use scanner::{Scanner, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// In reading order, 0 for empty.
    pub digits: Vec<u8>,
    /// What the text wrote for the digits from 1 up, where that differs from the canonical line.
    pub symbols: Option<&'static str>,
    pub title: Option<String>,
    pub line: usize,
}

fn is_size(side: usize) -> bool {
    matches!(side, 4 | 6 | 9 | 12 | 16)
}

fn is_cell_count(count: usize) -> bool {
    matches!(count, 16 | 36 | 81 | 144 | 256)
}

/// How many rows a box has. It is never taller than wide.
fn box_rows(size: usize) -> usize {
    side_of(size)
}
