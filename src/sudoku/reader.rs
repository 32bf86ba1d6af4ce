//! Reads Sudoku puzzles in any format of `docs/formats.md`: the `backstep-reader` crate, in this crate's types.

use super::Clues;
use crate::Error;
use crate::error::quote;
use backstep_reader as reader;
use std::borrow::Cow;

/// The most puzzle text that is read: 16 MiB.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// A puzzle of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Clues,
    pub title: Option<String>,
    /// Where it starts, counting from 1.
    pub line: usize,
}

/// Fails if puzzle text of so many bytes is over the limit.
pub fn check_size(bytes: usize) -> Result<(), Error> {
    let too_large = Error::TextTooLarge { mebibytes: (MAX_TEXT_BYTES >> 20) as u32 };
    if bytes > MAX_TEXT_BYTES { Err(too_large) } else { Ok(()) }
}

/// Every puzzle of a file, with an error in the place of a damaged one. Clues may clash.
///
/// Fails as a whole if the file is too large, is binary, or holds no puzzle.
pub fn read_all(input: &[u8]) -> Result<Vec<Result<Puzzle, Error>>, Error> {
    let convert = |puzzle: Result<reader::Puzzle, reader::Error>| {
        let reader::Puzzle { clues, title, line } = puzzle.map_err(fault)?;
        Ok(Puzzle { clues: Clues::new(clues.into_digits()).ok_or(Error::NoPuzzle)?, title, line })
    };
    Ok(reader::read(decode_text(input)?).map_err(fault)?.into_iter().map(convert).collect())
}

/// Reads exactly one puzzle. Its clues may clash.
pub fn read_one(text: &str) -> Result<Clues, Error> {
    let all = read_all(text.as_bytes())?;
    let count = all.len();
    let mut clues = Err(Error::NoPuzzle);
    for puzzle in all {
        clues = Ok(puzzle?.clues);
    }
    if count > 1 { Err(Error::SeveralPuzzles { count }) } else { clues }
}

/// The text of a file, without its byte order mark. Fails if the file is too large or is not text.
pub fn decode_text(input: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(input.len())?;
    reader::decode_text(input).map_err(fault)
}

fn fault(error: reader::Error) -> Error {
    use reader::Error::*;
    match error {
        BinaryFile => Error::BinaryFile,
        NoPuzzle => Error::NoPuzzle,
        UnreadableLink { line } => Error::UnreadableLink { line },
        CellCount { line, count } => Error::CellCount { line, count },
        RowLength { line, count, expected } => Error::RowLength { line, count, expected },
        RowCount { line, count, expected } => Error::RowCount { line, count, expected },
        GridShape { line, rows, columns } => Error::GridShape { line, rows, columns },
        BadSymbol { line, symbol, size } => Error::BadSymbol { line, symbol: quote(&symbol), size },
    }
}
