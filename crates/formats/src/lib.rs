//! Parses Sudoku and boards of queens as people save and type them; `docs/formats.md` has the rules.
//!
//! It is a crate of its own so that the WebAssembly can have it compiled for size, and the solvers for speed.

// The WebAssembly has no streams: even unused, they would change what is inlined. The native build finds dead code.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod error;
mod queens;
#[cfg(not(target_arch = "wasm32"))]
pub mod stream;
mod sudoku;
mod text;

pub use error::Error;
pub use queens::{Queens, read_queens};
pub use sudoku::{Outcome, Puzzle, Scanner, Step};
pub use text::ascii::in_ascii;
pub use text::decode::decode_text;

/// The most text that is read whole, and the longest line of a stream: 16 MiB.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// The side of the largest square that so many cells fill. `isqrt` would bring a table, and this is one instruction.
fn side_of(cells: usize) -> usize {
    (cells as f64).sqrt() as usize
}
