//! Goes through a text a little at a time, so that a caller can show progress and stop.

use super::found::Outcome;
use super::line::Lines;
use crate::Error;
use crate::text::ascii::Dashes;
use crate::text::source::Source;

/// How much text a step reads before it gives up on finding something.
const STEP_BYTES: usize = 4 << 10;
/// How much of a text's start decides what its long dashes stand for.
const SAMPLE_BYTES: usize = 8 << 10;

pub enum Step {
    Found(Outcome),
    Working,
    Done,
}

/// Every step must be given the same text.
#[derive(Clone, PartialEq)]
pub struct Scanner {
    source: Source,
    lines: Lines,
    piece: String,
    is_finished: bool,
}

impl Scanner {
    // Inlined, these would be compiled for speed, at several times the size.
    #[inline(never)]
    pub fn new(text: &str) -> Self {
        let end = text.bytes().take(SAMPLE_BYTES).rposition(|byte| byte == b'\n');
        let sample = if text.len() > SAMPLE_BYTES { &text[..end.unwrap_or(0)] } else { text };
        // One program joined all the hyphens of a text, so one rule has to undo them all.
        let rules = &Dashes::ALL[..if sample.contains(['–', '—']) { Dashes::ALL.len() } else { 0 }];
        let best = rules.iter().min_by_key(|&&dashes| Self::with(dashes).count_faults(sample));
        Self::with(best.copied().unwrap_or(Dashes::AS_TYPED))
    }

    fn with(dashes: Dashes) -> Self {
        Self {
            source: Source::default(),
            lines: Lines::new(dashes),
            piece: String::new(),
            is_finished: false,
        }
    }

    fn count_faults(mut self, text: &str) -> usize {
        let mut faults = 0;
        loop {
            match self.step(text) {
                Ok(Step::Found(outcome)) => faults += usize::from(outcome.is_err()),
                Ok(Step::Working) => {}
                Ok(Step::Done) => return faults,
                Err(_) => return usize::MAX,
            }
        }
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.source.at
    }

    /// Does a bounded amount of work. Fails at the end of a text that holds no puzzle.
    #[inline(never)]
    pub fn step(&mut self, text: &str) -> Result<Step, Error> {
        let pause = self.source.at + STEP_BYTES;
        loop {
            if let Some(outcome) = self.lines.found.take(self.is_finished) {
                return Ok(Step::Found(outcome));
            } else if self.is_finished {
                return Ok(Step::Done);
            } else if self.source.at >= pause {
                return Ok(Step::Working);
            } else if self.source.at >= text.len() {
                self.is_finished = true;
                self.lines.flush();
                self.lines.found.finish()?;
            } else if let Some(line) = self.source.next_piece(text, &mut self.piece) {
                self.lines.read(line, &self.piece);
            }
        }
    }
}

/// For a text that comes in parts. Two scanners that are equal after a part read the rest alike.
impl Scanner {
    pub(crate) fn after_lines(mut self, count: usize) -> Self {
        self.source.line_ends = count;
        self
    }

    /// Reads the pieces that start in the first `length` bytes. The next call's text starts after those bytes.
    pub(crate) fn read_part(&mut self, text: &str, length: usize) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        while self.source.at < length {
            if let Some(line) = self.source.next_piece(text, &mut self.piece) {
                self.lines.read(line, &self.piece);
            }
            outcomes.extend(std::iter::from_fn(|| self.lines.found.take(false)));
        }
        self.source.at -= length;
        self.piece.clear();
        self.lines.found.drop_needless_fallback();
        outcomes
    }

    pub(crate) fn has_found_any(&self) -> bool {
        self.lines.found.has_any()
    }

    /// The outcomes that were waiting for what follows. Fails if the text held no puzzle.
    pub(crate) fn finish(&mut self) -> Result<Vec<Outcome>, Error> {
        self.lines.flush();
        self.lines.found.finish()?;
        Ok(std::iter::from_fn(|| self.lines.found.take(true)).collect())
    }
}
