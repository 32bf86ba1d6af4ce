//! Reads a board that is drawn square by square: in rows, as an array, or as a list of strings.

use super::Queens;
use crate::Error;
use crate::side_of;
use crate::text::words::{
    after, contains, has, is_bracket, is_null, is_number, is_separator, number, pieces,
};

/// What may stand for a queen. Where a drawing has two of them and no blank, the rarer does.
const QUEENS: &[u8] = b"Q1@OX*#";
/// What is never a queen. A space is an empty field.
const BLANKS: &[u8] = b" .0_-+";

/// Its line, and a word for each square or group of squares.
type Row<'a> = (usize, Vec<&'a str>);

fn is_squares(word: &str) -> bool {
    word.bytes().all(|byte| QUEENS.contains(&byte.to_ascii_uppercase()) || BLANKS.contains(&byte))
}

/// A label's place in its series.
fn rank(word: &str) -> Option<i32> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((letter & 31).into()),
        _ => number(word.trim_end_matches('.')).map(|number| number as i32),
    }
}

fn counts(words: &[&str]) -> bool {
    let by = |step| {
        words.windows(2).all(|pair| rank(pair[0]).is_some_and(|before| Some(before + step) == rank(pair[1])))
    };
    words.first().is_some_and(|word| rank(word).is_some()) && (by(1) || by(-1))
}

/// A word as the squares that it stands for.
fn plain(word: &str) -> &str {
    match word {
        "" => " ",
        "False" | "false" | "FALSE" | "0." | "0.0" => "0",
        "True" | "true" | "TRUE" | "1." | "1.0" => "1",
        _ if is_null(word) => "0",
        _ => word,
    }
}

/// The words of a row. Between bars, commas or tabs a square may be empty.
fn cut(row: &str) -> Vec<&str> {
    let is_wrapping = |c| matches!(c, ' ' | '"' | '\'');
    let separator = ['|', ',', ';', '\t'].into_iter().find(|&separator| row.contains(separator));
    if let Some(separator) = separator {
        let mut fields: Vec<&str> =
            row.split(separator).map(|field| field.trim_matches(is_wrapping)).collect();
        if separator == '|' {
            // What stands outside a frame is a label or nothing.
            fields.pop_if(|last| last.is_empty());
            fields.drain(..usize::from(fields.first() == Some(&"")));
        }
        let has_other_blank = has(row, |byte| matches!(byte, b'.' | b'_' | b'-')) || fields.contains(&"0");
        if fields.contains(&"") && !has_other_blank && fields.iter().all(|field| field.len() < 3) {
            return fields.into_iter().map(plain).collect();
        }
    }
    pieces(row, |byte| is_separator(byte) && byte != b'+')
        .map(|word| if word == "1." { word } else { plain(word) })
        .collect()
}

/// The rows of a line: itself, or its bracketed lists, or its strings.
fn rows_of(line: &str) -> Vec<Vec<&str>> {
    let has_boxed_squares = matches!(
        line.trim_ascii().as_bytes(),
        [.., b'[', _, b']', b'[', _, b']'] | [.., b'[', _, b']', b' ', b'[', _, b']']
    );
    if has_boxed_squares {
        return vec![line.split('[').skip(1).map(|square| square.get(..1).unwrap_or("?")).collect()];
    }
    let is_list = has(line, is_bracket);
    let row_end: fn(u8) -> bool =
        if is_list { |byte| is_bracket(byte) || matches!(byte, b';' | b'/') } else { |byte| byte == b'/' };
    let mut rows = Vec::new();
    let is_name = |part: &&str| is_list && part.trim_ascii_end().ends_with(['=', ':']);
    for part in pieces(line, row_end)
        .filter(|part| !is_name(part))
        .filter(|part| !is_list || has(part, |byte| !is_separator(byte) || byte == b'"' || byte == b'\''))
    {
        let words = cut(part);
        let are_strings = words.len() > 1 && words.iter().all(|word| word.len() > 2 && is_squares(word));
        if are_strings
            && (words.len().abs_diff(words[0].len()) < 2 && !part.contains('|') || part.contains(['"', '\'']))
        {
            rows.extend(words.into_iter().map(|word| vec![word]));
        } else if words.len() != 2 || !after(line, part).starts_with(')') {
            // Two numbers in parentheses are a square.
            rows.push(words);
        }
    }
    rows
}

/// The rows of each drawing in a text, still with their labels.
fn drawings(text: &str) -> Vec<Vec<Row<'_>>> {
    let mut all: Vec<Vec<Row>> = vec![Vec::new()];
    for (index, line) in text.split_terminator(if text.contains('\n') { '\n' } else { '\r' }).enumerate() {
        let line = line.trim_matches(['\r', ' ']);
        let is_rule = !has(line, |byte| !b"+-=_|: ".contains(&byte))
            && (line.contains('=')
                || line.contains('+') && contains(line, b"--")
                || contains(line, b"|--")
                || line.starts_with("++"));
        for words in if line.is_empty() {
            vec![Vec::new()]
        } else if is_rule {
            Vec::new()
        } else {
            rows_of(line)
        } {
            let is_header = words.len() > 2 && counts(&words);
            let is_label = |at: usize| (at == 0 || at + 1 == words.len()) && rank(words[at]).is_some();
            let is_row = words.iter().any(|word| is_squares(word))
                && (0..words.len()).all(|at| is_squares(words[at]) || is_label(at));
            match all.last_mut() {
                Some(rows) if is_row && !is_header => rows.push((index + 1, words)),
                // An empty line may part the rows of one board.
                Some(rows) if rows.is_empty() || words.is_empty() && rows.len() < rows[0].1.len() => {}
                _ => all.push(Vec::new()),
            }
        }
    }
    all
}

