//! One step as a line of a trace, in the words of the page (www/player/trace-line.ts).

use super::output::grouped;
use backstep::search::{EntryOf, Event, Explain, Outcome, Placement, Search, Site};
use serde::Serialize;

/// How a puzzle names its parts.
pub trait Notation: Explain<Reason: Serialize, Solution: Serialize> {
    fn name_slot(row: u8, col: Option<u8>) -> String;
    fn name_option(option: u8) -> String;
    fn name_placement(placement: Placement) -> String;
    fn name_dead_end(site: Site, reason: &Self::Reason) -> String;

    /// The lines to show above the `choose` that the search has just taken.
    fn before_choice(_: &Search<Self>) -> Option<String> {
        None
    }
}

pub fn line<P: Notation>(entry: &EntryOf<P>) -> String {
    let set = |options: &[u8]| {
        let names: Vec<_> = options.iter().map(|&option| P::name_option(option)).collect();
        format!("{{{}}}", names.join(" "))
    };
    let name = P::name_placement;
    match entry.event {
        Event::Choose { row, col, ref options } => {
            format!("choose {} {}", P::name_slot(row, col), set(options))
        }
        Event::Reject { row, col, digit, .. } => format!("reject {}", name(Placement { row, col, digit })),
        Event::Guess(guess) if guess.digit.is_some() => {
            format!("guess {} of {}, {} fixed", name(guess), set(&entry.options), entry.filled)
        }
        Event::Guess(guess) => format!("guess {}", name(guess)),
        Event::Deduce { row, col, digit, .. } => format!("deduce {}", name(Placement { row, col, digit })),
        Event::DeadEnd { row, col, digit, ref reason } => {
            format!("dead end: {}", P::name_dead_end(Site { row, col, digit }, reason))
        }
        Event::Backtrack(guess) => format!("backtrack {}", name(guess)),
        Event::Solution { .. } => format!("solution {}", grouped(entry.solutions)),
        Event::Finished { outcome: Outcome::Exhausted } => "finished: everything tried".into(),
        Event::Finished { outcome: Outcome::Limit } => "finished: limit reached".into(),
    }
}
