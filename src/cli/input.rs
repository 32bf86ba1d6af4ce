//! Fetches a file or standard input, and never more of it than the reader needs.

use super::Failure;
use backstep::sudoku::{MAX_TEXT_BYTES, check_size};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let is_stdin = path.as_os_str() == "-";
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    let unreadable = |error: io::Error| Failure::Input(format!("cannot read {name}: {error}"));
    let source: Box<dyn Read> = if is_stdin {
        Box::new(io::stdin())
    } else {
        let metadata = path.metadata().map_err(unreadable)?;
        if metadata.is_dir() {
            return Err(unreadable(ErrorKind::IsADirectory.into()));
        }
        check_size(metadata.len().try_into().unwrap_or(usize::MAX))?;
        Box::new(File::open(path).map_err(unreadable)?)
    };
    // A pipe has no length to ask for, so one byte past the limit is the proof that it holds too much.
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len())?;
    Ok(bytes)
}
