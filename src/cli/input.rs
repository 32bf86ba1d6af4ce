//! Opens a file or standard input, and reads it whole if it is within the limit.

use super::Failure;
use backstep::sudoku::{MAX_TEXT_BYTES, decode_text};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub struct Input {
    pub name: String,
    /// A pipe has none to ask for.
    pub length: Option<u64>,
    /// What has been read so far.
    pub head: Vec<u8>,
    pub rest: Box<dyn Read + Send>,
}

pub fn unreadable(name: &str, error: &io::Error) -> String {
    format!("cannot read {name}: {error}")
}

pub fn over_the_limit(what: &str) -> String {
    format!("{what} is over the limit of {} MiB", MAX_TEXT_BYTES >> 20)
}

impl Input {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path.as_os_str() == "-" {
            let rest = Box::new(io::stdin());
            return Ok(Self { name: "standard input".into(), length: None, head: Vec::new(), rest });
        }
        let name = path.to_string_lossy().into_owned();
        let fail = |error| Failure::Input(unreadable(&name, &error));
        let metadata = path.metadata().map_err(fail)?;
        if metadata.is_dir() {
            return Err(fail(ErrorKind::IsADirectory.into()));
        }
        let rest = Box::new(File::open(path).map_err(fail)?);
        Ok(Self { name, length: metadata.is_file().then_some(metadata.len()), head: Vec::new(), rest })
    }

    /// Says whether the input goes on beyond so many bytes, for which it reads one more.
    pub fn read_past(&mut self, bytes: usize) -> Result<bool, Failure> {
        let wanted = (bytes + 1).saturating_sub(self.head.len());
        let count = (&mut self.rest).take(wanted as u64).read_to_end(&mut self.head);
        count.map_err(|error| Failure::Input(unreadable(&self.name, &error)))?;
        Ok(self.head.len() > bytes)
    }

    pub fn is_known_to_fit(&self) -> bool {
        self.length.is_some_and(|length| length <= MAX_TEXT_BYTES as u64)
    }

    /// `advice` ends the message for an input that is over the limit.
    pub fn into_text(mut self, advice: &str) -> Result<String, Failure> {
        if self.length.is_some() && !self.is_known_to_fit() || self.read_past(MAX_TEXT_BYTES)? {
            return Err(Failure::Input(format!("{}; {advice}", over_the_limit(&self.name))));
        }
        self.into_head_text()
    }

    /// For an input that has been read to its end. A terminal would wait for a second end if it were asked again.
    pub fn into_head_text(self) -> Result<String, Failure> {
        Ok(decode_text(&self.head)?.into())
    }
}
