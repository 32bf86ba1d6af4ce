//! One step as a line of a trace, in the words of the page.

use super::output::grouped;
use backstep::engine::{
    EntryOf, Event, Jump, Justify, Outcome, Pattern, Placement, Rules, Site, Slot, Stepper, Timeline,
};
use serde::Serialize;

/// How a puzzle names its parts.
pub trait Notation: Justify<Rules: Rules<Reason: Serialize, Solution: Serialize>> + Sized {
    fn name_slot(slot: Slot) -> String;
    fn name_option(option: u8) -> String;
    fn name_placement(placement: Placement) -> String;
    fn name_dead_end(site: Site, reason: &<Self::Rules as Rules>::Reason) -> String;
    /// Why options are eliminated.
    fn name_pattern(pattern: &Pattern) -> String;

    /// What a guess's line says after its placement, from its call's options and the number of filled cells.
    fn about_guess(_options: &str, _filled: u16) -> String {
        String::new()
    }

    /// The lines to show above the `choose` that the search has just taken.
    fn before_choice(_: &Timeline<Stepper<Self>>) -> Option<String> {
        None
    }
}

fn set<P: Notation>(options: &[u8]) -> String {
    let names: Vec<_> = options.iter().map(|&option| P::name_option(option)).collect();
    format!("{{{}}}", names.join(" "))
}

fn list<P: Notation>(placements: &[Placement]) -> String {
    let names: Vec<_> = placements.iter().map(|&placement| P::name_placement(placement)).collect();
    if names.is_empty() { "no guess".into() } else { names.join(", ") }
}

/// `target` is the newest guess to blame.
fn about_jump<P: Notation>(jump: &Jump, target: Option<Placement>, depth: u16) -> String {
    if jump.to == Some(depth) {
        return ", where the jump lands".into();
    }
    let skipping = if jump.skipped.is_empty() {
        String::new()
    } else {
        format!(", skipping {}", set::<P>(&jump.skipped))
    };
    format!(", jump to {}{skipping}", target.map_or("the end".into(), P::name_placement))
}

pub fn line<P: Notation>(entry: &EntryOf<Stepper<P>>) -> String {
    let (options, name) = (set::<P>(&entry.options), P::name_placement);
    match entry.event {
        Event::Choose { slot, costs: Some(ref costs), .. } => {
            let costs: Vec<_> = costs.iter().map(u16::to_string).collect();
            format!("choose {} {options}, costs {}", P::name_slot(slot), costs.join(" "))
        }
        Event::Choose { slot, .. } => format!("choose {} {options}", P::name_slot(slot)),
        Event::Reject { placement, culprits: Some(ref culprits), .. } => {
            format!("reject {}, blame {}", name(placement), list::<P>(culprits))
        }
        Event::Reject { placement, .. } => format!("reject {}", name(placement)),
        Event::Guess { placement } => {
            format!("guess {}{}", name(placement), P::about_guess(&options, entry.filled))
        }
        Event::Deduce { placement, .. } => format!("deduce {}", name(placement)),
        Event::Eliminate { ref removes, ref reason } => {
            format!("eliminate {}: {}", list::<P>(removes), P::name_pattern(reason))
        }
        Event::DeadEnd { site, ref reason, .. } => format!("dead end: {}", P::name_dead_end(site, reason)),
        Event::Backtrack { placement, jump: Some(ref jump), ref culprits } => {
            let target = culprits.iter().flatten().last().copied();
            format!("backtrack {}{}", name(placement), about_jump::<P>(jump, target, entry.depth))
        }
        Event::Backtrack { placement, .. } => format!("backtrack {}", name(placement)),
        Event::Solution { .. } => format!("solution {}", grouped(entry.solutions)),
        Event::Finished { outcome: Outcome::Exhausted } => "finished: everything tried".into(),
        Event::Finished { outcome: Outcome::Limit } => "finished: limit reached".into(),
        // `Event` is not exhaustive outside the library.
        ref other => serde_json::json!(other).to_string(),
    }
}
