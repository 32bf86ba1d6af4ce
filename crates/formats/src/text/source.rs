//! Hands out a text line by line, without its tags, and in pieces where a line is very long.

use super::markup::{MAX_TAG_BYTES, Tag};

/// Parts a line that markup has made several of.
pub const ROW_END: char = '\u{1e}';
/// Starts a part that the markup declares to be a puzzle, however little it looks like one.
pub const DECLARED: char = '\u{1f}';

/// From this length a piece ends at a closing bracket, from twice this at any separator, and at thrice it ends.
const PIECE_BYTES: usize = 4 << 10;
/// No piece depends on text this far from its start: a table's row has 8 pieces' length, and may end with two tags,
/// after which one more piece is looked at.
pub const REACH: usize = 10 * PIECE_BYTES + 2 * MAX_TAG_BYTES;
/// The shortest attribute that is searched for a puzzle without being declared one.
const LONG_VALUE: usize = 60;

#[derive(Clone, Default, PartialEq)]
pub struct Source {
    /// How many bytes of the text have been handed out.
    pub at: usize,
    pub line_ends: usize,
    in_comment: bool,
    in_table: bool,
    /// While a table's row is open: how many cells it has, and whether all are headers.
    row: Option<(usize, bool)>,
}

/// The length of the line end that these bytes start with, or 0.
fn line_end(bytes: &[u8]) -> usize {
    match bytes {
        [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => 2,
        [b'\n'..=b'\r', ..] => 1,
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => 3,
        _ => 0,
    }
}

/// The length of the first line with its end, if it has one.
pub fn line_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += bytes[at..].iter().position(|byte| matches!(byte, b'\n'..=b'\r' | 0xc2 | 0xe2))?;
        match line_end(&bytes[at..]) {
            0 => at += 1,
            length => return Some(at + length),
        }
    }
}

/// How many bytes at the start need no look. Never ends inside a character.
fn plain_length(text: &str, most: usize) -> usize {
    let (bytes, mut length) = (text.as_bytes(), 0);
    let most = most.min(bytes.len());
    while length < most && !matches!(bytes[length], b'\n'..=b'\r' | b'<' | b'[' | 0xc2 | 0xe2) {
        length += 1;
    }
    while !text.is_char_boundary(length) {
        length -= 1;
    }
    length
}

impl Source {
    /// Puts the next piece in `out`, and gives its line. `None` if there was only markup, which is no empty line.
    pub fn next_piece(&mut self, text: &str, out: &mut String) -> Option<usize> {
        out.clear();
        let (start, line) = (self.at, self.line_ends + 1);
        let mut has_markup = self.in_table || self.in_comment;
        while self.at < text.len() {
            let length = self.at - start;
            if self.row.is_none() && !self.in_comment {
                let plain = plain_length(&text[self.at..], PIECE_BYTES.saturating_sub(length));
                out.push_str(&text[self.at..][..plain]);
                self.at += plain;
            }
            let rest = &text[self.at..];
            let end = line_end(rest.as_bytes());
            if end > 0 {
                (self.at, self.line_ends) = (self.at + end, self.line_ends + 1);
                if self.row.is_none() {
                    break;
                }
            } else if self.skip_markup(rest, out) {
                has_markup = true;
            } else if let Some(c) = rest.chars().next() {
                self.at += c.len_utf8();
                // In a cell, only the space between two words is kept.
                if self.row.is_none() || !c.is_ascii_whitespace() {
                    out.push(c);
                } else if out.ends_with(|last: char| !last.is_ascii_digit() && !last.is_ascii_whitespace()) {
                    out.push(' ');
                }
                // Each record of a JSON list gets a line, and so its title.
                let enders = ["", "]}", "]}, ;\t|"][(length / PIECE_BYTES).min(2)];
                if self.row.is_none() && (enders.contains(c) || rest.starts_with("},{\"")) {
                    break;
                }
            }
            if length >= PIECE_BYTES * if self.row.is_some() { 8 } else { 3 } {
                self.row = None;
                break;
            }
            if self.row.is_none() && out.ends_with(ROW_END) {
                break;
            }
        }
        (!has_markup || !out.bytes().all(|byte| matches!(byte, b' ' | b'\x1e'))).then_some(line)
    }

    /// Passes over a tag or a bit of a comment, and says whether the text starts with one.
    fn skip_markup(&mut self, rest: &str, out: &mut String) -> bool {
        if self.in_comment || rest.starts_with("<!--") {
            self.in_comment = !rest.starts_with("-->");
            self.at += if self.in_comment { rest.chars().next().map_or(0, char::len_utf8) } else { 3 };
            return true;
        }
        let starts_tag = matches!(rest.as_bytes(), [b'<' | b'[', ..]);
        let Some(tag) = starts_tag.then(|| Tag::at_start_of(rest)).flatten() else { return false };
        self.at += tag.text.len();
        self.line_ends += tag.text.bytes().filter(|&byte| byte == b'\n').count();
        // The indentation of a tag is not that of a row.
        if self.row.is_none() && out.trim_ascii().is_empty() {
            out.clear();
        }
        match (tag.name.as_str(), &mut self.row) {
            ("td" | "th", Some((cells, is_header))) => {
                out.extend((*cells > 0).then_some('\t'));
                (*cells, *is_header) = (*cells + 1, *is_header && tag.name == "th");
            }
            ("tr" | "/tr" | "/table", row) => {
                let is_header = matches!(row, Some((1.., true)));
                out.push_str(if is_header { "\u{1e}=\u{1e}" } else { "\u{1e}" });
                self.in_table = tag.name != "/table";
                // Only a comment sign, which parts this table from the next.
                out.push_str(if self.in_table { "" } else { "%\u{1e}" });
                self.row = (tag.name == "tr").then_some((0, true));
            }
            ("br" | "/p" | "/div" | "/li" | "/row", None) => out.push(ROW_END),
            ("/b" | "/i" | "/u" | "/span" | "/font" | "/color" | "/strong" | "/em", _) => {}
            (name, None) if name.starts_with('/') => out.push(' '),
            (_, None) if is_mentioned(&tag, out, &rest.as_bytes()[tag.text.len()..]) => {
                out.push_str(tag.text)
            }
            _ => keep_attributes(&tag, out),
        }
        true
    }
}

/// Whether a bare tag is a word of a title, as in `The <b> tag`: it follows text, clings to none, and is not closed.
fn is_mentioned(tag: &Tag, before: &str, after: &[u8]) -> bool {
    let next_tag = after.iter().take(PIECE_BYTES).position(|&byte| byte == b'<');
    tag.text.len() == tag.name.len() + 2
        && before.as_bytes().last() == Some(&b' ')
        && matches!(after, [..=b',' | b':', ..] | [])
        && next_tag.is_none_or(|at| after.get(at + 1) != Some(&b'/'))
}

fn keep_attributes(tag: &Tag, out: &mut String) {
    let is_game = tag.name == "game";
    for (key, value) in tag.attributes() {
        let is_declared = is_game && key.ends_with("data");
        if tag.name == "input" && key.ends_with("value") {
            out.push_str(value);
        } else if is_declared || !is_game && value.len() > LONG_VALUE && !key.ends_with("style") {
            out.push(ROW_END);
            out.extend(is_declared.then_some(DECLARED));
            out.extend(value.chars().filter(|c| !c.is_ascii_control()));
            out.push(ROW_END);
        }
    }
}
