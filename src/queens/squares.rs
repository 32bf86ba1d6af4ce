//! Reads a list of squares as people write them.

use crate::error::quote;
use crate::{Error, Square};
use backstep_formats::in_ascii;

/// The files of a chess board end at `z`.
const MAX_CHESS_N: u8 = 26;

/// Reads `row,col` pairs and chess squares (`b4`, with rank 1 the bottom row) on an n×n board.
///
/// A bare list of numbers is refused: `1,3,0,2` may as well be each row's column as two pairs.
pub fn parse_squares(text: &str, n: u8) -> Result<Vec<Square>, Error> {
    super::check_size(n)?;
    let text = in_ascii(text);
    let mut squares = Vec::new();
    for group in text.split(|c| ";|/()[]{}\n\r".contains(c)) {
        read_group(group, n, &mut squares)?;
    }
    Ok(squares)
}

/// Reads what stands between two brackets, semicolons or line ends. No pair reaches beyond it.
fn read_group(group: &str, n: u8, squares: &mut Vec<Square>) -> Result<(), Error> {
    let is_separator = |c: char| " \t,\"'".contains(c);
    let start_of = |word: &str| word.as_ptr() as usize - group.as_ptr() as usize;
    let between = |left: &str, right: &str| &group[start_of(left) + left.len()..start_of(right)];
    let unclear = || Error::UnreadableSquare { text: quote(group.trim_matches(is_separator)) };
    let mut words = group.split(is_separator).filter(|word| !word.is_empty()).peekable();
    while let Some(word) = words.next() {
        if let file @ (b'a'..=b'z' | b'A'..=b'Z') = word.as_bytes()[0] {
            squares.push(chess_square(word, file, n)?);
            continue;
        }
        let col = words.next().ok_or_else(unclear)?;
        // A pair must hold together more tightly than it is tied to the next number.
        if let Some(next) = words.peek().filter(|next| !next.starts_with(|c: char| c.is_ascii_alphabetic()))
            && !is_tighter(between(word, col), between(col, next))
        {
            return Err(unclear());
        }
        squares.push(pair(word, col, n)?);
    }
    Ok(())
}

fn is_tighter(inside: &str, outside: &str) -> bool {
    // `4 1, 3 3` has the commas between the pairs.
    distance(inside) < distance(outside) || inside == " " && outside.contains(',')
}

/// How far apart a separator sets two numbers: `4,1 3,3`, `4, 1 3, 3` and `4,1, 3,3` are all two pairs.
fn distance(separator: &str) -> u8 {
    match separator {
        "," => 0,
        _ if separator.contains(['"', '\'']) => 3,
        _ if separator.contains(',') => 1,
        _ => 2,
    }
}

fn number(digits: &str, word: &str) -> Result<i64, Error> {
    digits.parse().map_err(|_| Error::UnreadableSquare { text: quote(word) })
}

fn on_board(row: i64, col: i64, n: u8) -> Option<Square> {
    let lines = 0..i64::from(n);
    (lines.contains(&row) && lines.contains(&col)).then_some((row as u8, col as u8))
}

fn pair(row: &str, col: &str, n: u8) -> Result<Square, Error> {
    let (row, col) = (number(row, row)?, number(col, col)?);
    on_board(row, col, n).ok_or_else(|| Error::off_board(row, col, n))
}

fn chess_square(word: &str, file: u8, n: u8) -> Result<Square, Error> {
    let rank = number(&word[1..], word)?;
    if n > MAX_CHESS_N {
        return Err(Error::ChessNeedsSmallBoard { square: quote(word), max: MAX_CHESS_N });
    }
    on_board(i64::from(n).saturating_sub(rank), (file.to_ascii_lowercase() - b'a').into(), n)
        .ok_or_else(|| Error::OffBoard { square: quote(word), n })
}
