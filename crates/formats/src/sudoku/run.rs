//! Keeps lines until enough of what follows is known to judge them.

use super::block::Block;
use super::cells::Value;
use super::found::Found;
use super::shortcut;
use crate::text::words::{count, has, is_mark, is_null, is_symbol};

/// More than any one grid takes, with its rules and gaps.
const WAITING_LINES: usize = 320;
const WAITING_BYTES: usize = 32 << 10;
/// How many lines are kept behind, where the damaged first rows of a grid may lie.
pub const LOOK_BACK: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It may be a row of a grid.
    Row,
    /// It follows a name, so it may also be a fact about the puzzle: `Seed: 123456789`.
    Named,
    Rule,
    Prose,
    Comment,
    Gap,
}

#[derive(Clone, PartialEq)]
pub struct Line {
    pub kind: Kind,
    pub number: usize,
    /// In ASCII, and of a row only the part that may be cells.
    pub text: String,
    /// Empty if it is the same as `text`.
    written: String,
}

impl Line {
    /// As the file has it, for a title.
    pub fn written(&self) -> &str {
        if self.written.is_empty() { &self.text } else { &self.written }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::Comment)
    }

    pub fn ends_paragraph(&self) -> bool {
        self.is_text() || self.kind == Kind::Gap
    }
}

/// A line of a frame that no grid could take for blanks: it has corners, or two kinds of marks.
pub fn is_rule(text: &str) -> bool {
    if has(text, is_symbol) {
        return false;
    }
    let (marks, dashes) = (count(text, is_mark), count(text, |byte| matches!(byte, b'-' | b'_')));
    let is_drawn =
        has(text.trim_ascii_end().trim_end_matches('+'), |byte| matches!(byte, b'+' | b'=' | b'~'));
    let has_corners = dashes * 2 > marks && (dashes < marks || text.contains(':') && text.contains('-'));
    let is_punctuation = marks == 0 && count(text, |byte| b",;\t|&".contains(&byte)) < 2;
    is_drawn || has_corners || is_punctuation
}

/// Whether a line is one cell, with the comma and the indentation of a list or with neither.
fn is_one_cell(text: &str, in_list: bool) -> bool {
    let item = text.trim_ascii();
    if item.len() > 10 {
        return false;
    }
    let cell = item.strip_suffix(',').unwrap_or(if in_list { item } else { text });
    let inner = cell.trim_matches(['"', '\'']);
    !cell.is_empty()
        && (inner.len() < 3
            || inner.ends_with(".0") && inner.len() < 5 && item.len() > cell.len() - usize::from(in_list)
            || is_null(inner))
        && !matches!(Value::of(inner), Value::Unknown | Value::Candidates)
}

#[derive(Clone, Default, PartialEq)]
pub struct Run {
    lines: Vec<Line>,
    /// The first line that has not been judged.
    next: usize,
    waiting_bytes: usize,
    /// Whether the last line is cells that each had a line of their own.
    is_column: bool,
    /// The width of the last block, if nothing but gaps has come since.
    last_width: usize,
}

impl Run {
    pub fn push(&mut self, kind: Kind, number: usize, text: &str, written: &str, found: &mut Found) {
        let last = self.lines[self.next..].last_mut();
        let in_list = self.is_column && last.as_ref().is_some_and(|last| last.text.ends_with(','));
        let was_column =
            std::mem::replace(&mut self.is_column, kind == Kind::Row && is_one_cell(text, in_list));
        self.waiting_bytes += text.len();
        match last {
            Some(last) if was_column && self.is_column => last.text.extend([" ", text.trim_ascii()]),
            Some(last) if kind == Kind::Gap && last.ends_paragraph() => {}
            _ => {
                let kind =
                    if kind == Kind::Row && !self.is_column && is_rule(text) { Kind::Rule } else { kind };
                let written = if written == text { "" } else { written };
                self.lines.push(Line { kind, number, text: text.into(), written: written.into() });
            }
        }
        while self.lines.len() > self.next + WAITING_LINES || self.waiting_bytes > WAITING_BYTES {
            self.judge_next(true, found);
        }
        if self.next > WAITING_LINES {
            self.lines.drain(..self.next - LOOK_BACK);
            self.next = LOOK_BACK;
        }
    }

    /// Judges all the lines.
    pub fn flush(&mut self, found: &mut Found) {
        while self.next < self.lines.len() {
            self.judge_next(false, found);
        }
        self.lines.clear();
        self.is_column = false;
        (self.next, self.waiting_bytes, self.last_width, found.stack) = (0, 0, 0, None);
    }

    fn judge_next(&mut self, has_more: bool, found: &mut Found) {
        let (start, line) = (self.next, &self.lines[self.next]);
        self.next += 1;
        if line.is_text() {
            found.offer_heading(line.written());
            self.last_width = 0;
        } else if line.kind == Kind::Row
            && let Some((puzzle, length, is_stacked)) = shortcut::grid(&self.lines[start..])
        {
            if is_stacked {
                found.open_stack(line.number);
            } else {
                found.stack = None;
            }
            found.add(Ok(puzzle));
            (self.next, self.last_width) = (start + length, 9);
        } else if matches!(line.kind, Kind::Row | Kind::Named) {
            let mut block = Block::starting(&self.lines, start, has_more);
            block.read(self.last_width, found);
            (self.next, self.last_width) = (block.end, block.width);
        }
        let judged: usize = self.lines[start..self.next].iter().map(|line| line.text.len()).sum();
        let is_drained = self.next == self.lines.len();
        self.waiting_bytes = if is_drained { 0 } else { self.waiting_bytes.saturating_sub(judged) };
    }
}
