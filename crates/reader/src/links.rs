//! Takes the puzzle out of a link, where it may be escaped or packed.

use super::alphabet;
use super::cells::Cut;
use super::words::{is_number, words};
use crate::Error;
use crate::{Clues, Shape};

pub fn is_link(text: &str) -> bool {
    let starts_query = |pair: &[u8]| matches!(pair, [b'?' | b'#', b'a'..=b'z']);
    let bytes = text.as_bytes();
    bytes.windows(3).any(|three| three == b"://") || text.contains('=') && bytes.windows(2).any(starts_query)
}

/// A link without its percent escapes, and with `&` for the `?` that would pass for a blank.
pub fn unescape(link: &str) -> String {
    let mut bytes = Vec::new();
    let mut at = 0;
    while let Some(&byte) = link.as_bytes().get(at) {
        let hex = link.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        bytes.push(escaped.map_or(if matches!(byte, b'?' | b'#') { b'&' } else { byte }, |code| code as u8));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    super::in_ascii(&super::decode::narrow(&bytes))
}

/// SudokuWiki's `S9B`: two base-36 digits a cell. Values above 9 are the player's digits and candidates.
fn sudokuwiki(packed: &str) -> Option<Clues> {
    let mut digits = Vec::new();
    for cell in 0..81 {
        let value = u32::from_str_radix(packed.get(2 * cell..2 * cell + 2)?, 36).ok()?;
        digits.push(if value > 9 { 0 } else { value as u8 });
    }
    Clues::new(digits).filter(|_| packed.len() == 162)
}

/// A game ID of Simon Tatham's Solo: the box's shape, then numbers, with `a` to `z` for 1 to 26 blanks.
fn solo(shape: &str, cells: &str) -> Option<Clues> {
    let mut digits: Vec<u8> = Vec::new();
    let mut in_number = false;
    for byte in cells.bytes().take(1024) {
        match (byte, digits.last_mut()) {
            (b'0'..=b'9', Some(last)) if in_number => {
                *last = last.checked_mul(10)?.checked_add(byte - b'0')?
            }
            (b'0'..=b'9', _) => digits.push(byte - b'0'),
            (b'a'..=b'z', _) => digits.resize(digits.len() + usize::from(byte & 31), 0),
            (b'_', _) => {}
            _ => return None,
        }
        in_number = byte.is_ascii_digit();
    }
    // Any other shape has boxes that lie the other way, or more rules: `3x3x`, `3x3k`.
    let size = [("2x2", 4), ("2x3", 6), ("3x3", 9), ("3x4", 12), ("4x4", 16)]
        .iter()
        .find(|known| known.0 == shape)?
        .1;
    Clues::new(digits).filter(|clues| clues.digits().len() == size * size)
}

/// The puzzle of a line that holds one in a packed form.
pub fn unpack(line: usize, text: &str) -> Option<Result<Clues, Error>> {
    let mut previous = "";
    for word in words(text) {
        let is_shape = matches!(previous.as_bytes(), [b'2'..=b'9', b'x' | b'j', ..]);
        let follows_colon = text[..super::words::offset(text, word)].ends_with(':');
        let is_run_coded = word.len() > 5 && !is_number(word) && !word.contains('.');
        if let Some(packed) = word.strip_prefix("S9B") {
            return Some(sudokuwiki(packed).ok_or(Error::UnreadableLink { line }));
        } else if is_shape && follows_colon && is_run_coded && word.contains(|c: char| c.is_ascii_digit()) {
            return Some(solo(previous, word).ok_or(Error::UnreadableLink { line }));
        }
        previous = word;
    }
    None
}

/// The puzzle of a link that has separators between its cells or its rows.
pub fn spaced_value(line: usize, link: &str) -> Option<Result<Clues, Error>> {
    link.split(['&', '=']).find_map(|value| {
        let row = Cut::Characters.row(line, value);
        Shape::of_cell_count(row.width)?;
        alphabet::clues(&row.cells, &|_| line).ok().map(Ok)
    })
}
