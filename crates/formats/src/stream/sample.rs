//! Tells from its start whether a text has one puzzle a line.

use crate::text::source::line_length;
use crate::{Puzzle, Scanner, Step};

/// So many puzzles are no chance finds in a log or in a table of something else.
const ENOUGH_PUZZLES: usize = 16;
/// Leaves room for titles, comments, solutions and gaps.
const MOST_LINES_FOR_EACH: usize = 16;

fn sound_puzzles(text: &str) -> impl Iterator<Item = Puzzle> {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(move || {
        loop {
            match scanner.step(text).ok()? {
                Step::Found(Ok(puzzle)) => return Some(puzzle),
                Step::Done => return None,
                Step::Found(Err(_)) | Step::Working => {}
            }
        }
    })
}

/// Whether enough of the text's first lines each hold a whole puzzle.
pub fn has_puzzle_lines(text: &str) -> bool {
    let mut rest = text;
    let mut lines = std::iter::from_fn(|| {
        let line;
        (line, rest) = rest.split_at(line_length(rest.as_bytes())?);
        Some(line)
    });
    let mut passed = 0;
    let is_whole_on_its_line = |puzzle: &Puzzle| {
        let line = puzzle.line.checked_sub(passed + 1).and_then(|skipped| lines.nth(skipped));
        passed = passed.max(puzzle.line);
        line.and_then(|line| sound_puzzles(line).next()).is_some_and(|alone| alone.digits == puzzle.digits)
    };
    let mut counted = sound_puzzles(text).filter(is_whole_on_its_line).zip(1..);
    counted.any(|(puzzle, count)| count >= ENOUGH_PUZZLES && puzzle.line <= count * MOST_LINES_FOR_EACH)
}
