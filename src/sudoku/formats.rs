//! Reads Sudoku puzzles in any format of `docs/formats.md`: the `backstep-formats` crate, in this crate's types.

use super::{Clues, Solver};
use crate::Error;
use backstep_formats::{Outcome, Scanner, Step};
use std::borrow::Cow;

/// The most puzzle text that is read: 16 MiB.
pub const MAX_TEXT_BYTES: usize = backstep_formats::MAX_TEXT_BYTES;
/// How long the solver may take to tell the shape of a puzzle's boxes, in its own slices of work.
const SOLVER_SLICES: u32 = 8;

/// A puzzle of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Clues,
    pub title: Option<String>,
    /// Where it starts, counting from 1.
    pub line: usize,
}

/// A puzzle, and how its file wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub puzzle: Puzzle,
    /// The file's symbols for the digits from 1 up, unless they are those of the canonical line. Each is one
    /// character; or they are numbers, with spaces between them.
    pub symbols: Option<&'static str>,
}

/// Fails if puzzle text of so many bytes is over the limit.
pub fn check_size(bytes: usize) -> Result<(), Error> {
    let too_large = Error::TextTooLarge { mebibytes: (MAX_TEXT_BYTES >> 20) as u32 };
    if bytes > MAX_TEXT_BYTES { Err(too_large) } else { Ok(()) }
}

/// The text of a file, without its byte order mark. Fails if the file is too large or is not text.
pub fn decode_text(input: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(input.len())?;
    backstep_formats::decode_text(input).ok_or(Error::BinaryFile)
}

/// Every puzzle of a file, with an error in the place of a damaged one. Clues may clash.
///
/// Fails as a whole if the file is too large, is binary, or holds no puzzle.
pub fn read_all(input: &[u8]) -> Result<Vec<Result<Puzzle, Error>>, Error> {
    Ok(read_entries(&decode_text(input)?)?.into_iter().map(|entry| Ok(entry?.puzzle)).collect())
}

/// The same for a text, with each puzzle's own symbols.
pub fn read_entries(text: &str) -> Result<Vec<Result<Entry, Error>>, Error> {
    check_size(text.len())?;
    let (mut scanner, mut entries) = (Scanner::new(text), Vec::new());
    while !scan(&mut scanner, text, &mut |entry| entries.push(entry))? {}
    Ok(entries)
}

/// Reads exactly one puzzle. Its clues may clash.
pub fn read_one(text: &str) -> Result<Clues, Error> {
    if let Some(clues) = canonical(text) {
        return Ok(clues);
    }
    let all = read_entries(text)?;
    let count = all.len();
    let mut clues = Err(Error::NoPuzzle);
    for entry in all {
        clues = Ok(entry?.puzzle.clues);
    }
    if count > 1 { Err(Error::SeveralPuzzles { count }) } else { clues }
}

/// A canonical line means what it says, even if it would have a solution with boxes of another shape.
fn canonical(text: &str) -> Option<Clues> {
    let digit = |byte| (0..=16).find(|&digit| super::symbol(digit) == char::from(byte));
    Clues::new(text.bytes().take(257).map(digit).collect::<Option<_>>()?)
}

/// Does a bounded amount of work, and says whether the text is finished.
pub(crate) fn scan(
    scanner: &mut Scanner,
    text: &str,
    add: &mut dyn FnMut(Result<Entry, Error>),
) -> Result<bool, Error> {
    match scanner.step(text)? {
        Step::Found(outcome) => add(entry_of(outcome)),
        Step::Working => {}
        Step::Done => return Ok(true),
    }
    Ok(false)
}

/// For the command line, which drives the parser itself.
#[doc(hidden)]
pub fn entry_of(outcome: Outcome) -> Result<Entry, Error> {
    let backstep_formats::Puzzle { digits, symbols, title, line } = outcome?;
    let clues = Clues::new(digits).ok_or(Error::NoPuzzle)?;
    if has_tall_boxes(&clues) {
        return Err(Error::TallBoxes { line, size: clues.geometry().size });
    }
    Ok(Entry { puzzle: Puzzle { clues, title, line }, symbols })
}

/// Whether a 6×6 or 12×12 has no solution, but would have just one if its boxes stood upright.
fn has_tall_boxes(clues: &Clues) -> bool {
    let (geometry, digits) = (clues.geometry(), clues.digits());
    let size = usize::from(geometry.size);
    let solutions = |clues: &Clues, limit| {
        let (mut solver, mut slices) = (Solver::new(clues, limit), 0..SOLVER_SLICES);
        solver.run(&mut || slices.next().is_some()).then(|| solver.count())
    };
    let mirrored =
        || Clues::new((0..digits.len()).map(|cell| digits[cell % size * size + cell / size]).collect());
    geometry.box_rows < geometry.box_cols
        && mirrored().is_some_and(|mirrored| solutions(&mirrored, 2) == Some(1))
        && solutions(clues, 1) == Some(0)
}
