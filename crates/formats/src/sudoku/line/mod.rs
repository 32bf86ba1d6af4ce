//! Tells what a line holds: whole puzzles, a link, a comment, prose, or what may be rows.

mod links;
mod one_line;
mod tidy;

use super::found::Found;
use super::run::{Kind, Run};
use super::shortcut;
use crate::Error;
use crate::text::ascii::{Dashes, respell, without_entities};
use crate::text::source::{DECLARED, ROW_END};
use crate::text::words::{
    after, cell_characters, count, has, is_bracket, is_digit, is_letter, is_number, is_prose, offset, pieces,
    words,
};
use tidy::{cells_part, is_comment, without_code, without_label};

#[derive(Clone, PartialEq)]
pub struct Lines {
    pub found: Found,
    run: Run,
    dashes: Dashes,
    in_block_comment: bool,
}

/// A line's number, and its text as the file has it.
#[derive(Clone, Copy)]
struct Place<'a> {
    line: usize,
    written: &'a str,
}

impl Lines {
    pub fn new(dashes: Dashes) -> Self {
        Self { found: Found::default(), run: Run::default(), dashes, in_block_comment: false }
    }

    pub fn flush(&mut self) {
        self.run.flush(&mut self.found);
    }

    pub fn read(&mut self, line: usize, written: &str) {
        if !self.in_block_comment {
            if let Some(puzzle) = shortcut::puzzle(line, written) {
                self.flush();
                return self.found.add(Ok(puzzle));
            } else if let Some(row) = shortcut::row(written) {
                return self.push(Kind::Row, row, Place { line, written: row });
            }
        }
        for part in pieces(written, |byte| byte == ROW_END as u8).chain(written.is_empty().then_some("")) {
            self.read_part(line, &without_entities(part));
        }
    }

    fn read_part(&mut self, line: usize, written: &str) {
        let (place, text) = (Place { line, written }, &*respell(written, self.dashes));
        let trimmed = text.trim_ascii();
        if self.in_block_comment || trimmed.starts_with("/*") {
            let end = trimmed.as_bytes().windows(2).position(|pair| pair == b"*/");
            self.in_block_comment = end.is_none();
            match end.map(|end| &trimmed[end + 2..]) {
                None | Some("") => self.push(Kind::Comment, "", place),
                Some(rest) => self.read_rows(rest, place),
            }
        } else if trimmed.is_empty() && count(text, |byte| byte == b'\t') < 3 {
            self.push(Kind::Gap, "", place);
        } else if is_comment(trimmed) {
            self.push(Kind::Comment, text, place);
        } else if let Some(data) = trimmed.strip_prefix(DECLARED) {
            self.flush();
            self.found.heading.clear();
            self.found.add(links::open_sudoku(line, data));
        } else if trimmed.len() < 12 || !self.read_puzzles(trimmed, place) {
            self.read_rows(text, place);
        }
    }

    fn push(&mut self, kind: Kind, text: &str, Place { line, written }: Place) {
        self.run.push(kind, line, text, written, &mut self.found);
    }

    /// Reads a line that holds whole puzzles or a link, and says whether it was one.
    fn read_puzzles(&mut self, text: &str, Place { line, written }: Place) -> bool {
        let link = links::is_link(text).then(|| links::unescape(text));
        let text = link.as_deref().unwrap_or(text);
        let mut outcomes: Vec<_> = links::unpack(line, text).into_iter().collect();
        if outcomes.is_empty() {
            outcomes = one_line::puzzles(line, text, if link.is_some() { "" } else { written });
        }
        if let Some(link) = link.as_deref().filter(|_| outcomes.is_empty()) {
            outcomes.extend(links::spaced_value(line, link).or_else(|| one_line::damaged(line, link, 40)));
            if outcomes.is_empty() {
                self.found.pass_over(Err(Error::UnreadableLink { line }));
                self.push(Kind::Gap, "", Place { line, written });
                return true;
            }
        }
        if outcomes.is_empty() {
            return false;
        }
        self.flush();
        // Above a line of fields, a heading with separators names the columns.
        if self.found.heading.contains([',', ';', '\t']) && text.contains([',', ';', '\t']) {
            self.found.heading.clear();
        }
        outcomes.into_iter().for_each(|outcome| self.found.add(outcome));
        true
    }

    fn read_rows(&mut self, text: &str, place: Place) {
        let code = without_code(text);
        let row = without_label(&code);
        if has(row, is_bracket) && self.read_array(row, place) {
            return;
        }
        match cells_part(row) {
            Some((part, is_named)) if !is_named || cell_characters(part) > 8 || !part.contains('.') => {
                self.push(if is_named { Kind::Named } else { Kind::Row }, part, place);
            }
            _ => match one_line::damaged(place.line, text, 13) {
                Some(outcome) => {
                    self.flush();
                    self.found.add(outcome);
                }
                None => self.push(Kind::Prose, text, place),
            },
        }
    }

    /// Takes each bracketed list of a line as a row, and says whether there was one.
    fn read_array(&mut self, text: &str, place: Place) -> bool {
        // Brackets may also wrap one cell's candidates, one box of a row, or a year in a title.
        let is_list = |part: &str| {
            let is_short_number =
                part.len() < 9 && is_number(part) && (part.len() == 4 || !part.contains('0'));
            part.len() > 2
                && !is_short_number
                && (cell_characters(part) > 3 || count(part, |byte| byte == b',') > 2)
        };
        let (mut any, mut is_after_words) = (false, false);
        for piece in pieces(text, is_bracket) {
            let has_name = has(piece, |byte| matches!(byte, b'"' | b'=')) || words(piece).any(is_prose);
            let is_function =
                after(text, piece).starts_with('(') && piece.bytes().next_back().is_some_and(is_letter);
            let is_padding =
                text[..offset(text, piece)].ends_with([')', ']', '}']) && cell_characters(piece) == 0;
            if is_function || is_padding || !is_list(piece) {
                is_after_words |= piece.contains('=');
                continue;
            }
            if !any && !has_name && has(piece, is_digit) && after(text, piece).starts_with(['(', '[', '{']) {
                return false;
            }
            // A semicolon ends a row in MATLAB and Julia, and a bar in MiniZinc.
            let row_end: fn(u8) -> bool = match piece.trim_ascii() {
                list if list.starts_with('|') && offset(text, piece) > 0 && list.contains(',') => {
                    |byte| byte == b'|'
                }
                list if list.contains([' ', ',']) => |byte| byte == b';',
                _ => |_| false,
            };
            for part in pieces(piece, row_end).filter(|part| is_list(part)) {
                match cells_part(part) {
                    Some((row, false)) => {
                        if std::mem::take(&mut is_after_words) {
                            self.push(Kind::Prose, "", Place { written: "", ..place });
                        }
                        self.push(
                            Kind::Row,
                            row,
                            Place { written: if any { "" } else { place.written }, ..place },
                        );
                        any = true;
                    }
                    _ => is_after_words = true,
                }
            }
        }
        any
    }
}
