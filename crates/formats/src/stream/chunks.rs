//! Cuts a text into chunks of whole lines, each with enough of the text around it to be read alone.

use super::Stop;
use crate::text::source::{REACH, line_length};
use crate::{MAX_TEXT_BYTES, Scanner};
use std::ops::Range;

/// How many of the lines before it a chunk has.
const LEAD_LINES: usize = 16;

pub struct Chunk {
    /// A few lines that lead up to it, its own, and as much after them as a scanner may look at.
    pub(super) text: String,
    pub(super) own: Range<usize>,
    /// Has read nothing, and stands at the start of `text`.
    pub(super) scanner: Scanner,
    pub(super) next_line: usize,
    /// For the last chunk: how the text ends.
    pub(super) ending: Option<Result<(), Stop>>,
}

pub struct Chunks<B> {
    blocks: B,
    chunk_bytes: usize,
    text: String,
    /// The part of `text` that leads up to the next chunk.
    lead: Range<usize>,
    lines_before_lead: usize,
    /// As it is at the start of the text, which settles what long dashes mean.
    scanner: Option<Scanner>,
    /// Known once the blocks have run out.
    ending: Option<Result<(), Stop>>,
    is_finished: bool,
}

impl<B: Iterator<Item = Result<String, Stop>>> Chunks<B> {
    /// A chunk ends with the line that brings it to `chunk_bytes`.
    pub fn new(blocks: B, chunk_bytes: usize) -> Self {
        Self {
            blocks,
            chunk_bytes,
            text: String::new(),
            lead: 0..0,
            lines_before_lead: 0,
            scanner: None,
            ending: None,
            is_finished: false,
        }
    }

    fn fill(&mut self, length: usize) {
        while self.text.len() < length && self.ending.is_none() {
            match self.blocks.next() {
                Some(Ok(block)) if self.text.is_empty() => self.text = block,
                Some(Ok(block)) => self.text += &block,
                Some(Err(stop)) => self.ending = Some(Err(stop)),
                None => self.ending = Some(Ok(())),
            }
        }
    }

    /// Where the line after this one starts. `None` for the last, which has no line end or is too long.
    fn next_start(&mut self, start: usize) -> Option<usize> {
        let mut searched = start;
        loop {
            let end = line_length(&self.text.as_bytes()[searched..]).map(|length| searched + length);
            if end.unwrap_or(self.text.len()) - start > MAX_TEXT_BYTES {
                self.ending = Some(Err(Stop::LongLine));
                return None;
            }
            // A CR at the end of what is known may be half of a line end.
            if self.ending.is_some() || end.is_some_and(|end| end < self.text.len()) {
                return end;
            }
            searched = self.text.len().saturating_sub(3).max(start);
            self.fill(self.text.len() + 1);
        }
    }
}

impl<B: Iterator<Item = Result<String, Stop>>> Iterator for Chunks<B> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        if self.is_finished {
            return None;
        }
        if self.lead.start > self.text.len() / 2 {
            self.text.drain(..self.lead.start);
            self.lead = 0..self.lead.len();
        }
        let (first, mut end, mut starts) = (self.lead.start, self.lead.start, Vec::new());
        while end < self.lead.end + self.chunk_bytes && !self.is_finished {
            match self.next_start(end) {
                Some(next) => starts.push(std::mem::replace(&mut end, next)),
                None => self.is_finished = true,
            }
        }
        self.fill(end + REACH);
        let ending = self.ending.take_if(|_| self.is_finished);
        match ending {
            Some(Ok(())) => end = self.text.len(),
            // Half a line could pass for a damaged puzzle.
            Some(Err(_)) => self.text.truncate(end),
            None => {}
        }
        let seen = (end + REACH..self.text.len()).find(|&at| self.text.is_char_boundary(at));
        let text = String::from(&self.text[first..seen.unwrap_or(self.text.len())]);
        let scanner = self.scanner.get_or_insert_with(|| Scanner::new(&text)).clone();
        let chunk = Chunk {
            text,
            own: self.lead.len()..end - first,
            scanner: scanner.after_lines(self.lines_before_lead),
            next_line: self.lines_before_lead + starts.len() + 1,
            ending,
        };
        // Long lines lead up to nothing, or sixteen of them would be kept.
        let passed = starts.partition_point(|start| start + REACH < end);
        let passed = passed.max(starts.len().saturating_sub(LEAD_LINES));
        self.lead = starts.get(passed).map_or(end, |&start| start)..end;
        self.lines_before_lead += passed;
        Some(chunk)
    }
}
