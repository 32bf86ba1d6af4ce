//! Sudoku in sizes 4, 6, 9, 12 and 16.

mod clues;
mod formats;
mod generate;
mod geometry;
mod grade;
mod grid;
mod least;
mod logic;
mod rules;
mod solver;
mod strategy;
#[cfg(feature = "js-sudoku")]
mod wasm;

pub use crate::engine::{Unit, UnitKind};
pub use crate::search::sudoku::{Strategy, Sudoku};
pub use clues::{Clues, symbol};
#[cfg(feature = "js-whole")]
pub(crate) use formats::scan;
pub use formats::{
    Entry, MAX_TEXT_BYTES, Puzzle, check_size, decode_text, entry_of, read_all, read_entries, read_one,
};
pub use generate::{Generator, generate};
pub use geometry::Geometry;
pub use grade::{Grade, grade, hint};
pub use grid::Grid;
#[cfg(test)]
pub(crate) use logic::TECHNIQUES;
pub use rules::{Detail, Reason, SudokuRules};
pub use solver::Solver;
pub use strategy::{Cause, Recipe, SudokuStrategy};

#[test]
fn the_committed_types_match_the_rust_ones() {
    use crate::typescript::{check_types, declaration};
    let import = "\nimport type { Unit } from \"../generated.js\";\n".into();
    check_types("www/core/sudoku/generated.ts", &[import, declaration::<Reason>(), declaration::<Detail>()]);
}
