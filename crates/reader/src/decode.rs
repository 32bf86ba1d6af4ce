//! Turns bytes into text: UTF-8, UTF-16 or UTF-32 with or without a byte order mark, or else Windows-1252.

use crate::Error;
use std::borrow::Cow;

/// Enough of a file's start to tell its encoding.
const SAMPLE_BYTES: usize = 4096;

/// Where Windows-1252 differs from Latin-1: the bytes from 0x80 to 0x9f.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The text of a file, without its byte order mark. Fails if the file is not text.
pub fn decode_text(input: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = match input {
        [0xff, 0xfe, 0, 0, rest @ ..] => wide(rest, 4, false).into(),
        [0, 0, 0xfe, 0xff, rest @ ..] => wide(rest, 4, true).into(),
        [0xff, 0xfe, rest @ ..] => wide(rest, 2, false).into(),
        [0xfe, 0xff, rest @ ..] => wide(rest, 2, true).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] => narrow(rest),
        _ => utf16_order(input).map_or_else(|| narrow(input), |big_endian| wide(input, 2, big_endian).into()),
    };
    if is_binary(&text) { Err(Error::BinaryFile) } else { Ok(text) }
}

/// In UTF-16, the high byte of a digit is 0, or 0xff if the digit is full-width. Says whether it comes first.
fn utf16_order(input: &[u8]) -> Option<bool> {
    let sample = &input[..input.len().min(SAMPLE_BYTES)];
    let mut high_bytes = [0, 0];
    for (index, &byte) in sample.iter().enumerate() {
        high_bytes[index % 2] += usize::from(byte == 0 || byte == 0xff);
    }
    let [even, odd] = high_bytes;
    (even.max(odd) > sample.len() / 16 + 4 * even.min(odd)).then_some(even > odd)
}

fn wide(input: &[u8], unit_bytes: usize, big_endian: bool) -> String {
    let mut text = String::new();
    let mut previous = 0;
    for bytes in input.chunks_exact(unit_bytes) {
        let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        let unit = if big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) };
        text.extend(char::from_u32(match (previous, unit) {
            (0xd800..0xdc00, 0xdc00..0xe000) => 0x10000 + ((previous & 0x3ff) << 10 | unit & 0x3ff),
            _ => unit,
        }));
        previous = unit;
    }
    text
}

/// UTF-8, with each byte that is not UTF-8 taken as Windows-1252.
pub fn narrow(input: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(input) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in input.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            text.push(WINDOWS_1252.chars().nth(usize::from(byte & 0x7f)).unwrap_or(byte.into()));
        }
    }
    text.into()
}

/// Text has few control codes: tabs, line ends, a terminal's colours, and padding at its end.
fn is_binary(text: &str) -> bool {
    let bytes = text.trim_end_matches('\0').as_bytes();
    let controls = bytes.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count();
    bytes.contains(&0)
        || controls > 1 + bytes.len() / 100
        || text.starts_with("%PDF-")
        || bytes.is_empty() != text.is_empty()
}
