//! Reads Sudoku puzzles as people save and type them; `docs/formats.md` has the rules.
//!
//! Bytes become text (`decode`, `markup`), and each line is respelled in ASCII (`normalise`). A line holds
//! whole puzzles (`one_line`, `links`), or prose, or rows (`lines`, `tidy`, `words`). Rows are grouped (`run`, `grids`, `lists`), cut
//! into cells (`cells`, `aligned`), freed of labels and margins (`table`) and given their digits (`alphabet`).
//!
//! It is a crate of its own so that the WebAssembly can have it compiled for size, and the solvers for speed.

mod aligned;
mod alphabet;
mod cells;
mod decode;
mod found;
mod grids;
mod lines;
mod links;
mod lists;
mod markup;
mod model;
mod normalise;
mod one_line;
mod run;
mod table;
mod tidy;
mod words;

pub use decode::decode_text;
pub use normalise::in_ascii;

use model::Shape;
pub use model::{Clues, Error, Puzzle};
use normalise::Dashes;
use std::borrow::Cow;

/// Every puzzle of a text, with an error in the place of a damaged one.
pub fn read(text: Cow<str>) -> Result<Vec<Result<Puzzle, Error>>, Error> {
    let text = markup::strip(text);
    let mut best = lines::read(&text, Dashes::AS_TYPED);
    if text.contains(['–', '—']) {
        let faults = |read: &Result<Vec<Result<Puzzle, Error>>, Error>| {
            read.as_ref().map_or(usize::MAX, |all| all.iter().filter(|puzzle| puzzle.is_err()).count())
        };
        // One program joined all the hyphens of a file, so one rule has to undo them all.
        for dashes in Dashes::JOINED {
            if faults(&best) > 0 {
                let other = lines::read(&text, dashes);
                if faults(&other) == 0 {
                    best = other;
                }
            }
        }
    }
    best
}
