//! Gives a grid's cells their digits, by the alphabet and the blanks that the grid as a whole uses.

use super::words::{is_mark, is_number};
use crate::Error;
use crate::{Clues, Shape};

const LETTER_O: u8 = b'o' & 31;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// Nothing between two separators.
    Empty,
    Mark(u8),
    /// In digits, from 0 to 16.
    Number(u8),
    /// Counting from 1 for `A`.
    Letter(u8),
    Candidates,
    Unknown,
}

impl Cell {
    pub fn of(text: &str) -> Self {
        match *text.as_bytes() {
            [] => Self::Empty,
            [digit @ b'0'..=b'9'] | [b'0', digit @ b'0'..=b'9'] => Self::Number(digit - b'0'),
            [b'1', units @ b'0'..=b'6'] => Self::Number(units - b'0' + 10),
            [mark] if is_mark(mark) => Self::Mark(mark.to_ascii_lowercase()),
            [letter @ (b'a'..=b'p' | b'A'..=b'P')] => Self::Letter(letter & 31),
            _ if are_candidates(text) => Self::Candidates,
            _ => Self::Unknown,
        }
    }
}

fn are_candidates(text: &str) -> bool {
    let seen = |digits: u32, byte: u8| digits | 1 << (byte & 15);
    is_number(text) && !text.contains('0') && text.bytes().fold(0, seen).count_ones() as usize == text.len()
}

/// What a grid's cells have among them.
#[derive(Default)]
struct Census {
    empties: usize,
    dots: usize,
    zeros: usize,
    digits: usize,
    candidates: usize,
    /// Of the marks other than dots.
    other_marks: usize,
    first_other_mark: u8,
    /// Cells that hold the grid's highest digit, which an alphabet that starts at 0 lacks.
    highest: usize,
    /// Letters that only an alphabet of letters has.
    late_letters: usize,
}

fn census(cells: &[&str], size: u8) -> Census {
    let mut census = Census::default();
    for text in cells {
        let cell = Cell::of(text);
        census.highest +=
            usize::from(cell == Cell::Number(size) || size > 9 && cell == Cell::Letter(size - 9));
        match cell {
            Cell::Empty => census.empties += 1,
            Cell::Mark(b'.') => census.dots += 1,
            Cell::Mark(mark) => {
                census.other_marks += 1;
                if census.other_marks == 1 {
                    census.first_other_mark = mark;
                }
            }
            Cell::Number(0) => census.zeros += 1,
            Cell::Number(1..=9) => census.digits += 1,
            Cell::Number(_) if size > 9 => census.digits += 1,
            Cell::Number(_) | Cell::Candidates => census.candidates += 1,
            Cell::Letter(letter) => census.late_letters += usize::from(letter + 9 > size),
            Cell::Unknown => {}
        }
    }
    census
}

/// The clues of cells in reading order. `line_of` gives the line of a cell, for an error.
pub fn clues(cells: &[&str], line_of: &dyn Fn(usize) -> usize) -> Result<Clues, Error> {
    let bad_count = || Error::CellCount { line: line_of(0), count: cells.len() };
    let size = Shape::of_cell_count(cells.len()).ok_or_else(bad_count)?.size;
    let census = census(cells, size);
    let marks = census.dots + census.other_marks;
    let is_large = size > 9;
    let in_letters = is_large && census.late_letters > census.digits;
    let has_zero_digit = is_large
        && !in_letters
        && (1..=size.into()).contains(&census.zeros)
        && (marks + census.empties > census.zeros || census.highest == 0 && census.zeros == size.into());
    let blank_zeros = if has_zero_digit { 0 } else { census.zeros };
    // Among blanks, a lone pair of digits or an odd mark is a slip of the finger.
    let has_pencil_marks = !is_large && (census.candidates > 2 || marks + blank_zeros + census.empties == 0);
    let has_other_mark = census.other_marks > census.dots + blank_zeros;
    let has_o_for_zero = !is_large && census.late_letters > 3 && marks + blank_zeros + census.empties == 0;

    let mut digits = Vec::with_capacity(cells.len());
    for (index, text) in cells.iter().enumerate() {
        let digit = match Cell::of(text) {
            Cell::Empty | Cell::Mark(b'.') => 0,
            Cell::Mark(mark) if has_other_mark && mark == census.first_other_mark => 0,
            Cell::Letter(LETTER_O) if has_o_for_zero => 0,
            Cell::Number(12..) | Cell::Candidates if has_pencil_marks => 0,
            Cell::Number(number) if number == 0 || !in_letters => number + u8::from(has_zero_digit),
            Cell::Letter(letter) if in_letters => letter,
            Cell::Letter(letter) => letter + 9 + u8::from(has_zero_digit),
            _ => u8::MAX,
        };
        if digit > size {
            return Err(Error::BadSymbol { line: line_of(index), symbol: (*text).to_owned(), size });
        }
        digits.push(digit);
    }
    Clues::new(digits).ok_or_else(bad_count)
}
