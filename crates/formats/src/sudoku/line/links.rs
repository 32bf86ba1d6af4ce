//! Takes the puzzle out of a link or another program's packed form.

use crate::Error;
use crate::side_of;
use crate::sudoku::Puzzle;
use crate::sudoku::alphabet::{numeric, spelled};
use crate::sudoku::found::Outcome;
use crate::text::words::{after, contains, has, is_digit, is_number, is_separator, pieces, words};

pub fn is_link(text: &str) -> bool {
    let starts_query = |pair: &[u8]| matches!(pair, [b'?' | b'#', b'a'..=b'z']);
    let bytes = text.as_bytes();
    has(text, |byte| matches!(byte, b':' | b'='))
        && (contains(text, b"://") || text.contains('=') && bytes.windows(2).any(starts_query))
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
    let mut link = crate::in_ascii(str::from_utf8(&bytes).unwrap_or(link));
    // A dot after a link ends the sentence, unless the puzzle has dots for blanks.
    let is_stop = |word: &&str| {
        word.len() > 15
            && word.find('.') == Some(word.len() - 1)
            && has(word, |byte| matches!(byte, b'0' | b'-' | b'a'..=b'z'))
    };
    if let Some(word) = words(&link).find(is_stop) {
        link.remove(link.len() - after(&link, word).len() - 1);
    }
    link
}

/// SudokuWiki's `S9B`: two base-36 digits a cell. Values above 9 are the player's digits and candidates.
fn sudokuwiki(line: usize, packed: &str) -> Option<Puzzle> {
    let mut digits = Vec::new();
    for cell in 0..81 {
        let value = u32::from_str_radix(packed.get(2 * cell..2 * cell + 2)?, 36).ok()?;
        digits.push(if value > 9 { 0 } else { value as u8 });
    }
    numeric(line, digits).filter(|_| packed.len() == 162)
}

/// A game ID of Simon Tatham's Solo: the box's shape, then numbers, with `a` to `z` for 1 to 26 blanks.
fn solo(line: usize, shape: &str, cells: &str) -> Option<Outcome> {
    // Any other shape has more rules: `3x3x`, `3x3k`.
    let [rows @ b'2'..=b'4', b'x', columns @ b'2'..=b'4'] = *shape.as_bytes() else { return None };
    let size = (rows - b'0') * (columns - b'0');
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
    let puzzle = numeric(line, digits).filter(|puzzle| side_of(puzzle.digits.len()) == size.into())?;
    Some(if rows > columns { Err(Error::TallBoxes { line, size }) } else { Ok(puzzle) })
}

/// The puzzle of a line that holds one in a packed form.
pub fn unpack(line: usize, text: &str) -> Option<Outcome> {
    if !has(text, |byte| matches!(byte, b'S' | b'x' | b'j')) {
        return None;
    }
    let unreadable = Err(Error::UnreadableLink { line });
    for word in pieces(text, is_separator) {
        if let Some(packed) = word.strip_prefix("S9B") {
            return Some(sudokuwiki(line, packed).map_or(unreadable, Ok));
        }
        if let [b'2'..=b'9', b'x' | b'j', ..] = word.as_bytes()
            && let Some(cells) = after(text, word)
                .strip_prefix(':')
                .and_then(|rest| rest.split([' ', '&', '"', ')', ',']).next())
            && cells.len() > 5
            && has(cells, is_digit)
            && !is_number(cells)
            && !cells.contains('.')
        {
            return Some(solo(line, word, cells).unwrap_or(unreadable));
        }
    }
    None
}

/// The puzzle of a link that has separators between its cells or its rows, or no clue at all.
pub fn spaced_value(line: usize, link: &str) -> Option<Outcome> {
    pieces(link, |byte| matches!(byte, b'&' | b'=')).map(|value| spelled(line, value)).find(Result::is_ok)
}

/// OpenSudoku's `data`: 81 digits, or after a version each cell's value, its notes and whether it can be edited.
pub fn open_sudoku(line: usize, data: &str) -> Outcome {
    let Some(versioned) = data.strip_prefix("version:") else { return spelled(line, data) };
    let cells = versioned.trim_ascii_start().get(1..).unwrap_or("");
    let fields: Vec<&str> = cells.trim_end_matches('|').split('|').collect();
    let mut clues = String::new();
    // Later versions have two kinds of notes.
    for cell in fields.chunks(if fields.len() == 4 * 81 { 4 } else { 3 }) {
        clues.push_str(if cell[cell.len() - 1] == "0" { cell[0] } else { "." });
    }
    spelled(line, &clues)
}
