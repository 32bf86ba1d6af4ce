//! Everything that can be wrong with an input, as data, so that a front end can say it in any language.

use crate::Square;
use crate::queens::Line;
use crate::sudoku::{Unit, symbol};
use serde::Serialize;
use std::fmt;

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ErrorCode"))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Invalid,
    TooLarge,
    Conflict,
}

/// The type that an argument should have had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Expected {
    Object,
    Text,
    TextOrBytes,
    Squares,
    Milliseconds,
    Function,
    Signal,
}

/// Bad input. `Display` gives the English message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Fault"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    WrongType { name: &'static str, expected: Expected, got: String },
    WholeNumber { name: &'static str, min: u32, got: String },
    TooLarge { name: &'static str, max: u32, got: String },
    OneOf { name: &'static str, choices: Vec<&'static str>, got: String },
    Freed,
    OffBoard { square: String, n: u8 },
    UnreadableSquare { text: String },
    ChessNeedsSmallBoard { square: String, max: u8 },
    QueensClash { first: Square, second: Square, line: Line, cells: Vec<Square> },
    CluesClash { first: Square, second: Square, digit: u8, unit: Unit, cells: Vec<Square> },
    TextTooLarge { mebibytes: u32 },
    BinaryFile,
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
    BoardSize { size: u8, n: u8 },
    ColumnCount { count: usize, n: u8 },
    UnclearColumns { n: u8 },
    GivensClash { cells: Vec<Square> },
    NeedsWholeScript,
    BadSeed { got: String },
    NoSuchGivens { n: u8 },
    NoSuchSudoku,
    NoneGenerated { attempts: u32 },
}

impl Error {
    pub(crate) fn off_board(row: i64, col: i64, n: u8) -> Self {
        Self::OffBoard { square: joined(&["(", &decimal(row), ",", &decimal(col), ")"]), n }
    }

    pub(crate) fn too_many_queens(n: usize, max: u8) -> Self {
        Self::TooLarge { name: "n", max: max.into(), got: decimal(n as i64) }
    }

    pub fn code(&self) -> Code {
        self.class().0
    }

    /// Every given that clashes with another, in reading order; empty unless the code is `Conflict`.
    pub fn cells(&self) -> &[Square] {
        self.class().1
    }

    // No catch-all arm, so that a new variant must say what it is.
    #[inline]
    fn class(&self) -> (Code, &[Square]) {
        match self {
            Self::TooLarge { .. } | Self::TextTooLarge { .. } => (Code::TooLarge, &[]),
            Self::GivensClash { cells }
            | Self::QueensClash { cells, .. }
            | Self::CluesClash { cells, .. } => (Code::Conflict, cells),
            Self::WrongType { .. }
            | Self::WholeNumber { .. }
            | Self::OneOf { .. }
            | Self::Freed
            | Self::OffBoard { .. }
            | Self::UnreadableSquare { .. }
            | Self::ChessNeedsSmallBoard { .. }
            | Self::BinaryFile
            | Self::NoPuzzle
            | Self::SeveralPuzzles { .. }
            | Self::UnreadableLink { .. }
            | Self::CellCount { .. }
            | Self::RowLength { .. }
            | Self::RowCount { .. }
            | Self::GridShape { .. }
            | Self::BadSymbol { .. }
            | Self::UnclearEdge { .. }
            | Self::UnclearLabels { .. }
            | Self::TallBoxes { .. }
            | Self::BoardSize { .. }
            | Self::ColumnCount { .. }
            | Self::UnclearColumns { .. }
            | Self::BadSeed { .. }
            | Self::NoSuchGivens { .. }
            | Self::NoSuchSudoku
            | Self::NoneGenerated { .. }
            | Self::NeedsWholeScript => (Code::Invalid, &[]),
        }
    }
}

// The texts inside an error are made without `format!`, which the WebAssembly needs for nothing else.

/// The user's own text for a message: quoted, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    let cut = text.char_indices().nth(24).map_or(text.len(), |(cut, _)| cut);
    joined(&["\"", &text[..cut], if cut < text.len() { "…\"" } else { "\"" }])
}

pub(crate) fn decimal(number: i64) -> String {
    let (tens, units) = (number / 10, (number % 10).unsigned_abs() as usize);
    let start = if tens == 0 { String::new() } else { decimal(tens) };
    joined(&[if (-9..0).contains(&number) { "-" } else { &start }, &"0123456789"[units..units + 1]])
}

