//! Tells a tag of HTML, XML or a forum from text that only starts like one, such as `i<n` or `[5]`.

/// A tag is looked for no further than this.
pub const MAX_TAG_BYTES: usize = 64 << 10;
const FORUM_TAGS: [&str; 12] =
    ["code", "quote", "pre", "tt", "font", "size", "color", "center", "spoiler", "b", "i", "u"];

pub struct Tag<'a> {
    /// In lower case, with the slash of an end tag.
    pub name: String,
    /// From its opening bracket to its closing one.
    pub text: &'a str,
}

impl<'a> Tag<'a> {
    /// The tag that a text starts with.
    pub fn at_start_of(text: &'a str) -> Option<Self> {
        let bytes = text.as_bytes();
        let start = 1 + usize::from(matches!(bytes.get(1)?, b'/' | b'?' | b'!'));
        bytes.get(start).filter(|byte| byte.is_ascii_alphabetic())?;
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        let name_end = start + bytes[start..].iter().take(40).take_while(in_name).count();
        let name = text[1..name_end].to_ascii_lowercase();
        let rest = &bytes[name_end..];
        let length = if bytes[0] == b'[' {
            let is_known = FORUM_TAGS.contains(&name.trim_start_matches('/'));
            rest.first().filter(|next| is_known && matches!(next, b']' | b'=' | b':'))?;
            rest.iter().take(80).take_while(|&&byte| byte != b'\n').position(|&byte| byte == b']')?
        } else if name == "na" || rest.starts_with(b":/") {
            // The blank of pandas, and a link in angle brackets.
            return None;
        } else {
            end_of_attributes(rest)?
        };
        Some(Self { name, text: &text[..=name_end + length] })
    }

    /// Each value, and the text before it, which ends in its name.
    pub fn attributes(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let open = rest.bytes().position(|byte| matches!(byte, b'"' | b'\''))?;
            let key = rest[..open].trim_ascii_end().strip_suffix('=')?.trim_ascii_end();
            let (value, after) = rest[open + 1..].split_once(char::from(rest.as_bytes()[open]))?;
            rest = after;
            Some((key, value))
        })
    }
}

/// Where the `>` is. A `<` ends the search even in quotes, so that no byte is searched twice.
fn end_of_attributes(bytes: &[u8]) -> Option<usize> {
    let mut quote = None;
    for (at, &byte) in bytes.iter().take(MAX_TAG_BYTES).enumerate() {
        match (byte, quote) {
            (b'<', _) => return None,
            (_, Some(open)) => quote = quote.filter(|_| byte != open),
            // Cells start the next line, so this was no tag: `a<b`.
            (b'.' | b'0'..=b'9', None) if at > 0 && matches!(bytes[at - 1], b'\n' | b'\r') => return None,
            (b'>', None) => return Some(at),
            (b'"' | b'\'', None) => quote = Some(byte),
            _ if byte.is_ascii_alphanumeric() || b" \t\r\n=/?:-_.%#".contains(&byte) => {}
            _ => return None,
        }
    }
    None
}
