//! Respells a line in ASCII: full-width forms, typographic marks, box drawing, entities and terminal colours.

use std::borrow::Cow;

/// How many hyphens an en dash and an em dash stand for.
#[derive(Clone, Copy, PartialEq)]
pub struct Dashes(usize, usize);

impl Dashes {
    pub const AS_TYPED: Self = Self(1, 1);
    /// Also as TeX and Markdown join hyphens, as word processors do, and as the first SmartyPants did.
    pub const ALL: [Self; 4] = [Self::AS_TYPED, Self(2, 3), Self(1, 2), Self(3, 2)];
}

const ENTITIES: [(&str, char); 11] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("middot", '·'),
    ("bull", '•'),
    ("hellip", '…'),
    ("ndash", '–'),
    ("mdash", '—'),
];

/// The character that the text after an `&` names, and the length of that name.
fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(9).position(|byte| byte == b';')?;
    let name = &text[..end];
    let named = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => char::from_u32(u32::from_str_radix(&name[2..], 16).ok()?)?,
        [b'#', ..] => char::from_u32(name[1..].parse().ok()?)?,
        _ => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((named, end + 1))
}

pub fn without_entities(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| byte == b'&') {
        return text.into();
    }
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('&') {
        let (named, length) = entity(after).unwrap_or(('&', 0));
        out.push_str(before);
        out.push(named);
        rest = &after[length..];
    }
    (out + rest).into()
}

fn ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '·' | '•' | '・' | '･' | '∙' | '⋅' | '․' | '。' | '□' | '■' | '▢' | '◻' | '☐' | '⬜' | '○' | '◯'
        | '〇' => '.',
        '‐' | '‑' | '‒' | '−' | '―' | 'ー' | 'ｰ' => '-',
        '×' | '✕' => 'x',
        '‘' | '’' | '“' | '”' | '„' | '「' | '」' => '"',
        '、' => ',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '∣' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\t' | '\n' | '\r' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub fn respell(line: &str, dashes: Dashes) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return line.into();
    }
    let mut out = String::with_capacity(line.len());
    let mut rest = line.chars();
    while let Some(c) = rest.next() {
        match c {
            ' '..='~' => out.push(c),
            '…' | '⋯' => out.push_str("..."),
            '‥' => out.push_str(".."),
            '–' => out.push_str(&"---"[..dashes.0]),
            '—' => out.push_str(&"---"[..dashes.1]),
            '\u{1b}' => _ = rest.find(char::is_ascii_alphabetic),
            '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            _ => out.push(ascii(c)),
        }
    }
    out.into()
}

/// A text with its entities, and its full-width and typographic characters, in ASCII.
pub fn in_ascii(text: &str) -> String {
    respell(&without_entities(text), Dashes::AS_TYPED).into_owned()
}
