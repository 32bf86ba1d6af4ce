//! Small helpers for writing to a terminal or a pipe.

use super::progress;
use serde::Serialize;
use std::io::{self, Write};

/// Someone else's text, without the characters that would move the cursor, recolour or reorder a terminal.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(harmless).collect()
}

pub fn complain(message: &str) {
    let line = format!("error: {}\n", printable(message));
    // If standard error is closed too, the exit code is all that is left to say it with.
    let _ = progress::aside(|| io::stderr().write_all(line.as_bytes()));
}

pub fn json_line(out: &mut dyn Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// Ends the process when the reader of standard output leaves. A failed write would tell the same, but a search
/// can run for hours between two writes.
#[cfg(unix)]
pub fn exit_when_unread() {
    use rustix::event::{PollFd, PollFlags, poll};
    std::thread::spawn(|| {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        let has_news = rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok();
        if has_news && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
            progress::clear();
            std::process::exit(0);
        }
    });
}

#[cfg(not(unix))]
pub fn exit_when_unread() {}
