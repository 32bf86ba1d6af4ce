//! Collects the puzzles of a file, with their titles and without their solutions.

use super::Puzzle;
use crate::Clues;
use crate::Error;

const MAX_TITLE_CHARS: usize = 120;

#[derive(Default)]
pub struct Found {
    puzzles: Vec<Result<Puzzle, Error>>,
    /// What to say of the first thing that was passed over, should the file hold nothing better.
    doubt: Option<Error>,
}

/// A line as a title: without comment signs and decoration, and not if it is code or an address.
fn title(text: &str) -> Option<String> {
    let is_decoration = |c: char| c.is_whitespace() || "#/%*=-_;,:|\"[]\u{feff}".contains(c);
    let text = text.trim_matches(is_decoration);
    let is_code = text.contains(['=', '{', '[', '`']) || text.ends_with('(') || text.starts_with("http");
    (!text.is_empty() && !is_code).then(|| text.chars().take(MAX_TITLE_CHARS).collect())
}

fn is_full(clues: &Clues) -> bool {
    !clues.digits().contains(&0)
}

fn continues(later: &Clues, earlier: &Clues) -> bool {
    let (later, earlier) = (later.digits(), earlier.digits());
    later.len() == earlier.len()
        && earlier.iter().zip(later).all(|(&clue, &digit)| clue == 0 || clue == digit)
}

impl Found {
    pub fn add(&mut self, line: usize, heading: &str, clues: Result<Clues, Error>) {
        self.push(clues.map(|clues| Puzzle { clues, title: title(heading), line }));
    }

    pub fn append(&mut self, other: Self) {
        other.puzzles.into_iter().for_each(|puzzle| self.push(puzzle));
    }

    fn push(&mut self, puzzle: Result<Puzzle, Error>) {
        match (&puzzle, self.puzzles.last()) {
            (Ok(Puzzle { clues, title, line }), Some(Ok(last))) => {
                // An .sdk file keeps the player's progress under [State].
                let is_answer = is_full(clues) && !is_full(&last.clues) || title.as_deref() == Some("State");
                if is_answer && (last.line == *line || continues(clues, &last.clues)) {
                    return;
                }
                if last.line == *line
                    && is_full(&last.clues)
                    && !is_full(clues)
                    && continues(&last.clues, clues)
                {
                    self.puzzles.pop();
                }
            }
            (Err(error), Some(Err(last))) if error == last => return,
            _ => {}
        }
        self.puzzles.push(puzzle);
    }

    pub fn damaged(&mut self, error: Error) {
        self.push(Err(error));
    }

    pub fn doubt(&mut self, error: Error) {
        self.doubt.get_or_insert(error);
    }

    pub fn finish(self) -> Result<Vec<Result<Puzzle, Error>>, Error> {
        if self.puzzles.is_empty() { Err(self.doubt.unwrap_or(Error::NoPuzzle)) } else { Ok(self.puzzles) }
    }
}
