//! What the reader gives: a grid's digits, or the fault that it found.

/// Backstep's errors of the same names have the messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    BinaryFile,
    NoPuzzle,
    UnreadableLink { line: usize },
    CellCount { line: usize, count: usize },
    RowLength { line: usize, count: usize, expected: usize },
    RowCount { line: usize, count: usize, expected: usize },
    GridShape { line: usize, rows: usize, columns: usize },
    BadSymbol { line: usize, symbol: String, size: u8 },
}

/// The side of a Sudoku.
#[derive(Clone, Copy)]
pub struct Shape {
    pub size: u8,
}

impl Shape {
    pub fn of_size(size: usize) -> Option<Self> {
        matches!(size, 4 | 6 | 9 | 12 | 16).then_some(Self { size: size as u8 })
    }

    pub fn of_cell_count(count: usize) -> Option<Self> {
        [4, 6, 9, 12, 16].into_iter().find(|size| size * size == count).and_then(Self::of_size)
    }
}

/// A Sudoku's cells in reading order, 0 for empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues(Vec<u8>);

impl Clues {
    pub(crate) fn new(digits: Vec<u8>) -> Option<Self> {
        let size = Shape::of_cell_count(digits.len())?.size;
        digits.iter().all(|&digit| digit <= size).then_some(Self(digits))
    }

    pub(crate) fn digits(&self) -> &[u8] {
        &self.0
    }

    pub fn into_digits(self) -> Vec<u8> {
        self.0
    }
}

pub struct Puzzle {
    pub clues: Clues,
    pub title: Option<String>,
    pub line: usize,
}
