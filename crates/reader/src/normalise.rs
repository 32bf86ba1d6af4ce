//! Respells a line in ASCII: full-width forms, typographic marks, box drawing, entities and terminal colours.

/// How many hyphens an en dash and an em dash stand for.
#[derive(Clone, Copy)]
pub struct Dashes(usize, usize);

impl Dashes {
    pub const AS_TYPED: Self = Self(1, 1);
    /// As TeX and Markdown join hyphens, as word processors do, and as the first SmartyPants did.
    pub const JOINED: [Self; 3] = [Self(2, 3), Self(1, 2), Self(3, 2)];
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

/// Replaces `out` with the respelled line.
pub fn normalise(line: &str, dashes: Dashes, out: &mut String) {
    out.clear();
    let mut rest = line.chars();
    while let Some(mut c) = rest.next() {
        if c == '&'
            && let Some((named, length)) = entity(rest.as_str())
        {
            c = named;
            rest = rest.as_str()[length..].chars();
        }
        match c {
            ' '..='~' => out.push(c),
            '…' | '⋯' => out.push_str("..."),
            '‥' => out.push_str(".."),
            '–' => out.push_str(&"---"[..dashes.0]),
            '—' => out.push_str(&"---"[..dashes.1]),
            '\u{1b}' => _ = rest.find(char::is_ascii_alphabetic),
            '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}' => {}
            _ => out.push(ascii(c)),
        }
    }
}

/// A line of text with its full-width and typographic characters in ASCII.
pub fn in_ascii(line: &str) -> String {
    let mut out = String::new();
    normalise(line, Dashes::AS_TYPED, &mut out);
    out
}
