//! Takes from a line what is not cells: comments, code, labels and prose.

use super::words::{is_number, is_prose, is_separator, offset, words};

pub fn is_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b'0'..=b'9', ..] => text.len() < 81,
        [b'#', ..] => !text.starts_with("#sudoku?"),
        [b'%', ..] | [b'/', b'/', ..] => true,
        [b';', rest @ ..] => !rest.contains(&b';') || rest.starts_with(b"; ") && words(text).any(is_prose),
        _ => text.starts_with("sep=") || text.starts_with("\"sep="),
    }
}

/// A rating such as `5.6/5.6/3.2`, which would pass for nine cells.
fn is_rating(text: &str) -> bool {
    let is_decimal =
        |part: &str| matches!(part.as_bytes(), [.., b'0'..=b'9', b'.', b'0'..=b'9']) && part.len() < 5;
    text.contains('/') && text.trim_ascii().split('/').all(is_decimal)
}

/// A line without its trailing comment, and without code that wraps single cells: `Some(5)`, `[1,]`, `\n`.
pub fn without_code(text: &str) -> String {
    let mut out = String::new();
    let has_boxed_cells = matches!(text.trim_ascii().as_bytes(), [b'[', _, b']', .., b'[', _, b']']);
    out.extend(has_boxed_cells.then_some('|'));
    let mut rest = text.trim_start_matches(|c| c == ' ' && has_boxed_cells);
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        match rest.as_bytes() {
            [b'#' | b'%', b' ' | b'a'..=b'z' | b'A'..=b'Z', ..] | [b'/', b'/' | b'*', ..] => break,
            // NumPy saves 5 as 5.000e+00.
            [b'e' | b'E', b'+', b'0', b'0', ..] => length = 4,
            [b'\\', b'n' | b'r', ..] => {
                out.push(' ');
                length = 2;
            }
            [b'\\', b'a'..=b'z', ..] | [b'"', b'.', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..]
                if !rest[2..].bytes().take(5).any(|byte| !byte.is_ascii_alphabetic()) =>
            {
                length = 2 + rest[2..].bytes().take_while(u8::is_ascii_alphabetic).count();
            }
            [b'[', b',', digit @ b'1'..=b'9', b']', ..] | [b'[', digit @ b'1'..=b'9', b',', b']', ..] => {
                out.push(char::from(*digit));
                length = 4;
            }
            [b'[', cell @ (b' ' | b'.' | b'0'..=b'9'), b']', ..] if has_boxed_cells => {
                out.extend([char::from(*cell), '|']);
                length = 3;
            }
            [b'(', b'0'..=b'9', b')', ..] | [b'(', b'1', b'0'..=b'6', b')', ..] => {
                let name = out.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.').len();
                if out[name..].starts_with(|c: char| c.is_ascii_alphabetic()) {
                    out.truncate(name);
                }
                length = if rest.as_bytes()[2] == b')' { 3 } else { 4 };
                out.extend([" ", &rest[1..length - 1], " "]);
            }
            _ => out.push(c),
        }
        rest = &rest[length..];
    }
    out
}

/// A row without a quotation sign and the word before its number: `> `, `Row 1`, `r1`, `1:`.
pub fn without_label(text: &str) -> &str {
    let text = text.trim_start_matches('>');
    let start = text.trim_start_matches([' ', '|', '"']);
    let numbered = ["Row ", "row ", "ROW ", "Row", "row", "R", "r", ""].iter().find_map(|word| {
        start.strip_prefix(word).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    });
    let Some(numbered) = numbered else { return text };
    match numbered.split_once(':') {
        Some((label, row)) if label.len() < 3 && is_number(label) && !row.contains(':') => row,
        _ if numbered.len() < start.len() && text.trim_ascii_start().starts_with('|') => {
            numbered.trim_ascii_end().strip_suffix('|').unwrap_or(numbered)
        }
        _ if numbered.len() < start.len() => numbered,
        _ => text,
    }
}

pub fn cell_characters(text: &str) -> usize {
    text.chars().filter(|&c| !is_separator(c)).count()
}

/// The part of a text that may be cells, and whether a name such as `board =` or `Puzzle:` came before it.
pub fn cells_part(text: &str) -> Option<(&str, bool)> {
    let mut start = 0;
    let mut end = text.len();
    let is_variable =
        |word: &str| !is_number(word) && text[offset(text, word) + word.len()..].starts_with(" = ");
    if let Some(prose) = words(text).find(|word| is_prose(word) || is_variable(word)) {
        end = offset(text, prose);
        if cell_characters(&text[..end]) < 9 {
            start = end + text[end..].rfind([':', '='])? + 1;
            end = text.len();
            if words(&text[start..]).any(is_prose) || cell_characters(&text[start..]) < 4 {
                return None;
            }
        }
    }
    Some((&text[start..end], start > 0)).filter(|(part, _)| !is_rating(part))
}