/// Each row's line and symbols, without labels and rules.
fn symbols(mut rows: Vec<Row>) -> Vec<(usize, Vec<u8>)> {
    let has_marks = rows.iter().flat_map(|row| &row.1).any(|word| !is_number(word));
    // Above a board of one or two columns, the labels are all 0 and 1.
    if has_marks
        && rows.len() < 4
        && counts(&rows[0].1)
        && is_number(rows[0].1[0])
        && rows.len() > rows[0].1.len()
    {
        rows.remove(0);
    }
    let is_dashes = |row: &Row| row.1.iter().all(|word| !has(word, |byte| byte != b'-'));
    if !rows.iter().any(|row| !is_dashes(row) && row.1.iter().any(|word| word.contains('-')))
        && !rows.iter().all(is_dashes)
    {
        rows.retain(|row| !is_dashes(row));
    }
    for is_first in [true, false] {
        let edge = |row: &Row| if is_first { 0 } else { row.1.len().saturating_sub(1) };
        let labels: Vec<&str> =
            rows.iter().filter(|row| row.1.len() > 1).map(|row| row.1[edge(row)]).collect();
        if labels.len() == rows.len()
            && counts(&labels)
            && (rows.len() > 2 || has_marks && is_number(labels[0]))
        {
            rows.iter_mut().for_each(|row| _ = row.1.remove(edge(row)));
        }
    }
    let spell = |words: Vec<&str>| {
        words.into_iter().flat_map(|word| plain(word).bytes()).map(|byte| byte.to_ascii_uppercase()).collect()
    };
    rows.into_iter().map(|(line, words)| (line, spell(words))).collect()
}

/// Each row's line and its queens, if the symbols are those of a board.
fn queens(mut rows: Vec<(usize, Vec<u8>)>) -> Option<Vec<(usize, Vec<bool>)>> {
    let uses = |symbol: &u8| rows.iter().flat_map(|row| &row.1).filter(|used| *used == symbol).count();
    let used: Vec<u8> = QUEENS.iter().copied().filter(|symbol| uses(symbol) > 0).collect();
    let is_known =
        rows.iter().flat_map(|row| &row.1).all(|symbol| QUEENS.contains(symbol) || BLANKS.contains(symbol));
    let queen = match (&used[..], BLANKS.iter().any(|blank| uses(blank) > 0)) {
        // Beside a `Q`, other marks are dark or attacked squares.
        ([b'Q', ..], _) if !used.contains(&b'1') => Some(b'Q'),
        ([] | [_], true) => used.first().copied(),
        (&[one, other], false) if uses(&one) != uses(&other) => {
            Some(if uses(&one) < uses(&other) { one } else { other })
        }
        _ => return None,
    };
    if let [(line, all)] = &rows[..]
        && all.len() >= 16
        && side_of(all.len()).pow(2) == all.len()
    {
        rows = all.chunks(side_of(all.len())).map(|row| (*line, row.to_vec())).collect();
    }
    // Two short lists of numbers are pairs.
    let is_drawing = match &rows[..] {
        [(_, only)] => matches!(only[..], [b'Q' | b'.']),
        [(_, first), _] => first.len() > 1 && (queen == Some(b'Q') || first.contains(&b'.')),
        _ => rows.iter().any(|row| row.1.len() > 1),
    };
    let mark =
        |(line, row): (usize, Vec<u8>)| (line, row.into_iter().map(|symbol| Some(symbol) == queen).collect());
    (is_known && is_drawing).then(|| rows.into_iter().map(mark).collect())
}

/// The board of rows that are as many as they are wide.
pub fn square(rows: &[(usize, Vec<bool>)]) -> Result<Queens, Error> {
    let agreeing =
        |width: &usize| (rows.iter().filter(|row| row.1.len() == *width).count(), *width == rows.len());
    let size = rows.iter().take(8).map(|row| row.1.len()).max_by_key(agreeing).ok_or(Error::NoPuzzle)?;
    if let Some((line, row)) = rows.iter().find(|row| row.1.len() != size) {
        return Err(Error::RowLength { line: *line, count: row.len(), expected: size });
    }
    match rows.len() {
        count if count == size => {
            let squares = (0..size * size).map(|at| (at / size, at % size));
            Ok(Queens::Board { size, queens: squares.filter(|&(row, column)| rows[row].1[column]).collect() })
        }
        count if count > size && count.is_multiple_of(size) => {
            Err(Error::SeveralPuzzles { count: count / size })
        }
        count => Err(Error::RowCount { line: rows[0].0, count, expected: size }),
    }
}

/// `None` if the text has no drawing. Full boards that complete the first are its solutions, and are left out.
pub fn board(text: &str) -> Option<Result<Queens, Error>> {
    let drawn =
        drawings(text).into_iter().filter(|rows| !rows.is_empty()).filter_map(|rows| queens(symbols(rows)));
    let mut boards = drawn.map(|rows| square(&rows));
    let first = boards.next()?;
    let Ok(Queens::Board { size, queens: given }) = &first else { return Some(first) };
    let completes = |board: &Result<Queens, Error>| matches!(board, Ok(Queens::Board { queens, .. }) if queens.len() == *size && given.iter().all(|queen| queens.contains(queen)));
    match boards.filter(|board| !completes(board)).count() {
        0 => Some(first),
        others => Some(Err(Error::SeveralPuzzles { count: others + 1 })),
    }
}
