//! Parses Sudoku and boards of queens as people save and type them; `docs/formats.md` has the rules.
//!
//! It is a crate of its own so that the WebAssembly can have it compiled for size, and the solvers for speed.

mod error;
mod queens;
mod sudoku;
mod text;

pub use error::Error;
pub use queens::{Queens, read_queens};
pub use sudoku::{Puzzle, Scanner, Step};
pub use text::ascii::in_ascii;
pub use text::decode::decode_text;

/// The side of the largest square that so many cells fill. `isqrt` would bring a table, and this is one instruction.
fn side_of(cells: usize) -> usize {
    (cells as f64).sqrt() as usize
}
