//! Reads queens in any format of `docs/formats.md`.

use super::{MAX_N, parse_squares};
use crate::error::quote;
use crate::sudoku::read_one;
use crate::{Error, Square};
use backstep_formats::{Queens, read_queens};

/// More than the largest board takes in the loosest drawing.
const MAX_BOARD_BYTES: usize = 128 << 10;

/// The size of a board and its queens, which may clash. A drawn board has a size of its own; for the rest, `n` holds.
///
/// ```
/// use backstep::queens::read_board;
///
/// assert_eq!(read_board(".Q.\n...\n...", 8)?, (3, vec![(0, 1)]));
/// assert_eq!(read_board("2 4 1 3", 4)?, (4, vec![(0, 1), (1, 3), (2, 0), (3, 2)]));
/// # Ok::<(), backstep::Error>(())
/// ```
pub fn read_board(text: &str, n: u8) -> Result<(u8, Vec<Square>), Error> {
    super::check_size(n)?;
    let refusal = || Error::UnreadableSquare { text: quote(text.trim_start()) };
    if text.len() > MAX_BOARD_BYTES {
        return Err(refusal());
    }
    let board = match parse_squares(text, n) {
        // Only over several lines or between empty fields can they be a Sudoku, with two clues in each row.
        Ok(squares) if !text.as_bytes().windows(2).any(|pair| pair[0] == b'\n' || pair == b",,") => {
            return Ok((n, squares));
        }
        Ok(squares) => (n, squares),
        Err(error) => other_form(text, n, error)?,
    };
    let is_sudoku = read_one(text).is_ok_and(|clues| clues.digits().iter().any(|&digit| digit > 1));
    if is_sudoku { Err(refusal()) } else { Ok(board) }
}

/// Given queens for an n×n board. Fails if they are drawn on a board of another size.
pub fn read_given(text: &str, n: u8) -> Result<Vec<Square>, Error> {
    super::check_size(n)?;
    parse_squares(text, n).or_else(|error| match text.len() {
        ..=MAX_BOARD_BYTES => match other_form(text, n, error)? {
            (size, squares) if size == n => Ok(squares),
            (size, _) => Err(Error::BoardSize { size, n }),
        },
        _ => Err(error),
    })
}

/// `error` is why the text is no plain list of squares.
fn other_form(text: &str, n: u8, error: Error) -> Result<(u8, Vec<Square>), Error> {
    match read_queens(text)? {
        Queens::Board { size, .. } if size > MAX_N.into() => Err(Error::too_many_queens(size, MAX_N)),
        Queens::Board { size, queens } => {
            Ok((size as u8, queens.into_iter().map(|(row, col)| (row as u8, col as u8)).collect()))
        }
        Queens::Columns(columns) if columns.len() == usize::from(n) => Ok((n, of_columns(&columns, n)?)),
        Queens::Columns(columns) if (3..=MAX_N.into()).contains(&columns.len()) => {
            Err(Error::ColumnCount { count: columns.len(), n })
        }
        Queens::Columns(_) => Err(error),
        Queens::Squares(squares) => Ok((n, parse_squares(&squares, n)?)),
    }
}

/// A list with a 0 counts from 0, and one with `n` counts from 1.
fn of_columns(columns: &[usize], n: u8) -> Result<Vec<Square>, Error> {
    let first = match (columns.contains(&0), columns.contains(&n.into())) {
        (true, _) => 0,
        (false, true) => 1,
        (false, false) => return Err(Error::UnclearColumns { n }),
    };
    let square = |(row, &column): (u8, &usize)| match u8::try_from(column - first) {
        Ok(col) if col < n => Ok((row, col)),
        _ => Err(Error::off_board(row.into(), (column - first) as i64, n)),
    };
    (0..n).zip(columns).map(square).collect()
}
