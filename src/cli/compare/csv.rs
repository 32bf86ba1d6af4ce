//! CSV in which text stays text in a spreadsheet, byte for byte as www/export/csv.ts writes it.

use std::io::{self, Write};

/// How much of a file is held back, to see whether it needs a byte order mark.
const HELD_BYTES: usize = 1 << 20;

/// Quotes do not stop a spreadsheet from running these, in full width too.
fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(|c| "=+-@＝＋－＠".contains(c))
}

/// Such as 007, 1e5, 3/4 and 12:30, which a spreadsheet would rewrite.
fn is_number_or_date(text: &str) -> bool {
    let rest = text.trim_start_matches([' ', '.', '(', '$']);
    rest.starts_with(|c: char| c.is_ascii_digit())
        && rest.chars().all(|c| c.is_ascii_digit() || " .,:/%)eE+-".contains(c))
}

pub fn text_field(text: &str) -> String {
    let guard = if is_formula(text) || is_number_or_date(text) { "'" } else { "" };
    // Some spreadsheets also split at semicolons and tabs.
    if text.contains(['"', ',', ';', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// A file that is written row by row. Without a row it is nothing, not even its heading.
pub struct File<'a> {
    out: &'a mut dyn Write,
    heading: Option<&'static str>,
    held: Option<String>,
}

impl<'a> File<'a> {
    pub fn new(out: &'a mut dyn Write, heading: &'static str) -> Self {
        Self { out, heading: Some(heading), held: Some(String::new()) }
    }

    pub fn add(&mut self, row: &str) -> io::Result<()> {
        let Some(held) = &mut self.held else { return write!(self.out, "{row}\r\n") };
        held.extend(self.heading.take().into_iter().chain([row]).flat_map(|line| [line, "\r\n"]));
        if held.len() > HELD_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let held = self.held.take().unwrap_or_default();
        // Without the byte order mark, Excel reads the file in the system's own encoding.
        write!(self.out, "{}{held}", if held.is_ascii() { "" } else { "\u{feff}" })?;
        self.out.flush()
    }
}
