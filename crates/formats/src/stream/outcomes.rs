//! Reads chunks apart from each other, and joins what they hold.

use super::{Chunk, Stop, Stopped};
use crate::{MAX_TEXT_BYTES, Outcome, Scanner};

/// A chunk, as it reads if only the few lines before it matter.
pub struct Draft {
    chunk: Chunk,
    reading: Option<Reading>,
}

struct Reading {
    before: Scanner,
    outcomes: Vec<Outcome>,
    after: Scanner,
}

impl Chunk {
    /// Most of the work, which any thread may do at any time.
    pub fn draft(self) -> Draft {
        let mut before = self.scanner.clone();
        before.read_part(&self.text, self.own.start);
        // Until a puzzle is found, lines are waiting to be judged with earlier ones, and a draft would be in vain.
        let reading = before.has_found_any().then(|| {
            let mut after = before.clone();
            Reading { outcomes: self.read_with(&mut after), before, after }
        });
        Draft { chunk: self, reading }
    }

    fn read_with(&self, scanner: &mut Scanner) -> Vec<Outcome> {
        scanner.read_part(&self.text[self.own.start..], self.own.len())
    }
}

/// The puzzles of drafts that come in the order of their text.
pub struct Outcomes<D> {
    /// `None` after the last.
    drafts: Option<D>,
    /// Has read all the chunks so far.
    scanner: Option<Scanner>,
    ready: std::vec::IntoIter<Outcome>,
    stopped: Option<Stopped>,
    bytes_without_puzzle: usize,
    /// How much text has been joined, and how many outcomes it held.
    pub bytes: usize,
    pub found: usize,
    /// How many chunks had no draft that could be kept.
    pub read_in_turn: usize,
}

impl<D: Iterator<Item = Draft>> Outcomes<D> {
    pub fn new(drafts: D) -> Self {
        Self {
            drafts: Some(drafts),
            scanner: None,
            ready: Vec::new().into_iter(),
            stopped: None,
            bytes_without_puzzle: 0,
            bytes: 0,
            found: 0,
            read_in_turn: 0,
        }
    }

    fn join(&mut self, Draft { chunk, reading }: Draft) {
        let scanner = self.scanner.get_or_insert_with(|| chunk.scanner.clone());
        let mut outcomes = match reading {
            Some(Reading { before, outcomes, after }) if before == *scanner => {
                *scanner = after;
                outcomes
            }
            _ => {
                self.read_in_turn += 1;
                chunk.read_with(scanner)
            }
        };
        let has_puzzle = outcomes.iter().any(Result::is_ok);
        self.bytes_without_puzzle = if has_puzzle { 0 } else { self.bytes_without_puzzle + chunk.own.len() };
        let is_barren = self.bytes_without_puzzle > MAX_TEXT_BYTES;
        if let Some(ending) = chunk.ending.or(is_barren.then_some(Err(Stop::NoMorePuzzles))) {
            let finished = scanner.finish().map(|last| outcomes.extend(last)).map_err(Stop::Empty);
            self.stopped = ending.and(finished).err().map(|cause| Stopped { cause, line: chunk.next_line });
            self.drafts = None;
        }
        self.bytes += chunk.own.len();
        self.found += outcomes.len();
        self.ready = outcomes.into_iter();
    }
}

impl<D: Iterator<Item = Draft>> Iterator for Outcomes<D> {
    type Item = Result<Outcome, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(outcome) = self.ready.next() {
                return Some(Ok(outcome));
            }
            match self.drafts.as_mut().and_then(Iterator::next) {
                Some(draft) => self.join(draft),
                None => return self.stopped.take().map(Err),
            }
        }
    }
}
