//! Takes the tags out of XML and HTML, keeping each puzzle on the line where it was.

use std::borrow::Cow;

/// Ends a row without starting a new line of the file.
pub const ROW_END: char = '\u{1e}';
/// Starts a row that the markup declares to be a puzzle, however little it looks like one.
pub const DECLARED: char = '\u{1f}';

/// The shortest attribute that is searched for a puzzle without being declared one.
const LONG_VALUE: usize = 60;

fn keep_attributes(name: &str, tag: &str, out: &mut String) {
    let mut parts = tag.split(['"', '\'']);
    while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
        let key = key.trim_ascii_end().trim_end_matches('=').trim_ascii_end();
        let is_declared = name == "game" && key.ends_with("data");
        if name == "input" && key.ends_with("value") {
            out.push_str(value);
        } else if is_declared || name != "game" && value.len() > LONG_VALUE && !key.ends_with("style") {
            out.push(ROW_END);
            out.extend(is_declared.then_some(DECLARED));
            out.extend(value.chars().filter(|c| !c.is_ascii_control()));
            out.push(ROW_END);
        }
    }
}

/// The text without its tags. A table's row becomes one row of tab-separated cells.
pub fn strip(text: Cow<str>) -> Cow<str> {
    let is_tag = |pair: &[u8]| matches!(pair, b"</" | b"/>" | b"<b" | b"<?");
    if !text.as_bytes().windows(2).any(is_tag) {
        return text;
    }
    let mut out = String::new();
    // Line ends inside a tag or a table's row wait until it is over, so that later lines keep their numbers.
    let (mut line_ends, mut cells_in_row) = (0, None);
    let mut rest = &*text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        if let [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'/' | b'?' | b'!', ..] = rest.as_bytes()
            && !rest.starts_with("<NA>")
        {
            let bytes = rest.as_bytes();
            let is_comment = rest.starts_with("<!--");
            let closes = |&at: &usize| bytes[at] == b'>' && (!is_comment || bytes[..at].ends_with(b"--"));
            // What looked like a tag is text, and so is all that follows.
            let Some(end) = (0..bytes.len()).find(closes) else { break };
            length = end + 1;
            let tag = &rest[1..end];
            line_ends += tag.bytes().filter(|&byte| byte == b'\n').count();
            let name = tag.split_ascii_whitespace().next().unwrap_or("").to_ascii_lowercase();
            match (name.trim_end_matches('/'), &mut cells_in_row) {
                ("td" | "th", Some(cells)) => {
                    out.extend((*cells > 0).then_some('\t'));
                    *cells += 1;
                }
                ("tr" | "/tr" | "/table", _) => {
                    cells_in_row = (name == "tr").then_some(0);
                    out.push(ROW_END);
                }
                ("br" | "/p" | "/div" | "/li" | "/row", None) => out.push(ROW_END),
                _ if is_comment => {}
                (name, _) if name.starts_with("http") => out.push_str(tag),
                ("/b" | "/i" | "/span" | "/strong" | "/em", _) => {}
                (name, None) if name.starts_with('/') => out.push(' '),
                (name, _) => keep_attributes(name, tag, &mut out),
            }
        } else if cells_in_row.is_some() && c.is_ascii_whitespace() {
            line_ends += usize::from(c == '\n');
        } else {
            out.push(c);
        }
        while cells_in_row.is_none() && line_ends > 0 {
            out.push('\n');
            line_ends -= 1;
        }
        rest = &rest[length..];
    }
    out.push_str(rest);
    out.into()
}
