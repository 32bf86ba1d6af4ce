//! What can be wrong with a text.

/// Backstep's errors of the same names have the messages. They are listed there again because that enum is public and
/// flat; its `From` has no catch-all arm, so the compiler keeps the two lists in step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NoPuzzle,
    SeveralPuzzles { count: usize },
    UnreadableLink { line: usize },
    CellCount { line: usize, count: usize },
    RowLength { line: usize, count: usize, expected: usize },
    RowCount { line: usize, count: usize, expected: usize },
    GridShape { line: usize, rows: usize, columns: usize },
    BadSymbol { line: usize, symbol: String, size: u8 },
    UnclearEdge { line: usize },
    UnclearLabels { line: usize },
    TallBoxes { line: usize, size: u8 },
}
