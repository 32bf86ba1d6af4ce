//! Reads the lines that belong together: a list of puzzles, one wrapped puzzle, or the rows of grids.

mod aligned;
mod gutter;
mod lists;
mod rows;
mod table;
mod verdict;

use super::cells::Cut;
use super::found::Found;
use super::run::{Kind, LOOK_BACK, Line, is_rule};
use crate::text::words::{has, is_symbol};
use rows::Row;

/// A paragraph that joins an earlier one is part of one grid, so it is no longer than this.
const MAX_GRID_LINES: usize = 40;

pub struct Block<'a> {
    lines: &'a [Line],
    start: usize,
    pub end: usize,
    /// Whether its paragraph goes on beyond the lines that are known.
    is_open: bool,
    cut: Cut,
    rows: Vec<Row<'a>>,
    /// What most of its rows have.
    pub width: usize,
}

/// The size of the grid that rows of this width belong to, with labels or side by side.
fn size_for(width: usize) -> usize {
    match width {
        0..=5 => 4,
        6 | 7 => 6,
        12 | 13 => 12,
        15..=17 | 32 | 33 => 16,
        _ => 9,
    }
}

/// The rows from `start` to the next gap or prose, not yet cut; and where they end.
fn paragraph(lines: &[Line], start: usize) -> (Vec<Row<'_>>, usize) {
    let end = (start..lines.len()).find(|&at| lines[at].ends_paragraph()).unwrap_or(lines.len());
    let mut rows: Vec<Row> = Vec::with_capacity(end - start);
    for at in (start..end).filter(|&at| lines[at].kind != Kind::Rule) {
        rows.push(Row::of(lines, at, rows.last().is_none_or(|last| last.at + 1 < at)));
    }
    if gutter::strip(&mut rows) {
        rows.retain(|row| !is_rule(row.text));
    }
    (rows, end)
}

impl<'a> Block<'a> {
    pub fn starting(lines: &'a [Line], start: usize, has_more: bool) -> Self {
        let (rows, end) = paragraph(lines, start);
        Self {
            lines,
            start,
            end,
            is_open: has_more && end == lines.len(),
            cut: Cut::Characters,
            rows,
            width: 0,
        }
    }

    /// `last_width` is that of the block before, if only a gap parts the two.
    pub fn read(&mut self, last_width: usize, found: &mut Found) {
        if self.rows.is_empty() {
            return;
        }
        if !self.align() {
            self.cut_rows();
            if self.read_as_list(found) {
                return;
            }
            if self.is_open {
                self.close();
            } else {
                self.extend();
                self.width = rows::settle(&mut self.rows, self.cut);
            }
        }
        self.judge(last_width, found);
    }

    /// Where a gap follows every row, the next two have a say too, since the first may be the damaged one.
    fn cut_rows(&mut self) {
        let own = self.rows.len();
        if let [_, gap, second, next_gap, third, ..] = &self.lines[self.start..]
            && [gap.kind, second.kind, next_gap.kind, third.kind]
                == [Kind::Gap, Kind::Row, Kind::Gap, Kind::Row]
            && second.text.len().abs_diff(self.lines[self.start].text.len()) < 12
            && second.text.len() < 100
        {
            self.rows.extend([2, 4].map(|ahead| Row::of(self.lines, self.start + ahead, true)));
        }
        self.cut = rows::cut_for(&self.rows);
        self.width = rows::cut(&mut self.rows, self.cut);
        self.rows.truncate(own);
    }

    /// Reads a grid whose blanks are spaces, if this is one. Gaps may part its bands.
    fn align(&mut self) -> bool {
        if !aligned::is_possible(&self.rows) {
            return false;
        }
        let (mut rows, mut end) = (self.rows.clone(), self.end);
        while self.rows.len() == 3 && rows.len() < 9 && end < self.lines.len().min(self.start + 12) {
            let (mut band, band_end) = paragraph(self.lines, end + 1);
            rows.append(&mut band);
            end = band_end;
        }
        let is_aligned = aligned::cut(&mut rows);
        if is_aligned {
            (self.width, self.rows, self.end, self.cut) = (rows.len(), rows, end, Cut::Words);
        }
        is_aligned
    }

    fn is_row(&self, row: &Row) -> bool {
        row.cells.len() == self.width || has(row.text, is_symbol) && row.is_near(self.width)
    }

