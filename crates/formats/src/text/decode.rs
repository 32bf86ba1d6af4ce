//! Turns a file's bytes into text. `www/core/decode.ts` does the same with the browser's decoder.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// The text of a file, without its byte order mark. `None` unless it is UTF-8, UTF-16 or Windows-1252.
pub fn decode_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (mut decoder, mark) = Decoder::for_start(bytes);
    decoder.decode(&bytes[mark..])
}

/// Decodes a file's bytes in order, in one block or in many.
#[derive(Clone, Copy)]
pub struct Decoder {
    encoding: &'static Encoding,
    has_mark: bool,
    is_at_start: bool,
    /// Zeros may pad a file's end, and stand nowhere else.
    is_in_padding: bool,
}

impl Decoder {
    /// Also gives the length of the byte order mark.
    pub fn for_start(bytes: &[u8]) -> (Self, usize) {
        let content = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        // In UTF-16 the high byte of an ASCII character is 0. `contains` is the quick way through a file with none.
        let last_zero = content.contains(&0).then(|| content.iter().rposition(|&byte| byte == 0)).flatten();
        let unmarked = match last_zero.filter(|&last| content[..last].contains(&0)) {
            Some(at) if at % 2 == 0 => UTF_16BE,
            Some(_) => UTF_16LE,
            None => UTF_8,
        };
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
        (Self { encoding, has_mark: mark > 0, is_at_start: true, is_in_padding: false }, mark)
    }

    /// The start of these bytes that can be decoded without those that follow.
    pub fn whole_characters<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        let length = if self.encoding.is_ascii_compatible() {
            let last_start = || bytes.iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(bytes.len());
            bytes.iter().rposition(u8::is_ascii).map_or_else(last_start, |last| last + 1)
        } else {
            let (even, high) = (bytes.len() & !1, usize::from(self.encoding == UTF_16LE));
            let ends_in_pair = even > 0 && matches!(bytes[even - 2 + high], 0xd8..0xdc);
            if ends_in_pair { even - 2 } else { even }
        };
        &bytes[..length]
    }

    /// `None` if the block is not text.
    pub fn decode<'a>(&mut self, block: &'a [u8]) -> Option<Cow<'a, str>> {
        if self.encoding == UTF_8 && !self.has_mark && str::from_utf8(block).is_err() {
            self.encoding = WINDOWS_1252;
        }
        let text = self.encoding.decode_without_bom_handling_and_without_replacement(block)?;
        let content = text.trim_end_matches('\0');
        let is_foreign = self.encoding == WINDOWS_1252 && !is_western(&text);
        let is_binary = content.bytes().fold(u8::MAX, u8::min) < 7
            || self.is_in_padding && !content.is_empty()
            || self.is_at_start && (text.starts_with('\0') || text.starts_with("%PDF-"));
        self.is_at_start &= text.is_empty();
        self.is_in_padding |= content.len() < text.len();
        (!is_foreign && !is_binary).then_some(text)
    }
}

/// Any bytes decode as Windows-1252. Those of other scripts give unused codes, or four accented letters in a row.
fn is_western(text: &str) -> bool {
    let is_plain = |c: char| c.is_ascii() || "…–—•·×\u{a0}".contains(c);
    !text.contains(|c| matches!(c, '\u{80}'..='\u{9f}' | '‚'))
        && text.split(is_plain).all(|run| run.chars().count() < 4)
}
