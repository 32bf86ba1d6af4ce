//! Reads cells that are not laid out as a grid: a puzzle on each line, or one wrapped over several.

use super::Block;
use super::rows::{self, Row};
use crate::Error;
use crate::side_of;
use crate::sudoku::alphabet::puzzle;
use crate::sudoku::cells::{Cell, Cut, Value, tally};
use crate::sudoku::found::Found;
use crate::sudoku::run::Kind;
use crate::sudoku::{is_cell_count, is_size};
use crate::text::words::{has, words};

/// Rows are narrower than this, even of several grids side by side.
const LIST_WIDTH: usize = 60;

fn has_high_digit(cells: &[Cell], size: u8) -> bool {
    cells.iter().any(|cell| {
        matches!(cell.value, Value::Number(digit) if digit > size) || matches!(cell.value, Value::Letter(_))
    })
}

fn repeats_digit(cells: &[Cell]) -> bool {
    (1..=4).any(|digit| cells.iter().filter(|cell| cell.value == Value::Number(digit)).count() > 1)
}

impl Block<'_> {
    /// Says whether the lines were such.
    pub(super) fn read_as_list(&mut self, found: &mut Found) -> bool {
        if self.read_wrapped(found) {
            return true;
        }
        let is_terminated = matches!(self.cut, Cut::Fields(_)) && matches!(self.width, 17 | 37);
        let width = if is_terminated { rows::settle(&mut self.rows, self.cut) } else { self.width };
        let is_list = match width {
            16 => !self.are_rows_of_sixteen(),
            36 => self.rows.iter().any(|row| row.cells.len() == 36 && !has_high_digit(&row.cells, 6)),
            _ => width >= LIST_WIDTH,
        };
        if is_list {
            for row in &mut self.rows {
                if !is_cell_count(row.cells.len()) {
                    let (cut, alone) = (Cut::of(&[row.text]), std::slice::from_mut(row));
                    rows::cut(alone, cut);
                    rows::settle(alone, cut);
                }
                read_line(row, self.lines[row.at].written(), found);
            }
        }
        is_list
    }

    /// Reads one puzzle that is wrapped over lines too wide to be its rows.
    fn read_wrapped(&mut self, found: &mut Found) -> bool {
        let first = self.rows[0].cells.len();
        if first < 10 || is_cell_count(first) || self.rows.len() < 2 || self.rows.len() > 26 {
            return false;
        }
        let (mut cells, mut is_even, mut narrowest) = (Vec::new(), true, first);
        for (index, row) in self.rows.iter().enumerate() {
            let is_last = index + 1 == self.rows.len();
            // The comma at the end of a line is no empty cell.
            let width = row.cells.len() - usize::from(!is_last && row.text.trim_ascii_end().ends_with(','));
            cells.extend_from_slice(&row.cells[..width]);
            is_even &= row.cells.len() == first || is_last && width < first;
            narrowest = narrowest.min(if is_last { first } else { width });
        }
        let is_wrapped = narrowest > 17 || is_even && self.cut != Cut::Characters && !is_size(narrowest);
        let outcome = puzzle(&cells, &|_| self.rows[0].line);
        let is_read = is_wrapped && matches!(cells.len(), 81 | 256) && outcome.is_ok();
        if is_read {
            found.add(outcome);
        }
        is_read
    }

    /// Sixteen cells are a 4×4 puzzle, unless the lines around have higher digits, or are 16 with no digit twice.
    fn are_rows_of_sixteen(&self) -> bool {
        let (mut rows, mut high, mut repeats) = (0, 0, 0);
        let mut later = self.lines[self.end..].iter().take(48).filter(|line| line.kind == Kind::Row);
        let mut own = self.rows.iter().map(|row| row.cells.clone());
        while let Some(cells) = own.next().or_else(|| Some(self.cut.cells(&later.next()?.text))) {
            if cells.len() == 16 || cells.len() == 17 && cells[16].text.is_empty() {
                rows += 1;
                high += usize::from(has_high_digit(&cells, 4));
                repeats += usize::from(repeats_digit(&cells));
            }
            if rows > 16 || high == 0 && repeats > 1 {
                break;
            }
        }
        high > 1 && high * 4 > rows || rows == 16 && repeats == 0
    }
}

fn read_line(row: &mut Row, written: &str, found: &mut Found) {
    let is_digit = |value| matches!(value, Value::Number(1..=9));
    if row.cells.len() == 162 && tally(&row.cells[81..], is_digit) == 81 {
        row.cells.truncate(81);
    }
    let (line, size) = (row.line, side_of(row.cells.len()));
    let is_in_rows = size * size == row.cells.len() && words(row.text).count() == size;
    let outcome = match words(row.text).find(|word| is_in_rows && word.len() != size) {
        Some(word) => Err(Error::RowLength { line, count: word.len(), expected: size }),
        None => puzzle(&row.cells, &|_| line),
    };
    let is_empty_puzzle = outcome.is_ok() && has(row.text, |byte| matches!(byte, b'.' | b','));
    if is_empty_puzzle || !row.is_blank() && row.cells.len() > 7 {
        found.add_piece(outcome);
    } else {
        // A line of dashes is a rule, unless the text has nothing else.
        found.offer_heading(written);
        found.pass_over(outcome);
    }
}
