//! Reads cells that are not laid out as a grid: a puzzle on each line, or one wrapped over several.

use super::alphabet::Cell;
use super::cells::Cut;
use super::found::Found;
use super::run::{Run, has_symbol};
use super::words::words;
use crate::Error;
use crate::Shape;
use std::ops::Range;

impl Run<'_> {
    /// Reads one puzzle that is wrapped over lines of another width than its rows.
    pub fn read_wrapped(&self, lines: Range<usize>, found: &mut Found) -> Option<usize> {
        if !(2..=256).contains(&lines.len()) {
            return None;
        }
        for cut in [Cut::Words, Cut::Characters] {
            let (mut all, mut widest, mut narrowest) = (self.row(lines.start, cut), 0, usize::MAX);
            let first_width = all.width;
            if (4..=17).contains(&first_width) && cut == Cut::Characters {
                continue;
            }
            for at in lines.start + 1..lines.end {
                let row = self.row(at, cut);
                row.cells.iter().for_each(|cell| all.push(cell));
                widest = widest.max(row.width);
                narrowest = narrowest.min(if at + 1 < lines.end { row.width } else { first_width });
            }
            let is_even = narrowest == first_width && widest <= first_width;
            let is_wrapped = first_width == 1 && is_even
                || matches!(all.width, 81 | 256)
                    && (is_even && Shape::of_size(first_width).is_none() || narrowest.min(first_width) > 17);
            let keeps_cells = lines.clone().all(|at| !self.has_empty_field(Some(at), Cut::Fields(',')));
            if is_wrapped
                && keeps_cells
                && Shape::of_cell_count(first_width).is_none()
                && let Ok(clues) = all.clues()
            {
                found.add(all.line, self.lines[lines.start].heading, Ok(clues));
                return Some(lines.end);
            }
        }
        None
    }

    /// Reads lines that are each a whole puzzle, if they are.
    pub fn read_list(&self, lines: Range<usize>, cut: Cut, width: usize, found: &mut Found) -> Option<usize> {
        if width == 16 && self.are_rows_of_sixteen(lines.start, cut)
            || width != 16 && width < 60 && !(width == 36 && self.row(lines.start, cut).clues().is_ok())
        {
            return None;
        }
        for at in lines.clone() {
            let (text, heading) = (self.text(at), self.lines[at].heading);
            let mut row = self.row(at, cut);
            for other in [Cut::Words, Cut::Characters] {
                let has_empties = row.cells.iter().filter(|cell| cell.is_empty()).count() > 1;
                let is_single = row.cells.iter().all(|cell| cell.len() < 2);
                if Shape::of_cell_count(row.width).is_none() && !has_empties && (is_single || row.width < 17)
                {
                    row = self.row(at, other);
                }
            }
            if row.width == 162
                && row.cells[81..].iter().all(|cell| matches!(Cell::of(cell), Cell::Number(1..=9)))
            {
                row.cells.truncate(81);
                row.width = 81;
            }
            let size = row.width.isqrt();
            let odd_word = words(text)
                .find(|word| word.len() != size)
                .filter(|_| words(text).count() == size && size * size == row.width);
            if let Some(word) = odd_word {
                found.damaged(Error::RowLength { line: row.line, count: word.len(), expected: size });
            } else if has_symbol(text) && row.width > 7
                || text.contains(['.', ',']) && Shape::of_cell_count(row.width).is_some()
            {
                found.add(row.line, heading, row.clues());
            } else if let Err(error) = row.clues() {
                found.doubt(error);
            }
        }
        Some(lines.end)
    }

    /// Sixteen cells are a 4×4 puzzle, unless the lines around have higher digits, or are 16 with no digit twice.
    fn are_rows_of_sixteen(&self, start: usize, cut: Cut) -> bool {
        let (mut rows, mut high, mut repeats) = (0, 0, false);
        for at in start..self.lines.len().min(start + 24) {
            let row = self.row(at, cut);
            if row.width == 16 && rows < 17 {
                let is_high = |cell: &&str| matches!(Cell::of(cell), Cell::Number(5..) | Cell::Letter(_));
                high += usize::from(row.cells.iter().any(is_high));
                repeats |= ["1", "2", "3", "4"]
                    .iter()
                    .any(|digit| row.cells.iter().filter(|cell| *cell == digit).count() > 1);
                rows += 1;
            }
        }
        high > 1 && high * 4 > rows || rows == 16 && !repeats
    }
}
