//! Keeps the lines that may be rows, and finds the way to cut them that they agree on.

use super::cells::{CUTS, Cut, Row};
use super::words::{count, is_mark};
use crate::Shape;
use std::ops::Range;

/// How many lines vote on the way to cut them.
const SAMPLE_LINES: usize = 16;

pub struct Line<'a> {
    pub number: u32,
    /// Where its text ends in the run's.
    end: u32,
    /// Whether an empty line, a comment or prose comes before it.
    after_gap: bool,
    pub after_rule: bool,
    /// Whether it may be a fact about the puzzle, such as `Seed: 123456789`.
    pub is_named: bool,
    pub heading: &'a str,
    pub written: &'a str,
}

/// The lines that may be rows, since the last puzzle that stood on one line.
#[derive(Default)]
pub struct Run<'a> {
    text: String,
    pub lines: Vec<Line<'a>>,
    after_gap: bool,
    after_rule: bool,
    /// A heading that came before a rule.
    kept_heading: &'a str,
}

pub fn has_symbol(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_alphanumeric() && !is_mark(byte))
}

/// A line of a frame that no grid could take for blanks: it has corners, or two kinds of marks.
fn is_rule(text: &str) -> bool {
    let marks = count(text, |&byte| is_mark(byte));
    let dashes = count(text, |byte| matches!(byte, b'-' | b'_'));
    let is_drawn = text.trim_ascii_end().trim_end_matches('+').contains(['+', '=', '~']);
    let has_corners = dashes * 2 > marks && (dashes < marks || text.contains(':') && text.contains('-'));
    let is_punctuation = marks == 0 && count(text, |byte| b",;\t|&".contains(byte)) < 2;
    !has_symbol(text) && (is_drawn || has_corners || is_punctuation)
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

    pub fn text(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |previous| self.lines[previous].end);
        &self.text[start as usize..self.lines[at].end as usize]
    }

    pub fn row(&self, at: usize, cut: Cut) -> Row<'_> {
        cut.row(self.lines[at].number as usize, self.text(at))
    }

    pub fn paragraph_end(&self, start: usize) -> usize {
        (start + 1..self.lines.len()).find(|&at| self.lines[at].after_gap).unwrap_or(self.lines.len())
    }

    /// The cut that gives the most of these lines one width, and that width.
    pub fn vote(&self, lines: Range<usize>) -> (Cut, usize) {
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
                let is_usual = Shape::of_size(width).or(Shape::of_cell_count(width)).is_some();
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

    pub fn has_empty_field(&self, at: Option<usize>, cut: Cut) -> bool {
        at.is_some_and(|at| self.row(at, cut).cells.iter().filter(|cell| cell.is_empty()).count() > 1)
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.text.clear();
    }
}
