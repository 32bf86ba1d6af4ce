//! The engine's events, views and entries as exhaustive types.

use super::{Explain, Guess, Outcome, Placement, Site};
use crate::engine::{self, Slot};
use serde::Serialize;

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event<Reason, Solution> {
    /// A call picks the row or cell to work on.
    Choose {
        row: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        col: Option<u8>,
        options: Vec<u8>,
    },
    /// An option clashes, and never reaches the board.
    Reject {
        row: u8,
        col: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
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
        digit: Option<u8>,
        reason: Reason,
    },
    /// Nothing fits. Carries what ran out: a row, a cell or a digit.
    DeadEnd {
        #[serde(skip_serializing_if = "Option::is_none")]
        row: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        col: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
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

impl<Reason, Solution> Event<Reason, Solution> {
    pub(super) fn of(event: engine::Event<Reason, Solution>) -> Self {
        use engine::Event as Engine;
        match event {
            Engine::Choose { slot: Slot { row, col }, options, .. } => Self::Choose { row, col, options },
            Engine::Reject { placement: Placement { row, col, digit }, reason, .. } => {
                Self::Reject { row, col, digit, reason }
            }
            Engine::Guess { placement } => Self::Guess(placement),
            Engine::Deduce { placement: Placement { row, col, digit }, reason, .. } => {
                Self::Deduce { row, col, digit, reason }
            }
            Engine::DeadEnd { site: Site { row, col, digit }, reason, .. } => {
                Self::DeadEnd { row, col, digit, reason }
            }
            Engine::Backtrack { placement, .. } => Self::Backtrack(placement),
            Engine::Solution { solution } => Self::Solution { solution },
            Engine::Finished { outcome } => Self::Finished { outcome },
            Engine::Eliminate { .. } => unreachable!("a `Problem` cannot eliminate"),
            Engine::Line | Engine::Call | Engine::Return => unreachable!("only a replay has these"),
        }
    }
}

/// How many events of each kind there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub guesses: u64,
    pub rejections: u64,
    pub deductions: u64,
    pub dead_ends: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

impl Stats {
    fn of(stats: engine::Stats) -> Self {
        let engine::Stats { guesses, rejections, deductions, dead_ends, backtracks, solutions, .. } = stats;
        Self { guesses, rejections, deductions, dead_ends, backtracks, solutions }
    }
}

/// One open call. [`engine::Frame`] describes the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Frame {
    pub row: Option<u8>,
    pub col: Option<u8>,
    pub options: Vec<u8>,
    pub tried: Vec<u8>,
    pub current: Option<u8>,
    pub left: Vec<u8>,
    pub entered: u64,
    pub deductions: u16,
}

impl Frame {
    fn of(frame: engine::Frame) -> Self {
        let engine::Frame { row, col, options, tried, current, left, entered, deductions, .. } = frame;
        Self { row, col, options, tried, current, left, entered, deductions }
    }
}

/// The state of a search after one step. [`engine::View`] describes the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View<Reason, Solution, Detail> {
    pub step: u64,
    pub finished: bool,
    pub event: Option<Event<Reason, Solution>>,
    pub size: u8,
    pub board: Vec<u8>,
    pub stack: Vec<Frame>,
    pub path: Vec<Guess>,
    pub calls: u64,
    pub stats: Stats,
    pub detail: Detail,
}

/// The views of one puzzle.
pub type ViewOf<P> = View<<P as Explain>::Reason, <P as Explain>::Solution, <P as Explain>::Detail>;

impl<Reason, Solution, Detail> View<Reason, Solution, Detail> {
    pub(super) fn of(view: engine::View<Reason, Solution, Detail>) -> Self {
        let engine::View { step, finished, event, size, board, stack, path, calls, stats, detail, .. } = view;
        let (stack, stats) = (stack.into_iter().map(Frame::of).collect(), Stats::of(stats));
        Self { step, finished, event: event.map(Event::of), size, board, stack, path, calls, stats, detail }
    }
}

/// One step, with what a line of a trace says of it. [`engine::Entry`] describes the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry<Reason, Solution> {
    pub step: u64,
    pub event: Event<Reason, Solution>,
    pub depth: u16,
    pub options: Vec<u8>,
    pub filled: u16,
    pub solutions: u64,
}

/// The entries of one puzzle.
pub type EntryOf<P> = Entry<<P as Explain>::Reason, <P as Explain>::Solution>;

impl<Reason, Solution> Entry<Reason, Solution> {
    pub(super) fn of(entry: engine::Entry<Reason, Solution>) -> Self {
        let engine::Entry { step, event, depth, options, filled, solutions, .. } = entry;
        Self { step, event: Event::of(event), depth, options, filled, solutions }
    }
}