fn joined(parts: &[&str]) -> String {
    parts.iter().fold(String::new(), |text, part| text + part)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongType { name, expected, got } => {
                let expected = match expected {
                    Expected::Object => "an object",
                    Expected::Text => "a string",
                    Expected::TextOrBytes => "a string or a Uint8Array",
                    Expected::Squares => "a list of [row, col] pairs of whole numbers",
                    Expected::Milliseconds => "a number of milliseconds, 0 or more",
                    Expected::Function => "a function",
                    Expected::Signal => "an AbortSignal",
                };
                write!(f, "{name} must be {expected}; got {got}")
            }
            Self::WholeNumber { name, min, got } => {
                write!(f, "{name} must be a whole number, {min} or more; got {got}")
            }
            Self::TooLarge { name, max, got } => write!(f, "{name} can be at most {max}; got {got}"),
            Self::OneOf { name, choices, got } => {
                write!(f, "{name} must be one of {}; got {got}", choices.join(", "))
            }
            Self::Freed => f.write_str("this search has been freed"),
            Self::GivensClash { cells } => {
                let cells: Vec<_> = cells.iter().map(|(row, col)| format!("({row},{col})")).collect();
                write!(f, "the givens at {} break the rules", cells.join(", "))
            }
            Self::NeedsWholeScript => f.write_str(
                "this script reads a puzzle only as one line or a plain grid of digits and dots; backstep.js reads the other formats",
            ),
            Self::BadSeed { got } => write!(f, "seed must be text or a whole number; got {got}"),
            Self::NoSuchGivens { n } => {
                write!(f, "a {n}×{n} board has no solution that takes backtracking; choose an n of 4 or more")
            }
            Self::NoSuchSudoku => f.write_str("every 4×4 Sudoku needs only reduce; choose a larger size for a harder one"),
            Self::NoneGenerated { attempts } => {
                write!(f, "no such puzzle turned up in {attempts} attempts; try another seed")
            }
            Self::OffBoard { square, n } => write!(
                f,
                "the given queen at {square} is off the {n}×{n} board, whose rows and columns run from 0 to {}",
                n - 1
            ),
            Self::UnreadableSquare { text } => {
                write!(
                    f,
                    "{text} is not a square; write row,col pairs such as 4,1 or chess squares such as b4"
                )
            }
            Self::ChessNeedsSmallBoard { square, max } => {
                write!(f, "chess squares such as {square} work up to n = {max}; write row,col pairs")
            }
            Self::QueensClash { first: (r1, c1), second: (r2, c2), line, .. } => {
                write!(f, "the queens at ({r1},{c1}) and ({r2},{c2}) attack each other along a {line}")
            }
            Self::CluesClash { first: (r1, c1), second: (r2, c2), digit, unit, .. } => {
                let (digit, r1, c1, r2, c2) = (symbol(*digit), r1 + 1, c1 + 1, r2 + 1, c2 + 1);
                write!(f, "the clue {digit} is twice in {unit}: at r{r1}c{c1} and r{r2}c{c2}")
            }
            Self::TextTooLarge { mebibytes } => {
                write!(f, "the puzzle text is over the limit of {mebibytes} MiB; split it up")
            }
            Self::NoPuzzle => f.write_str("the text holds no puzzle"),
            Self::BinaryFile => {
                f.write_str("this is a binary file, or text in an unknown encoding; save it as UTF-8 text or CSV")
            }
            Self::SeveralPuzzles { count } => write!(f, "the text holds {count} puzzles; give just one"),
            Self::UnreadableLink { line } => write!(
                f,
                "the link on line {line} holds no classic Sudoku that can be read; paste the grid itself"
            ),
            Self::CellCount { line, count } => {
                write!(f, "line {line} has {}; a Sudoku has 16, 36, 81, 144 or 256", counted(*count, "cell"))
            }
            Self::RowLength { line, count, expected } => {
                write!(f, "line {line} has {}; the other rows have {expected}", counted(*count, "cell"))
            }
            Self::RowCount { line, count, expected } => write!(
                f,
                "the grid that starts on line {line} has {}; it needs {expected}",
                counted(*count, "row")
            ),
            Self::GridShape { line, rows, columns } => write!(
                f,
                "the grid that starts on line {line} has {rows} rows of {columns} cells; a Sudoku is 4, 6, 9, 12 or 16 cells square"
            ),
            Self::BadSymbol { line, symbol, size } => {
                write!(
                    f,
                    "line {line} has {symbol}, which is not a digit or a blank of a {size}×{size} Sudoku"
                )
            }
            Self::UnclearEdge { line } => write!(
                f,
                "an empty row or column of the grid on line {line} may be its edge or only a margin; check that no row is missing, and fill its blanks with 0"
            ),
            Self::UnclearLabels { line } => write!(
                f,
                "the grid on line {line} starts with a row or column that counts up: either labels, and the grid lacks a row or column, or clues; add what is missing, or write the puzzle on one line"
            ),
            Self::TallBoxes { line, size } => write!(
                f,
                "the {size}×{size} Sudoku on line {line} has boxes that are taller than wide, and here a box is wider than tall; swap its rows and columns"
            ),
            Self::BoardSize { size, n } => write!(
                f,
                "the queens are drawn on a {size}×{size} board, but the size is {n}"
            ),
            Self::ColumnCount { count, n } => write!(
                f,
                "a bare list of {count} numbers may be each row's column, but the board has {n} rows; give one for each row, or write row,col pairs such as 4,1 3,3"
            ),
            Self::UnclearColumns { n } => write!(
                f,
                "the list has neither 0 nor {n}, so its columns may count from 0 or from 1; write row,col pairs such as 4,1 3,3"
            ),
        }
    }
}

impl From<backstep_formats::Error> for Error {
    fn from(error: backstep_formats::Error) -> Self {
        use backstep_formats::Error::*;
        match error {
            NoPuzzle => Self::NoPuzzle,
            SeveralPuzzles { count } => Self::SeveralPuzzles { count },
            UnreadableLink { line } => Self::UnreadableLink { line },
            CellCount { line, count } => Self::CellCount { line, count },
            RowLength { line, count, expected } => Self::RowLength { line, count, expected },
            RowCount { line, count, expected } => Self::RowCount { line, count, expected },
            GridShape { line, rows, columns } => Self::GridShape { line, rows, columns },
            BadSymbol { line, symbol, size } => Self::BadSymbol { line, symbol: quote(&symbol), size },
            UnclearEdge { line } => Self::UnclearEdge { line },
            UnclearLabels { line } => Self::UnclearLabels { line },
            TallBoxes { line, size } => Self::TallBoxes { line, size },
        }
    }
}

impl std::error::Error for Error {}

#[test]
fn numbers_are_written_as_the_standard_library_writes_them() {
    for number in (-120..=120).chain([i64::MIN, i64::MAX]) {
        assert_eq!(decimal(number), number.to_string());
    }
}
