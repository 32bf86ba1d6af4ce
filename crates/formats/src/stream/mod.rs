//! Reads a file of Sudoku of any length, in bounded memory and on many threads, to the same outcomes as one `Scanner`.
//!
//! `Blocks` decodes the bytes, and `Chunks` cuts the text at line ends. What a line means depends on those before it:
//! it may be a solution, have a title above it, or lie in a comment. So any thread reads a chunk as a `Draft`, with a
//! scanner that has seen only the few lines before. `Outcomes` takes the drafts in order, and keeps one if that
//! scanner was in the state that the whole text leads to. If not, it reads the chunk again.

mod blocks;
mod chunks;
mod outcomes;
mod sample;

pub use blocks::Blocks;
pub use chunks::{Chunk, Chunks};
pub use outcomes::{Draft, Outcomes};
pub use sample::has_puzzle_lines;

/// Why a stream ended early. The lines before have been read.
#[derive(Debug)]
pub enum Stop {
    Unreadable(std::io::Error),
    NotText,
    /// It is over `MAX_TEXT_BYTES`.
    LongLine,
    /// `MAX_TEXT_BYTES` have passed since the last sound puzzle.
    NoMorePuzzles,
    /// The whole text holds no puzzle, not even a damaged one.
    Empty(crate::Error),
}

/// A stop, and the first line that was not read.
#[derive(Debug)]
pub struct Stopped {
    pub cause: Stop,
    pub line: usize,
}
