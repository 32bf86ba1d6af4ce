//! Goes through a text line by line, and tells puzzles, rows, comments and prose apart.

use super::cells::Cut;
use super::found::Found;
use super::markup::{DECLARED, ROW_END};
use super::normalise::{Dashes, normalise};
use super::run::Run;
use super::tidy::{cell_characters, cells_part, is_comment, without_code, without_label};
use super::words::{count, is_bracket, is_number, is_prose, offset, words};
use super::{Puzzle, links, one_line};
use crate::Error;

#[derive(Default)]
struct Reader<'a> {
    found: Found,
    run: Run<'a>,
    /// The prose that will be the next puzzle's title.
    heading: &'a str,
    /// An .sdk file's `#D` line stays the heading, whatever other headers follow.
    is_described: bool,
    in_block_comment: bool,
}

pub fn read(text: &str, dashes: Dashes) -> Result<Vec<Result<Puzzle, Error>>, Error> {
    let mut reader = Reader::default();
    let (mut line, mut normal) = (1, String::new());
    for written in text.split(['\n', '\r', ROW_END, '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']) {
        let after = &text.as_bytes()[offset(text, written) + written.len()..];
        let is_half_of_crlf =
            written.is_empty() && text[..offset(text, written)].ends_with('\r') && after.starts_with(b"\n");
        if !is_half_of_crlf {
            if let Some(clues) = one_line::plain(written).filter(|_| !reader.in_block_comment) {
                reader.run.finish(&mut reader.found);
                let heading = reader.take_heading();
                reader.found.add(line, heading, Ok(clues));
            } else {
                normalise(written, dashes, &mut normal);
                reader.read_line(line, &normal, written);
            }
            line += usize::from(!after.starts_with(&[ROW_END as u8]));
        }
    }
    reader.run.finish(&mut reader.found);
    reader.found.finish()
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: usize, text: &str, written: &'a str) {
        let trimmed = text.trim_matches(' ');
        if self.in_block_comment || trimmed.starts_with("/*") {
            self.in_block_comment = !trimmed.as_bytes().windows(2).any(|pair| pair == b"*/");
            if self.in_block_comment || trimmed.ends_with("*/") {
                return self.read_prose(written);
            }
            let after = trimmed.split_once('*').and_then(|(_, rest)| rest.split_once('/'));
            return self.read_rows(line, after.map_or("", |(_, rest)| rest), written);
        }
        if trimmed.is_empty() {
            self.run.gap();
        } else if is_comment(trimmed.trim_ascii_start()) {
            self.read_prose(written);
        } else if let Some(declared) = trimmed.strip_prefix(DECLARED) {
            self.run.finish(&mut self.found);
            self.found.add(line, "", Cut::Characters.row(line, declared).clues());
        } else if trimmed.len() < 12 || !self.read_puzzles(line, trimmed, written) {
            self.read_rows(line, text, written);
        }
    }

    fn read_prose(&mut self, written: &'a str) {
        self.run.gap();
        let description =
            written.strip_prefix("#D").filter(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase()));
        if !self.is_described
            && (count(written, u8::is_ascii_alphanumeric) > 0 || !written.is_ascii())
            && !written.starts_with("```")
        {
            self.heading = description.unwrap_or(written);
            self.is_described = description.is_some();
        }
    }

    fn take_heading(&mut self) -> &'a str {
        self.is_described = false;
        std::mem::take(&mut self.heading)
    }

    /// Reads a line that holds whole puzzles or a link, and says whether it was one.
    fn read_puzzles(&mut self, line: usize, text: &str, written: &'a str) -> bool {
        let link = links::is_link(text).then(|| links::unescape(text));
        let text = link.as_deref().unwrap_or(text);
        let mut here = Found::default();
        if let Some(clues) = links::unpack(line, text) {
            here.add(line, self.heading, clues);
        } else if !one_line::read(
            line,
            text,
            if link.is_some() { "" } else { written },
            self.heading,
            &mut here,
        ) {
            let Some(link) = &link else { return false };
            if let Some(clues) = links::spaced_value(line, link) {
                here.add(line, self.heading, clues);
            } else if !one_line::report_damage(line, link, 40, &mut here) {
                self.found.doubt(Error::UnreadableLink { line });
                self.run.gap();
                return true;
            }
        }
        self.run.finish(&mut self.found);
        self.found.append(here);
        self.take_heading();
        true
    }

    fn read_rows(&mut self, line: usize, text: &str, written: &'a str) {
        let code = without_code(text);
        let row = without_label(&code);
        if row.contains(is_bracket) && self.read_array(line, row) {
            return;
        }
        match cells_part(row) {
            Some((part, is_named)) if !is_named || cell_characters(part) > 8 || !part.contains('.') => {
                let heading = self.take_heading();
                self.run.push(line, part, heading, written, is_named);
            }
            _ => {
                let mut here = Found::default();
                if one_line::report_damage(line, text, 13, &mut here) {
                    self.run.finish(&mut self.found);
                    self.found.append(here);
                } else {
                    self.read_prose(written);
                }
            }
        }
    }

    /// Takes each bracketed list of a line as a row, and says whether there was one.
    fn read_array(&mut self, line: usize, text: &str) -> bool {
        let is_list = |part: &str| cell_characters(part) > 3 || count(part, |&byte| byte == b',') > 2;
        // Brackets may also wrap one cell's candidates, or one box of a row.
        let is_in_row = |part: &str| part.len() < 9 && is_number(part) && !part.contains('0');
        let mut any = false;
        for piece in text.split(is_bracket).filter(|piece| is_list(piece) && !is_in_row(piece)) {
            if text
                .as_bytes()
                .get(offset(text, piece) + piece.len())
                .is_some_and(|next| b"([{".contains(next))
                && !words(piece).any(is_prose)
                && piece.contains(|c: char| c.is_ascii_digit())
                && !piece.contains(['"', '='])
                && !any
            {
                return false;
            }
            // In MATLAB and Julia, a semicolon ends a row.
            let has_rows = piece.trim_ascii().contains([' ', ',']);
            for part in piece.split(|c| c == ';' && has_rows).filter(|part| is_list(part)) {
                match cells_part(part) {
                    Some((row, false)) => {
                        let heading = self.take_heading();
                        self.run.push(line, row, heading, "", false);
                        any = true;
                    }
                    _ if any => self.run.gap(),
                    _ => {}
                }
            }
        }
        any
    }
}
