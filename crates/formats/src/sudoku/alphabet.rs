//! Gives a grid's cells their digits, by the alphabet and the blanks that the grid as a whole uses.

use super::cells::{Cell, Cut, Value};
use super::{Puzzle, is_cell_count};
use crate::Error;
use crate::side_of;

pub const LETTER_O: u8 = b'o' & 31;

/// What a grid's cells have among them.
#[derive(Default)]
struct Census {
    empties: usize,
    dots: usize,
    zeros: usize,
    digits: usize,
    candidates: usize,
    played: usize,
    /// Numbers from 10 up.
    teens: usize,
    /// Of the marks other than dots.
    other_marks: usize,
    first_other_mark: u8,
    /// Cells that hold the grid's highest digit, which an alphabet that starts at 0 lacks.
    highest: usize,
    /// Letters that only an alphabet of letters has.
    late_letters: usize,
}

fn census(cells: &[Cell], size: u8) -> Census {
    let mut census = Census::default();
    for cell in cells {
        match cell.value {
            Value::Empty => census.empties += 1,
            Value::Mark(b'.') => census.dots += 1,
            Value::Mark(mark) => {
                census.other_marks += 1;
                if census.other_marks == 1 {
                    census.first_other_mark = mark;
                }
            }
            Value::Number(0) => census.zeros += 1,
            Value::Number(number) if number < 10 || size > 9 => {
                census.digits += 1;
                census.teens += usize::from(number > 9);
                census.highest += usize::from(number == size);
            }
            Value::Number(_) | Value::Candidates => census.candidates += 1,
            Value::Letter(letter) => {
                census.late_letters += usize::from(letter + 9 > size);
                census.highest += usize::from(letter + 9 == size);
            }
            Value::Played(_) => census.played += 1,
            Value::Unknown => {}
        }
    }
    census
}

/// Whether a saved game's clues are lost among its cells with one candidate. Its program strikes each placed digit
/// from the row's candidates, so a lone digit that is still among them is a candidate, and looks like a clue.
fn has_lone_candidates(cells: &[Cell], size: usize) -> bool {
    let (mut has_lone, mut is_pruned) = (false, true);
    for row in cells.chunks(size) {
        let is_candidate = |digit: u8| {
            row.iter().any(|cell| {
                cell.text.len() > 1
                    && cell.text.as_bytes()[0] <= b'9'
                    && cell.text.contains(char::from(b'0' + digit))
            })
        };
        for cell in row {
            match cell.value {
                Value::Number(digit @ ..10) => has_lone |= is_candidate(digit),
                Value::Played(digit) => is_pruned &= !is_candidate(digit),
                _ => {}
            }
        }
    }
    has_lone && is_pruned
}

/// The puzzle of cells in reading order. `line_of` gives the line of a row.
pub fn puzzle(cells: &[Cell], line_of: &dyn Fn(usize) -> usize) -> Result<Puzzle, Error> {
    if !is_cell_count(cells.len()) {
        return Err(Error::CellCount { line: line_of(0), count: cells.len() });
    }
    let side = side_of(cells.len());
    let size = side as u8;
    let census = census(cells, size);
    let marks = census.dots + census.other_marks + census.empties;
    let is_large = size > 9;
    let in_letters = is_large && census.late_letters > census.digits;
    let is_solved_in_hex = size == 16 && census.highest == 0 && census.zeros == side;
    let from_zero = is_large
        && !in_letters
        && (1..=side).contains(&census.zeros)
        && (marks > census.zeros || is_solved_in_hex);
    let blank_zeros = if from_zero { 0 } else { census.zeros };
    // Among blanks, a lone pair of digits or an odd mark is a slip of the finger.
    let has_pencil_marks = !is_large && (census.candidates > 2 || marks + blank_zeros == 0);
    let has_other_mark = census.other_marks > census.dots + blank_zeros;
    let has_o_for_zero = !is_large && census.late_letters > 3 && marks + blank_zeros == 0;
    let keeps_played = census.played > 0 && has_lone_candidates(cells, side);

    let mut digits = Vec::with_capacity(cells.len());
    for cell in cells {
        let digit = match cell.value {
            Value::Empty | Value::Mark(b'.') => 0,
            Value::Mark(mark) if has_other_mark && mark == census.first_other_mark => 0,
            Value::Letter(LETTER_O) if has_o_for_zero => 0,
            Value::Number(12..) | Value::Candidates if has_pencil_marks => 0,
            Value::Played(digit) => digit * u8::from(keeps_played),
            Value::Number(number) if number == 0 || !in_letters => number + u8::from(from_zero),
            Value::Letter(letter) if in_letters => letter,
            Value::Letter(letter) => letter + 9 + u8::from(from_zero),
            _ => u8::MAX,
        };
        if digit > size {
            return Err(Error::BadSymbol {
                line: line_of(digits.len() / side),
                symbol: cell.text.into(),
                size,
            });
        }
        digits.push(digit);
    }
    let symbols = match (in_letters, from_zero, census.teens > 0) {
        (true, ..) => Some(&"ABCDEFGHIJKLMNOP"[..side]),
        (_, true, false) => Some(&"0123456789ABCDEF"[..side]),
        (_, true, true) => Some(&"0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"[..3 * side - 11]),
        (_, false, true) => Some(&"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"[..3 * side - 10]),
        (_, false, false) => None,
    };
    Ok(Puzzle { digits, symbols, title: None, line: line_of(0) })
}

/// The puzzle of a text that has a character for each cell.
pub fn spelled(line: usize, text: &str) -> Result<Puzzle, Error> {
    puzzle(&Cut::Characters.cells(text), &|_| line)
}

/// The puzzle of digits that need no alphabet.
pub fn numeric(line: usize, digits: Vec<u8>) -> Option<Puzzle> {
    let size = side_of(digits.len()) as u8;
    let is_sound = is_cell_count(digits.len()) && digits.iter().all(|&digit| digit <= size);
    is_sound.then_some(Puzzle { digits, symbols: None, title: None, line })
}
