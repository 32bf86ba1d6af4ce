//! Reads a puzzle from its canonical line or from a plain grid, with `.` or `0` for blanks.

mod decode;

pub use decode::decode_text;

use super::{Clues, Geometry};
use crate::Error;
use crate::error::quote;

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

/// Every puzzle of a file, with an error in the place of a damaged one.
pub fn read_all(input: &[u8]) -> Result<Vec<Result<Puzzle, Error>>, Error> {
    let text = decode_text(input)?;
    let puzzle = |line, text| read_one(text).map(|clues| Puzzle { clues, title: None, line });
    match puzzle(1, &text) {
        Err(Error::NoPuzzle) => Err(Error::NoPuzzle),
        Err(_) if text.lines().any(|row| row.len() == 81) => {
            Ok((1..).zip(text.lines()).map(|(line, row)| puzzle(line, row)).collect())
        }
        one => Ok(vec![one]),
    }
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|c| !c.is_whitespace() && *c != '\u{feff}')
}

/// Reads exactly one puzzle. Its clues may clash.
pub fn read_one(text: &str) -> Result<Clues, Error> {
    check_size(text.len())?;
    let rows: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, row)| symbols(row).next().is_some()).collect();
    let size = shape(&rows)?.size;
    let mut digits = Vec::new();
    for &(line, row) in &rows {
        for symbol in symbols(row) {
            let digit = if symbol == '.' { Some(0) } else { symbol.to_digit(u32::from(size) + 1) };
            let bad = || Error::BadSymbol { line, symbol: quote(&symbol.to_string()), size };
            digits.push(digit.ok_or_else(bad)? as u8);
        }
    }
    Clues::new(digits).ok_or(Error::NoPuzzle)
}

fn shape(rows: &[(usize, &str)]) -> Result<&'static Geometry, Error> {
    let width = |&(_, row): &(usize, &str)| symbols(row).count();
    let first = rows.first().ok_or(Error::NoPuzzle)?;
    let bad_count = Error::CellCount { line: first.0, count: width(first) };
    if rows.len() == 1 {
        return Geometry::of_cell_count(width(first)).ok_or(bad_count);
    }
    let rows_of = |size: usize| rows.iter().filter(|row| width(row) == size).count();
    let sizes = (4..=16).filter_map(Geometry::of_size).filter(|geometry| rows_of(geometry.size.into()) > 0);
    let geometry = sizes.max_by_key(|geometry| rows_of(geometry.size.into())).ok_or(bad_count)?;
    let expected = usize::from(geometry.size);
    if let Some(odd) = rows.iter().find(|row| width(row) != expected) {
        return Err(Error::RowLength { line: odd.0, count: width(odd), expected });
    }
    if rows.len() != expected {
        return Err(Error::RowCount { line: first.0, count: rows.len(), expected });
    }
    Ok(geometry)
}
