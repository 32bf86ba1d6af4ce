//! Groups the lines that may be rows into grids, and says what is wrong with a group that is none.

use super::aligned;
use super::alphabet::Cell;
use super::cells::{CUTS, Cut, Row};
use super::found::Found;
use super::table::{self, Kind};
use super::words::{count, is_mark, words};
use crate::Error;
use crate::sudoku::Geometry;
use std::ops::Range;

/// How many lines vote on the way to cut them.
const SAMPLE_LINES: usize = 16;

struct Line<'a> {
    number: u32,
    /// Where its text ends in the run's.
    end: u32,
    /// Whether an empty line, a comment or prose comes before it.
    after_gap: bool,
    after_rule: bool,
    /// Whether it may be a fact about the puzzle, such as `Seed: 123456789`.
    is_named: bool,
    heading: &'a str,
    written: &'a str,
}

/// The lines that may be rows, since the last puzzle that stood on one line.
#[derive(Default)]
pub struct Run<'a> {
    text: String,
    lines: Vec<Line<'a>>,
    after_gap: bool,
    after_rule: bool,
    /// A heading that came before a rule.
    kept_heading: &'a str,
}

fn has_symbol(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_alphanumeric() && !is_mark(byte))
}

/// A line of a frame that no grid could take for blanks: it has corners, or two kinds of marks.
fn is_rule(text: &str) -> bool {
    let mut marks = text.bytes().filter(|&byte| is_mark(byte));
    let first = marks.next();
    let is_drawn = count(text.trim_ascii_end().trim_end_matches('+'), |byte| b"+=~".contains(byte)) > 0;
    let is_bare = first.is_none() && !text.contains([',', ';', '\t', '|', '&']);
    !has_symbol(text)
        && (is_drawn
            || is_bare
            || marks.any(|mark| Some(mark) != first)
            || first == Some(b'-') && text.contains(':'))
}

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

impl<'a> Run<'a> {
    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    pub fn push(
        &mut self,
        number: usize,
        text: &str,
        mut heading: &'a str,
        written: &'a str,
        is_named: bool,
    ) {
        if is_rule(text) {
            self.after_rule = true;
            self.kept_heading = if heading.is_empty() { self.kept_heading } else { heading };
            return;
        }
        let kept = std::mem::take(&mut self.kept_heading);
        if heading.is_empty() {
            heading = kept;
        }
        self.text.push_str(text);
        let (after_gap, after_rule) =
            (std::mem::take(&mut self.after_gap), std::mem::take(&mut self.after_rule));
        let (number, end) = (number as u32, self.text.len() as u32);
        self.lines.push(Line { number, end, after_gap, after_rule, is_named, heading, written });
    }

