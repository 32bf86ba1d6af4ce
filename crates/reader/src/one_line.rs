//! Finds puzzles that are written as one word, among solutions, ids, ratings and comments.

use super::cells::Cut;
use super::found::Found;
use super::words::{count, is_mark, is_prose, is_separator, resembles_puzzle};
use crate::{Clues, Shape};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == '#' || is_separator(c)).filter(|word| !word.is_empty())
}

/// The commonest line, 81 digits and dots, for which the general rules would take longer than the solver.
pub fn plain(line: &str) -> Option<Clues> {
    let line: &[u8; 81] = line.as_bytes().try_into().ok()?;
    let digits = line.iter().map(|&byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
    Clues::new(digits.collect()).filter(|_| *line != [b'.'; 81])
}

fn has_blank(word: &str) -> bool {
    word.bytes().any(|byte| byte == b'0' || is_mark(byte))
}

/// Whether a word is a puzzle or a solution, and not a rule, an id or one row of a 16×16 grid.
fn is_puzzle(word: &str, is_alone: bool) -> bool {
    let Some(geometry) = Shape::of_cell_count(word.len()) else { return false };
    if !word.contains(|c: char| c.is_ascii_alphanumeric()) {
        return !is_alone && word.len() > 36 && count(word, |&byte| byte == b'.') == word.len();
    }
    match geometry.size {
        4 if is_alone => false,
        4 | 6 => Cut::Characters.row(0, word).clues().is_ok(),
        9 => count(word, u8::is_ascii_digit) > 40 || resembles_puzzle(word) || !is_prose(word),
        _ => !is_prose(word),
    }
}

/// The first field of a line that says something in words, without the puzzle or an id beside it.
fn label(line: &str) -> String {
    let mut fields = line.split(['\t', ',', ';', '|']);
    let mut label = String::new();
    while let (true, Some(field)) = (label.is_empty(), fields.next()) {
        let (key, value) =
            field.split_once('"').and_then(|(_, rest)| rest.split_once('"')).unwrap_or(("", ""));
        let is_keyed = value.trim_ascii_start().starts_with(':');
        if is_keyed && !matches!(key, "title" | "name") {
            continue;
        }
        for word in (if is_keyed { value } else { field }).split_ascii_whitespace() {
            if word.len() < 12
                || count(word, |&byte| byte.is_ascii_digit() || is_mark(byte)) * 3 < word.len()
                    && is_prose(word)
            {
                label.push_str(word.trim_end_matches('}'));
                label.push(' ');
            }
        }
        if !label.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
            label.clear();
        }
    }
    label
}

/// Adds the puzzles of a line, and says whether it had any. `written` is the line as the file has it.
pub fn read(line: usize, text: &str, written: &str, heading: &str, found: &mut Found) -> bool {
    let is_alone = words(text).filter(|word| word.len() > 1).nth(1).is_none();
    let lengths = words(text).filter(|word| is_puzzle(word, is_alone)).map(str::len);
    let Some(length) = lengths.max() else { return false };
    let is_damaged = |word: &str| {
        word.len() * 3 > length
            && word.len() != length
            && resembles_puzzle(word)
            && (word.len() > 36 || length < 81)
            || word.len() == length && resembles_puzzle(word)
    };
    let is_wanted = |word: &&str| word.len() == length && is_puzzle(word, is_alone) || is_damaged(word);
    let has_open_puzzle = words(text).filter(is_wanted).any(has_blank);
    let is_single = words(text).filter(is_wanted).nth(2).is_none();
    let label = if is_single && !is_alone { label(written) } else { String::new() };
    // A heading with separators names the columns of a table.
    let heading = if heading.contains([',', ';', '\t']) && !is_alone { "" } else { heading };
    for word in words(text).filter(is_wanted) {
        if !has_open_puzzle || has_blank(word) {
            found.add(
                line,
                if label.is_empty() { heading } else { &label },
                Cut::Characters.row(line, word).clues(),
            );
        }
    }
    true
}

/// Reports a word that was meant as a puzzle, on a line that is otherwise prose. Says whether there was one.
pub fn report_damage(line: usize, text: &str, shortest: usize, found: &mut Found) -> bool {
    let word = words(text).find(|word| word.len() >= shortest && resembles_puzzle(word));
    word.map(|word| found.add(line, "", Cut::Characters.row(line, word).clues())).is_some()
}