    /// Keeps whole grids of a paragraph that goes on, and leaves the other rows to the next block.
    fn close(&mut self) {
        self.width = rows::settle(&mut self.rows, self.cut);
        let size = size_for(self.width);
        let rows: Vec<&Row> = self.rows.iter().filter(|row| self.is_row(row)).collect();
        let (rows, kinds) = table::without_rules(rows, self.width);
        // Each grid may have labels, or a spacer row.
        let is_extra =
            |at: usize| (at..kinds.len()).step_by(size + 1).all(|at| kinds[at] != table::Kind::Cells);
        let period = size + usize::from(is_extra(0) || is_extra(size));
        let whole = rows.len().saturating_sub(1) / period * period;
        if whole > 0 {
            let end = rows[whole].at;
            self.end = end;
            self.rows.retain(|row| row.at < end);
        }
    }

    /// Gaps and comments may lie between bands or rows, so a short paragraph takes the next ones while they fit.
    fn extend(&mut self) {
        if self.width < 4 {
            return;
        }
        let size = size_for(self.width);
        let most = size + usize::from(table::are_labels(&self.rows[0].cells));
        let mut count = self.rows.iter().filter(|row| self.is_row(row)).count();
        let is_margin = !self.rows.iter().any(|row| has(row.text, is_symbol));
        let mut strays = 0;
        for at in (self.start.saturating_sub(LOOK_BACK)..self.start).rev() {
            let Some(row) = self.stray_row(at, false) else { break };
            self.rows.insert(0, row);
        }
        while let Some(line) = self.lines.get(self.end).filter(|_| self.end < self.start + MAX_GRID_LINES) {
            let is_wanting = count + strays < size;
            let is_inside =
                is_wanting && self.lines.get(self.end + 1).is_some_and(|next| next.kind == Kind::Row);
            if is_margin && line.kind == Kind::Prose && self.stray_row(self.end, false).is_none() {
                break;
            }
            if line.ends_paragraph() {
                let stray = self.stray_row(self.end, is_inside);
                let is_spacer = self.rows.last().is_some_and(|last| !has(last.text, is_symbol));
                // What follows a whole grid is left to head the next, unless it may take the place of a spacer.
                if !is_wanting && !(stray.is_some() && (is_spacer || !has(self.rows[0].text, is_symbol))) {
                    break;
                }
                strays += usize::from(stray.is_some() && line.kind == Kind::Prose);
                self.rows.extend(stray);
                self.end += 1;
                continue;
            }
            let limit = self.lines.len().min(self.end + MAX_GRID_LINES);
            let (mut rows, end) = paragraph(&self.lines[..limit], self.end);
            rows.iter_mut().for_each(|row| row.cells = self.cut.cells(row.text));
            let added = rows.iter().filter(|row| self.is_row(row)).count();
            let is_alike = added > 0 || rows.iter().all(|row| !has(row.text, is_symbol));
            if count >= size || count + added > most || !is_alike {
                break;
            }
            // A row that is there twice must not push the last one out of the grid.
            let repeats = |last: &Row| last.text == rows[0].text && !last.is_blank();
            let is_doubled = added == 1 && self.rows.last().is_some_and(repeats);
            (count, self.end) = (count + added - usize::from(is_doubled), end);
            self.rows.append(&mut rows);
        }
        // Prose after the last row heads the next puzzle.
        while self.lines[self.end - 1].ends_paragraph() {
            self.end -= 1;
        }
    }

    /// A line of prose or a comment as a row, if it may be one with a bad cell or with `#` for a blank.
    fn stray_row(&self, at: usize, is_inside: bool) -> Option<Row<'a>> {
        let line = &self.lines[at];
        let after_hash = line.text.trim_ascii_start().strip_prefix('#');
        let is_commented_out = line.kind == Kind::Comment
            && after_hash.is_none_or(|rest| rest.starts_with(' ') && self.cut != Cut::Words);
        if !line.is_text() || is_commented_out || line.text.len() > 20 * self.width {
            return None;
        }
        let row = Row { cells: self.cut.cells(&line.text), is_aside: true, ..Row::of(self.lines, at, false) };
        row.may_be_damaged(self.width, is_inside).then_some(row)
    }
}
