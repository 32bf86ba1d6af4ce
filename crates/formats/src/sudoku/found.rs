//! Collects the puzzles of a text, with their titles and without their solutions.

use super::Puzzle;
use super::title::title;
use crate::Error;
use crate::text::words::has;

/// A puzzle, or the fault of a damaged one.
pub type Outcome = Result<Puzzle, Error>;

#[derive(Clone, Default, PartialEq)]
pub struct Found {
    /// Those before `taken` have been handed out.
    outcomes: Vec<Outcome>,
    taken: usize,
    /// The first thing that was passed over, to be given should the text hold nothing better.
    fallback: Option<Outcome>,
    /// The text that will be the next puzzle's title.
    pub heading: String,
    /// An .sdk file's `#D` line stays the heading, whatever other headers follow.
    is_described: bool,
    /// While grids follow each other without a gap: where they start, as an index and as a line. A row that is
    /// missing shows only at their end.
    pub stack: Option<(usize, usize)>,
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.digits.contains(&0)
}

fn continues(later: &Puzzle, earlier: &Puzzle) -> bool {
    later.digits.len() == earlier.digits.len()
        && earlier.digits.iter().zip(&later.digits).all(|(&clue, &digit)| clue == 0 || clue == digit)
}

impl Found {
    pub fn offer_heading(&mut self, text: &str) {
        let is_word = |rest: &str| rest.starts_with(|c: char| c.is_ascii_lowercase());
        let description = text.strip_prefix("#D").filter(|rest| !is_word(rest));
        let says_something = has(text, |byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        if !self.is_described && says_something && !text.starts_with("```") {
            description.unwrap_or(text).clone_into(&mut self.heading);
            self.is_described = description.is_some();
        }
    }

    /// Adds a puzzle under the heading, unless it has a title.
    pub fn add(&mut self, mut outcome: Outcome) {
        if let Ok(Puzzle { title: name @ None, .. }) = &mut outcome
            && !self.heading.is_empty()
        {
            *name = title(&self.heading);
        }
        self.heading.clear();
        self.is_described = false;
        match (&outcome, self.outcomes.last()) {
            (Ok(puzzle), Some(Ok(last))) => {
                // An .sdk file keeps the player's progress under [State].
                let is_answer = is_full(puzzle) && !is_full(last) || puzzle.title.as_deref() == Some("State");
                if is_answer && continues(puzzle, last) {
                    return;
                }
                let has_clues = || puzzle.digits.iter().any(|&digit| digit > 0);
                if is_full(last) && !is_full(puzzle) && has_clues() && continues(last, puzzle) {
                    self.outcomes.pop();
                }
            }
            (Err(error), Some(Err(last))) if error == last => return,
            _ => {}
        }
        self.outcomes.push(outcome);
    }

    /// Adds the cells of the next piece of a very long line to the count that is reported for it.
    pub fn add_piece(&mut self, outcome: Outcome) {
        match (&outcome, self.outcomes.last_mut()) {
            (
                Err(Error::CellCount { line, count }),
                Some(Err(Error::CellCount { line: same, count: total })),
            ) if line == same && *total > 1000 => {
                *total += count;
            }
            _ => self.add(outcome),
        }
    }

    pub fn pass_over(&mut self, outcome: Outcome) {
        self.fallback.get_or_insert(outcome);
    }

    /// Whether the text has a puzzle, whatever follows.
    pub fn has_any(&self) -> bool {
        self.stack.is_none() && !self.outcomes.is_empty()
    }

    pub fn drop_needless_fallback(&mut self) {
        if self.has_any() {
            self.fallback = None;
        }
    }

    pub fn open_stack(&mut self, line: usize) {
        self.stack.get_or_insert((self.outcomes.len(), line));
    }

    /// Takes back the grids of the stack, and gives its first line and their number.
    pub fn drop_stack(&mut self) -> Option<(usize, usize)> {
        let (start, line) = self.stack.take()?;
        let grids = self.outcomes.len().saturating_sub(start);
        self.outcomes.truncate(start.max(self.taken));
        Some((line, grids))
    }

    /// The next outcome that nothing later can change.
    pub fn take(&mut self, is_last_call: bool) -> Option<Outcome> {
        let open = self.stack.map_or(self.outcomes.len(), |(start, _)| start).saturating_sub(1);
        let settled = if is_last_call { self.outcomes.len() } else { open };
        if self.taken >= settled {
            return None;
        }
        let outcome = std::mem::replace(&mut self.outcomes[self.taken], Err(Error::NoPuzzle));
        self.taken += 1;
        if self.stack.is_none() && self.taken + 1 == self.outcomes.len() {
            self.outcomes.swap(0, self.taken);
            self.outcomes.truncate(1);
            self.taken = 0;
        }
        Some(outcome)
    }

    /// Fails if the text held no puzzle, not even a damaged one.
    pub fn finish(&mut self) -> Result<(), Error> {
        if self.outcomes.is_empty() {
            self.outcomes.push(Ok(self.fallback.take().unwrap_or(Err(Error::NoPuzzle))?));
        }
        Ok(())
    }
}
