//! Groups the lines that may be rows into grids, and says what is wrong with a group that is none.

use super::aligned;
use super::alphabet::Cell;
use super::cells::{Cut, Row};
use super::found::Found;
use super::run::{Run, has_symbol};
use super::table::{self, Kind};
use super::words::is_mark;
use crate::Error;
use crate::Shape;
use std::ops::Range;

/// The size of the grid that rows of this width belong to, with labels or side by side.
fn size_for(width: usize) -> usize {
    match width {
        0..=5 => 4,
        6 | 7 => 6,
        12 => 12,
        16 | 17 | 32 | 33 => 16,
        _ => 9,
    }
}

impl Run<'_> {
    /// Reads all the lines, and empties the run.
    pub fn finish(&mut self, found: &mut Found) {
        let mut start = 0;
        while start < self.lines.len() {
            let (end, is_read) = self.read_from(start, found);
            // Something short that is no grid, such as a number, is the next one's title.
            let last = &self.lines[end - 1];
            let title = if last.heading.is_empty() { last.written } else { last.heading };
            if !is_read && let Some(next) = self.lines.get_mut(end).filter(|next| next.heading.is_empty()) {
                next.heading = title;
            }
            start = end;
        }
        self.clear();
    }

    /// Reads the paragraphs that make the next grid. Gives their end, and whether they were meant as one.
    fn read_from(&self, start: usize, found: &mut Found) -> (usize, bool) {
        let mut end = self.paragraph_end(start);
        if let Some(end) = self.read_wrapped(start..end, found) {
            return (end, true);
        }
        let (cut, width) = self.vote(start..end);
        if width >= 16
            && let Some(end) = self.read_list(start..end, cut, width, found)
        {
            return (end, true);
        }
        let is_row = |&at: &usize| has_symbol(self.text(at)) || self.row(at, cut).width == width;
        let rows_in = |lines: Range<usize>| lines.filter(is_row).count();
        let has_labels = table::kind(&self.row(start, cut).cells) == Kind::Labels;
        let size = size_for(width);
        let mut rows = rows_in(start..end);
        // Gaps may lie between bands or rows, so a short paragraph takes the next ones for as long as they fit.
        while width > 3 && rows < size && end < self.lines.len() && end - start < 64 {
            let next = self.paragraph_end(end);
            rows += rows_in(end..next);
            let is_alike = (end..next).any(|at| {
                self.row(at, cut).width.abs_diff(width) < 2 || self.row(at, Cut::Words).width == size
            });
            if rows > size + usize::from(has_labels) || !is_alike {
                break;
            }
            end = next;
        }
        (end, self.read_group(start..end, found))
    }

    fn read_group(&self, lines: Range<usize>, found: &mut Found) -> bool {
        let heading = self.lines[lines.start].heading;
        let (cut, width) = self.vote(lines.clone());
        let first = self.lines[lines.start].number as usize;
        let is_drawn = |&at: &usize| has_symbol(self.text(at)) || !self.text(at).bytes().any(is_mark);
        let texts: Vec<_> = lines
            .clone()
            .filter(is_drawn)
            .take(17)
            .map(|at| (self.lines[at].number as usize, self.text(at)))
            .collect();
        let spaced = aligned::rows(&texts);
        if width < 4 && spaced.is_none() {
            found.doubt(Error::CellCount { line: first, count: width });
            return false;
        }
        let (rows, odd) = match spaced {
            Some(rows) => (rows, Vec::new()),
            None => self.rows(lines.clone(), cut, width),
        };
        let size = size_for(width);
        // Lines of another width may stand before, between and after grids, but not inside one.
        let is_inside = |row: &&Row| {
            let above = rows.partition_point(|other| other.line < row.line);
            let is_shared = rows.get(above).is_some_and(|other| other.line == row.line);
            is_shared && row.width.abs_diff(width) < 3 || above % size > 1 && above < rows.len()
        };
        let grids = table::grids(&rows).filter(|_| !odd.iter().any(|row| is_inside(&row)));
        if let Some(grids) = grids {
            for (index, (line, clues)) in grids.into_iter().enumerate() {
                let above =
                    self.lines.partition_point(|other| (other.number as usize) < line).saturating_sub(1);
                let is_title = odd
                    .binary_search_by_key(&(self.lines[above].number as usize), |row| row.line)
                    .is_ok_and(|at| table::kind(&odd[at].cells) != Kind::Labels);
                found.add(
                    line,
                    if index == 0 && !heading.is_empty() {
                        heading
                    } else if is_title {
                        self.lines[above].written
                    } else {
                        ""
                    },
                    clues,
                );
            }
            // What stands beside a grid is no title if it is as long as a puzzle.
            for row in odd.iter().filter(|row| row.width > 2 * width + 8) {
                found.add(row.line, "", row.clues());
            }
            return true;
        }
        // Labels stand above or below a grid; between its rows, `12345678` is a row that lacks a cell.
        let is_among_rows =
            |row: &Row| (1..rows.len()).contains(&rows.partition_point(|other| other.line < row.line));
        let nearest = odd
            .iter()
            .filter(|row| table::kind(&row.cells) != Kind::Labels || is_among_rows(row))
            .min_by_key(|row| (!is_inside(row), row.width.abs_diff(width)));
        let line = rows.first().map_or(first, |row| row.line);
        let error = match nearest {
            _ if rows.len() < 2 => Error::CellCount { line, count: width },
            Some(row) if row.width.abs_diff(width) < 4 || is_inside(&row) => {
                Error::RowLength { line: row.line, count: row.width, expected: width }
            }
            _ if rows.len() == size || Shape::of_size(width).is_none() && rows.len() > 3 => {
                Error::GridShape { line, rows: rows.len(), columns: width }
            }
            _ if Shape::of_size(width).is_none() => Error::CellCount { line, count: width },
            _ => Error::RowCount { line, count: rows.len(), expected: size },
        };
        let is_meant = self.is_meant_as_grid(lines, &rows, cut, width);
        if is_meant {
            found.damaged(error)
        } else {
            found.doubt(error)
        }
        is_meant
    }

    /// Whether lines that make no grid are a damaged one, and not a number, a date or a rule.
    fn is_meant_as_grid(&self, lines: Range<usize>, rows: &[Row], cut: Cut, width: usize) -> bool {
        let (start, text) = (lines.start, self.text(lines.start));
        let is_blank = |cell: &&str| matches!(Cell::of(cell), Cell::Mark(_) | Cell::Number(0) | Cell::Empty);
        let is_like_row = |row: &Row| row.cells.iter().any(is_blank) && !row.cells.iter().all(is_blank);
        let is_like_those_above = |at: usize| {
            let above = self.row(at, cut);
            let shares_blank = || self.row(start, cut).cells.iter().all(|cell| above.cells.contains(cell));
            above.width == width && has_symbol(self.text(at)) && (has_symbol(text) || shares_blank())
        };
        let is_left_over = Shape::of_size(width).is_some()
            && self.lines[start].heading.is_empty()
            && (start.saturating_sub(width)..start).any(is_like_those_above);
        let is_lone_row = is_left_over || (width == 9 || width > 12) && rows.iter().any(is_like_row);
        lines.filter(|&at| has_symbol(self.text(at))).count() > 2
            || is_lone_row && !self.lines[start].is_named
            || width > 30 && has_symbol(text)
    }

    /// The rows of this width, and those of another, without rules and without a Markdown table's empty header.
    fn rows(&self, lines: Range<usize>, cut: Cut, width: usize) -> (Vec<Row<'_>>, Vec<Row<'_>>) {
        let mut all: Vec<Row> = lines.clone().map(|at| self.row(at, cut)).collect();
        // An editor that trims lines takes the last tabs from all of them.
        let is_trimmed = cut == Cut::Fields('\t') && lines.clone().all(|at| !self.text(at).ends_with('\t'));
        let widest = all.iter().map(|row| row.width).max().unwrap_or(0);
        let pads = is_trimmed
            && widest == all.len()
            && widest <= 16
            && all.iter().filter(|row| row.width < widest).count() > 1
            && all.iter().any(|row| row.cells.contains(&""));
        let width = if pads { widest } else { width };
        let mut blanks = 0u128;
        for (row, at) in all.iter_mut().zip(lines.clone()) {
            while pads && row.width < width {
                row.push("");
            }
            if row.width == width && has_symbol(self.text(at)) {
                blanks |= row.cells.iter().fold(0, |set, cell| match Cell::of(cell) {
                    Cell::Mark(mark) => set | 1 << mark,
                    Cell::Empty | Cell::Number(0) | Cell::Candidates => set | 1,
                    _ => set,
                });
            }
        }
        let (mut rows, mut odd) = (Vec::new(), Vec::new());
        let mut has_header = false;
        for (row, at) in all.into_iter().zip(lines.clone()) {
            let is_foreign = matches!(table::kind(&row.cells), Kind::Marks(mark) if blanks != 0 && blanks >> mark & 1 == 0);
            let is_rule =
                !has_symbol(self.text(at)) && (row.width != width || row.unknown_cells() > 0 || is_foreign);
            has_header |=
                cut == Cut::Fields('|') && at == lines.start + 1 && (is_rule || self.lines[at].after_rule);
            let is_fact = self.lines[at].is_named
                && lines.len() > size_for(width)
                && !self.lines[at].written.contains('=');
            if !is_rule {
                (if row.width == width && !is_fact { &mut rows } else { &mut odd }).push(row);
            }
        }
        if has_header && rows.len() == size_for(width) + 1 && table::kind(&rows[0].cells) == Kind::Empty {
            rows.remove(0);
        }
        (rows, odd)
    }
}