    fn text(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |previous| self.lines[previous].end);
        &self.text[start as usize..self.lines[at].end as usize]
    }

    fn row(&self, at: usize, cut: Cut) -> Row<'_> {
        cut.row(self.lines[at].number as usize, self.text(at))
    }

    fn paragraph_end(&self, start: usize) -> usize {
        (start + 1..self.lines.len()).find(|&at| self.lines[at].after_gap).unwrap_or(self.lines.len())
    }

    /// The cut that gives the most of these lines one width, and that width.
    fn vote(&self, lines: Range<usize>) -> (Cut, usize) {
        let mut best = (0, Cut::Characters, 0);
        let has_symbols = lines.clone().any(|at| has_symbol(self.text(at)));
        let voters =
            || lines.clone().filter(|&at| !has_symbols || has_symbol(self.text(at))).take(SAMPLE_LINES);
        for cut in CUTS {
            let mut widths = Vec::new();
            for at in voters() {
                if !matches!(cut, Cut::Fields(separator) if !self.text(at).contains(separator)) {
                    let row = self.row(at, cut);
                    let is_sound =
                        cut == Cut::Characters || row.width > 3 && row.unknown_cells() * 8 <= row.cells.len();
                    widths.extend(is_sound.then_some(row.width));
                }
            }
            for &width in &widths {
                let is_usual = Geometry::of_size(width).or(Geometry::of_cell_count(width)).is_some();
                let agreeing = widths.iter().filter(|&&other| other == width).count();
                // Only fields can be empty, so the other cuts would lose cells; a trailing separator adds one.
                let bonus = if matches!(cut, Cut::Fields(_)) && self.has_empty_field(voters().next(), cut) {
                    widths.len()
                } else {
                    0
                };
                let score = 4 * agreeing + 2 * bonus + 2 * usize::from(is_usual) + usize::from(width > 3);
                if score > best.0 {
                    best = (score, cut, width);
                }
            }
        }
        (best.1, best.2)
    }

    fn has_empty_field(&self, at: Option<usize>, cut: Cut) -> bool {
        at.is_some_and(|at| self.row(at, cut).cells.iter().filter(|cell| cell.is_empty()).count() > 1)
    }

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
        self.lines.clear();
        self.text.clear();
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

    /// Reads one puzzle that is wrapped over lines of another width than its rows.
    fn read_wrapped(&self, lines: Range<usize>, found: &mut Found) -> Option<usize> {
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
                    && (is_even && Geometry::of_size(first_width).is_none()
                        || narrowest.min(first_width) > 17);
            let keeps_cells = lines.clone().all(|at| !self.has_empty_field(Some(at), Cut::Fields(',')));
            if is_wrapped
                && keeps_cells
                && Geometry::of_cell_count(first_width).is_none()
                && let Ok(clues) = all.clues()
            {
                found.add(all.line, self.lines[lines.start].heading, Ok(clues));
                return Some(lines.end);
            }
        }
        None
    }

    /// Reads lines that are each a whole puzzle, if they are.
    fn read_list(&self, lines: Range<usize>, cut: Cut, width: usize, found: &mut Found) -> Option<usize> {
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
                if Geometry::of_cell_count(row.width).is_none()
                    && !has_empties
                    && (is_single || row.width < 17)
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
                || text.contains(['.', ',']) && Geometry::of_cell_count(row.width).is_some()
            {
                found.add(row.line, heading, row.clues());
            } else if row.width > 0 {
                match row.clues() {
                    Ok(_) => {}
                    Err(error) => found.doubt(error),
                }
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
        let nearest = odd
            .iter()
            .filter(|row| table::kind(&row.cells) != Kind::Labels)
            .min_by_key(|row| (!is_inside(row), row.width.abs_diff(width)));
        let line = rows.first().map_or(first, |row| row.line);
        let error = match nearest {
            _ if rows.len() < 2 => Error::CellCount { line, count: width },
            Some(row) if row.width.abs_diff(width) < 4 || is_inside(&row) => {
                Error::RowLength { line: row.line, count: row.width, expected: width }
            }
            _ if rows.len() == size || Geometry::of_size(width).is_none() && rows.len() > 3 => {
                Error::GridShape { line, rows: rows.len(), columns: width }
            }
            _ if Geometry::of_size(width).is_none() => Error::CellCount { line, count: width },
            _ => Error::RowCount { line, count: rows.len(), expected: size },
        };
        let is_blank = |cell: &&str| matches!(Cell::of(cell), Cell::Mark(_) | Cell::Number(0) | Cell::Empty);
        let is_like_row = |row: &Row| {
            row.cells.iter().any(is_blank)
                && row.cells.iter().any(|cell| matches!(Cell::of(cell), Cell::Number(1..)))
        };
        let is_meant = lines.clone().filter(|&at| has_symbol(self.text(at))).count() > 2
            || (width == 9 || width > 12)
                && !self.lines[lines.start].is_named
                && rows.iter().any(is_like_row)
            || width > 30 && has_symbol(self.text(lines.start));
        if is_meant {
            found.damaged(error)
        } else {
            found.doubt(error)
        }
        is_meant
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
