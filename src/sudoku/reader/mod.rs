//! Reads Sudoku puzzles as people save and type them; `docs/formats.md` has the rules.
//!
//! Bytes become text (`decode`, `markup`), and each line is respelled in ASCII (`normalise`). A line holds
//! whole puzzles (`one_line`, `links`), or prose, or rows (`lines`, `tidy`, `words`). Rows are grouped (`run`, `grids`, `lists`), cut
//! into cells (`cells`, `aligned`), freed of labels and margins (`table`) and given their digits (`alphabet`).

mod aligned;
mod alphabet;
mod cells;
mod decode;
mod found;
mod grids;
mod lines;
mod links;
mod lists;
mod markup;
mod normalise;
mod one_line;
mod run;
mod table;
mod tidy;
mod words;

pub use decode::decode_text;
pub(crate) use normalise::in_ascii;

use super::Clues;
use crate::Error;
use normalise::Dashes;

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
    let text = markup::strip(decode_text(input)?);
    let mut best = lines::read(&text, Dashes::AS_TYPED);
    if text.contains(['–', '—']) {
        let faults = |read: &Result<Vec<Result<Puzzle, Error>>, Error>| {
            read.as_ref().map_or(usize::MAX, |all| all.iter().filter(|puzzle| puzzle.is_err()).count())
        };
        // One program joined all the hyphens of a file, so one rule has to undo them all.
        for dashes in Dashes::JOINED {
            if faults(&best) > 0 {
                let other = lines::read(&text, dashes);
                if faults(&other) == 0 {
                    best = other;
                }
            }
        }
    }
    best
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
