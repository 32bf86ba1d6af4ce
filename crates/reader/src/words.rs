//! Tells the words that may be cells from prose.

/// What people write for an empty cell, apart from `0`.
pub fn is_mark(byte: u8) -> bool {
    matches!(byte, b'.' | b'-' | b'_' | b'*' | b'?' | b'x' | b'X')
}

pub fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}

/// What stands between cells or around them, and is never one.
pub fn is_separator(c: char) -> bool {
    is_bracket(c)
        || matches!(
            c,
            ' ' | '\t' | '\n' | '\r' | ',' | ';' | '|' | '!' | ':' | '/' | '\\' | '&' | '+' | '=' | '~'
        )
        || matches!(c, '"' | '\'' | '`' | '<' | '>')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Where a slice of `text` starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

pub fn count(text: &str, wanted: fn(&u8) -> bool) -> usize {
    text.bytes().filter(wanted).count()
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && count(word, u8::is_ascii_digit) == word.len()
}

/// A programming language's word for nothing.
pub fn is_null(word: &str) -> bool {
    const NULLS: [&str; 8] = ["none", "null", "nil", "nan", "na", "undefined", "nothing", "missing"];
    NULLS.iter().any(|null| word.eq_ignore_ascii_case(null))
}

/// A date of this century. No row is spelled so, because it has both `0` and another blank.
fn is_date(word: &str) -> bool {
    let mut parts = word.split(['.', '-']);
    let (Some(first), Some(middle), Some(last), None) =
        (parts.next(), parts.next(), parts.next(), parts.next())
    else {
        return false;
    };
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    is_number(first) && is_number(middle) && is_number(last) && (is_year(first) || is_year(last))
}

/// Whether a word cannot be cells, even with one slip of the finger.
pub fn is_prose(word: &str) -> bool {
    let (mut upper, mut lower, mut foreign, mut cells) = (0, 0, 0, 0);
    for c in word.chars() {
        match c {
            '0'..='9' | '.' | '-' | '_' | '*' | '?' | 'x' | 'X' => cells += 1,
            'A'..='P' => upper += 1,
            'a'..='p' => lower += 1,
            _ => foreign += 1,
        }
    }
    let letters = upper + lower + foreign;
    match letters {
        0 => is_date(word),
        1 => false,
        _ => !is_null(word) && (foreign > 1 || cells < 3 && (foreign > 0 || upper > 0 && lower > 0)),
    }
}

/// Whether a word is much like a puzzle on one line, whatever its length: digits among many blanks.
pub fn resembles_puzzle(word: &str) -> bool {
    let blanks = count(word, |&byte| byte == b'0' || is_mark(byte));
    let digits = count(word, |byte| matches!(byte, b'1'..=b'9'));
    let others = word.chars().count() - blanks - digits;
    let has_letter_digits = word.len() > 100 && !is_prose(word);
    word.len() > 12
        && blanks * 6 > word.len()
        && (has_letter_digits && others > 0 || digits > 1 && others < 3)
}
