//! Reads a list of squares as people write them.

use crate::error::quote;
use crate::{Error, Square};

/// The files of a chess board end at `z`.
const MAX_CHESS_N: u8 = 26;

/// Reads `row,col` pairs and chess squares (`b4`, with rank 1 the bottom row) on an n×n board.
pub fn parse_squares(text: &str, n: u8) -> Result<Vec<Square>, Error> {
    super::check_size(n)?;
    let is_separator = |c: char| c.is_whitespace() || ",;()[]{}".contains(c);
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let mut squares = Vec::new();
    while let Some(word) = words.next() {
        squares.push(match word.as_bytes()[0] {
            file @ (b'a'..=b'z' | b'A'..=b'Z') => chess_square(word, file, n)?,
            _ => pair(word, words.next(), n)?,
        });
    }
    Ok(squares)
}

fn number(digits: &str, word: &str) -> Result<i64, Error> {
    digits.parse().map_err(|_| Error::UnreadableSquare { text: quote(word) })
}

fn on_board(row: i64, col: i64, n: u8) -> Option<Square> {
    let lines = 0..i64::from(n);
    (lines.contains(&row) && lines.contains(&col)).then_some((row as u8, col as u8))
}

fn pair(row: &str, col: Option<&str>, n: u8) -> Result<Square, Error> {
    let (row, col) = (number(row, row)?, number(col.unwrap_or(""), col.unwrap_or(row))?);
    on_board(row, col, n).ok_or_else(|| Error::OffBoard { square: format!("({row},{col})"), n })
}

fn chess_square(word: &str, file: u8, n: u8) -> Result<Square, Error> {
    let rank = number(&word[1..], word)?;
    if n > MAX_CHESS_N {
        return Err(Error::ChessNeedsSmallBoard { square: quote(word), max: MAX_CHESS_N });
    }
    on_board(i64::from(n).saturating_sub(rank), (file.to_ascii_lowercase() - b'a').into(), n)
        .ok_or_else(|| Error::OffBoard { square: quote(word), n })
}
