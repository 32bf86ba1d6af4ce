//! The ways to cut a line into cells.

use super::alphabet::{self, Cell};
use super::words::{count, is_bracket, is_null, is_number, words};
use crate::Error;
use crate::{Clues, Shape};

/// Room for the largest puzzle and its solution. Cells beyond are only counted.
const MAX_CELLS: usize = 512;

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// At each of these separators, so that a cell may be empty.
    Fields(char),
    Words,
    Characters,
}

/// In order of preference, where several fit equally well.
pub const CUTS: [Cut; 7] = [
    Cut::Fields('\t'),
    Cut::Fields(','),
    Cut::Fields(';'),
    Cut::Fields('|'),
    Cut::Fields('&'),
    Cut::Words,
    Cut::Characters,
];

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
    /// The number of cells, even if there are too many to keep.
    pub width: usize,
}

impl<'a> Row<'a> {
    pub fn push(&mut self, cell: &'a str) {
        self.width += 1;
        if self.width <= MAX_CELLS {
            self.cells.push(cell);
        }
    }

    pub fn unknown_cells(&self) -> usize {
        self.cells.iter().filter(|cell| Cell::of(cell) == Cell::Unknown).count()
    }

    /// The row as a whole puzzle.
    pub fn clues(&self) -> Result<Clues, Error> {
        Shape::of_cell_count(self.width).ok_or(Error::CellCount { line: self.line, count: self.width })?;
        alphabet::clues(&self.cells, &|_| self.line)
    }
}

/// A cell without the spelling that a language or a format gives it: `5.0`, `**5**`, `u5`, `None`, `-1`.
fn bare(cell: &str) -> &str {
    if cell.len() < 2 {
        return cell;
    }
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    let is_whole = whole.len() < 3 && fraction.bytes().all(|byte| byte == b'0');
    let unstressed = cell.trim_matches('*');
    match cell.as_bytes() {
        _ if is_null(cell) || is_whole && whole == "-1" => ".",
        _ if is_whole && is_number(whole) => whole,
        [b'.', b'.'] | [b'_', b'_'] | [b'-', b'-'] => &cell[1..],
        [b'u', b'1'..=b'9'] => &cell[1..],
        [b'*', .., b'*'] if is_number(unstressed) => unstressed,
        [b'0'..=b'9', b'u', b'8'] => &cell[..1],
        _ => cell,
    }
}

impl Cut {
    pub fn row(self, line: usize, text: &str) -> Row<'_> {
        let mut row = Row { line, ..Row::default() };
        match self {
            Self::Fields(separator) => {
                let mut text = text.trim_matches(' ');
                if let Some(list) =
                    text.strip_suffix(separator).filter(|list| list.ends_with([']', '}', ')']))
                {
                    text = list;
                }
                // With one bar fewer than a row has cells, a leading bar follows an empty cell and is no frame.
                let is_unframed =
                    || !text.contains(' ') && matches!(count(text, |&byte| byte == b'|'), 8 | 11 | 15);
                if separator == '|' && text.starts_with('|') && !is_unframed() {
                    text = &text[1..];
                    text = text.strip_suffix('|').unwrap_or(text);
                }
                let is_wrapping =
                    |c| matches!(c, ' ' | '\t' | '"' | '\'' | '`' | '\\' | '=') || is_bracket(c);
                // Where bars have spaces around them, a doubled one is a box's border.
                let skips_empty = separator == '|' && text.contains(' ');
                for field in text.split(separator).filter(|field| !skips_empty || !field.is_empty()) {
                    row.push(bare(field.trim_matches(is_wrapping)));
                }
            }
            Self::Words => words(text).for_each(|word| row.push(bare(word))),
            Self::Characters => {
                for word in words(text) {
                    word.char_indices().for_each(|(at, c)| row.push(&word[at..at + c.len_utf8()]));
                }
            }
        }
        row
    }
}
