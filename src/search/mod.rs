//! The API of version 0.1, as a thin layer over [`engine`](crate::engine).
//!
//! Its enums and structs are exhaustive, so they can never gain a variant or a field: what is new goes into the engine.

mod adapter;
mod event;
mod problem;
pub(crate) mod queens;
#[allow(clippy::module_inception)]
mod search;
pub(crate) mod sudoku;

pub use crate::engine::{
    Budget, Extent, Guess, MOST_ENTRIES, MOST_SAMPLES, Move, Node, Outcome, Outline, Placement, Sample, Site,
    Target, unlimited,
};
pub use event::{Entry, EntryOf, Event, EventOf, Frame, Stats, View, ViewOf};
pub use problem::{Explain, Finding, Problem, Scene};
pub use search::Search;
