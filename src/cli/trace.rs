//! One step as a line of a trace, in the words of the page.

use super::output::grouped;
use backstep::engine::{EntryOf, Event, Justify, Outcome, Placement, Rules, Site, Slot, Stepper, Timeline};
use serde::Serialize;

/// How a puzzle names its parts.
pub trait Notation: Justify<Rules: Rules<Reason: Serialize, Solution: Serialize>> + Sized {
    fn name_slot(slot: Slot) -> String;
    fn name_option(option: u8) -> String;
    fn name_placement(placement: Placement) -> String;
    fn name_dead_end(site: Site, reason: &<Self::Rules as Rules>::Reason) -> String;

    /// What a guess's line says after its placement, from its call's options and the number of filled cells.
    fn about_guess(_options: &str, _filled: u16) -> String {
        String::new()
    }

    /// The lines to show above the `choose` that the search has just taken.
    fn before_choice(_: &Timeline<Stepper<Self>>) -> Option<String> {
        None
    }
}

pub fn line<P: Notation>(entry: &EntryOf<Stepper<P>>) -> String {
    let names: Vec<_> = entry.options.iter().map(|&option| P::name_option(option)).collect();
    let (options, name) = (format!("{{{}}}", names.join(" ")), P::name_placement);
    match entry.event {
        Event::Choose { slot, .. } => format!("choose {} {options}", P::name_slot(slot)),
        Event::Reject { placement, .. } => format!("reject {}", name(placement)),
        Event::Guess { placement } => {
            format!("guess {}{}", name(placement), P::about_guess(&options, entry.filled))
        }
        Event::Deduce { placement, .. } => format!("deduce {}", name(placement)),
        Event::DeadEnd { site, ref reason, .. } => format!("dead end: {}", P::name_dead_end(site, reason)),
        Event::Backtrack { placement, .. } => format!("backtrack {}", name(placement)),
        Event::Solution { .. } => format!("solution {}", grouped(entry.solutions)),
        Event::Finished { outcome: Outcome::Exhausted } => "finished: everything tried".into(),
        Event::Finished { outcome: Outcome::Limit } => "finished: limit reached".into(),
        // `Event` is not exhaustive outside the library.
        ref other => serde_json::json!(other).to_string(),
    }
}
