//! What one step of a search reports.

use super::Explain;
use serde::Serialize;

/// A queen on a square, or a digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Placement {
    pub row: u8,
    pub col: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every possibility has been tried.
    Exhausted,
    /// The last solution allowed has been found.
    Limit,
}

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchEvent"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event<Reason, Solution> {
    /// A call picks the row or cell to work on.
    Choose {
        row: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        col: Option<u8>,
        options: Vec<u8>,
    },
    /// An option clashes, and never reaches the board.
    Reject {
        row: u8,
        col: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        digit: Option<u8>,
        reason: Reason,
    },
    /// A tentative placement: a new node of the search tree.
    Guess(Placement),
    /// A forced placement.
    Deduce {
        row: u8,
        col: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        digit: Option<u8>,
        reason: Reason,
    },
    /// Nothing fits. Carries what ran out: a row, a cell or a digit.
    DeadEnd {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        row: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        col: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        digit: Option<u8>,
        reason: Reason,
    },
    /// Takes back one guess, with all that was deduced from it.
    Backtrack(Placement),
    Solution {
        solution: Solution,
    },
    /// The last event.
    Finished {
        outcome: Outcome,
    },
}

/// The events of one puzzle.
pub type EventOf<P> = Event<<P as Explain>::Reason, <P as Explain>::Solution>;

/// How many events of each kind there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub guesses: u64,
    pub rejections: u64,
    pub deductions: u64,
    pub dead_ends: u64,
    pub backtracks: u64,
    pub solutions: u64,
}
