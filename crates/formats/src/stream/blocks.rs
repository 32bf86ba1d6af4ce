//! Decodes a file block by block.

use super::Stop;
use crate::text::decode::Decoder;
use std::io::Read;

/// The text of a file, in blocks that may end anywhere in a line.
pub struct Blocks<R> {
    source: R,
    block_bytes: u64,
    decoder: Decoder,
    /// Read, and not yet decoded.
    bytes: Vec<u8>,
    state: State,
}

enum State {
    Reading,
    AtBadBytes,
    Finished,
}

impl<R: Read> Blocks<R> {
    /// `head` is the start of the file, which tells its encoding, and `source` has the rest.
    pub fn new(head: &[u8], source: R, block_bytes: u64) -> Self {
        let (decoder, mark) = Decoder::for_start(head);
        Self { source, block_bytes, decoder, bytes: head[mark..].into(), state: State::Reading }
    }

    fn read(&mut self) -> Result<String, Stop> {
        let count = (&mut self.source).take(self.block_bytes).read_to_end(&mut self.bytes);
        let is_last = count.map_err(Stop::Unreadable)? == 0;
        let block = if is_last { &self.bytes } else { self.decoder.whole_characters(&self.bytes) };
        let mut decoder = self.decoder;
        let Some(text) = decoder.decode(block).map(String::from) else {
            self.state = State::AtBadBytes;
            return Ok(self.text_before_bad_bytes());
        };
        self.bytes = self.bytes[block.len()..].into();
        self.decoder = decoder;
        self.state = if is_last { State::Finished } else { State::Reading };
        Ok(text)
    }

    fn text_before_bad_bytes(&self) -> String {
        let start = |length| { self.decoder }.decode(self.decoder.whole_characters(&self.bytes[..length]));
        let (mut good, mut bad) = (0, self.bytes.len());
        while good + 1 < bad {
            let middle = good.midpoint(bad);
            *(if start(middle).is_some() { &mut good } else { &mut bad }) = middle;
        }
        start(good).unwrap_or_default().into()
    }
}

impl<R: Read> Iterator for Blocks<R> {
    type Item = Result<String, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        match std::mem::replace(&mut self.state, State::Finished) {
            State::Reading => Some(self.read()),
            State::AtBadBytes => Some(Err(Stop::NotText)),
            State::Finished => None,
        }
    }
}
