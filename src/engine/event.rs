//! What one step of a search reports.

use super::walker::Step;
use super::{Jump, Pattern, Show};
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

/// What a call works on: a row, or with `col` one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Slot {
    pub row: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub col: Option<u8>,
}

/// The parts of the board that an event is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Site {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub col: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
}

impl From<Slot> for Site {
    fn from(Slot { row, col }: Slot) -> Self {
        Self { row: Some(row), col, digit: None }
    }
}

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchEvent"))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event<Reason, Solution> {
    /// A call picks the slot to work on. Its options are in the order in which it tries them.
    Choose {
        #[serde(flatten)]
        slot: Slot,
        options: Vec<u8>,
        /// In a strategy that tries the cheapest first: what each option costs.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        costs: Option<Vec<u16>>,
    },
    /// An option clashes, and never reaches the board.
    Reject {
        #[serde(flatten)]
        placement: Placement,
        reason: Reason,
        /// In backjumping: the oldest guess that it clashes with, or none if it clashes with a given.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        culprits: Option<Vec<Placement>>,
    },
    /// A tentative placement: a new node of the search tree.
    Guess {
        #[serde(flatten)]
        placement: Placement,
    },
    /// A forced placement.
    Deduce {
        #[serde(flatten)]
        placement: Placement,
        reason: Reason,
        /// In a strategy that eliminates: the options that the reason needs gone, and that only an elimination rules out.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        struck: Option<Vec<Placement>>,
    },
    /// Options that no solution can have. They stay gone until their call's guess is taken back.
    Eliminate {
        removes: Vec<Placement>,
        reason: Pattern,
    },
    /// Nothing fits. Carries what ran out: a row, a cell or a digit.
    DeadEnd {
        #[serde(flatten)]
        site: Site,
        reason: Reason,
        /// In a strategy that eliminates: the options that the reason needs gone, and that only an elimination rules out.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        struck: Option<Vec<Placement>>,
    },
    /// Takes back one guess, with all that was deduced from it.
    Backtrack {
        #[serde(flatten)]
        placement: Placement,
        /// In backjumping: the guesses that the returning call blames, oldest first.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        culprits: Option<Vec<Placement>>,
        /// The jump that this is part of.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        jump: Option<Jump>,
    },
    Solution {
        solution: Solution,
    },
    /// In the replay of a program: a line that leaves the board as it is, a call, and a return.
    #[cfg_attr(test, ts(skip))]
    Line,
    #[cfg_attr(test, ts(skip))]
    Call,
    #[cfg_attr(test, ts(skip))]
    Return,
    /// The last event.
    Finished {
        outcome: Outcome,
    },
}

impl<Reason, Solution> Event<Reason, Solution> {
    /// A backtrack that is no part of backjumping.
    pub fn backtrack(placement: Placement) -> Self {
        Self::Backtrack { placement, culprits: None, jump: None }
    }

    pub(super) fn step(&self) -> Step {
        match *self {
            Self::Choose { .. } => Step::Choose,
            Self::Reject { .. } => Step::Reject,
            Self::Guess { .. } => Step::Guess,
            Self::Deduce { .. } => Step::Deduce,
            Self::Eliminate { .. } => Step::Eliminate,
            Self::DeadEnd { .. } => Step::DeadEnd,
            Self::Backtrack { .. } => Step::Backtrack,
            Self::Solution { .. } => Step::Solution,
            // Like a choice, these count towards nothing.
            Self::Line | Self::Call | Self::Return => Step::Choose,
            Self::Finished { outcome } => Step::Finished(outcome),
        }
    }
}

/// The events of one walker.
pub type EventOf<W> = Event<<W as Show>::Reason, <W as Show>::Solution>;

/// How many events of each kind there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Stats {
    pub guesses: u64,
    pub rejections: u64,
    pub deductions: u64,
    pub dead_ends: u64,
    pub backtracks: u64,
    pub solutions: u64,
    /// Only in a strategy that eliminates.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub eliminations: Option<u64>,
}
