//! The engine: one resumable depth-first search that knows no puzzle.

mod checkpoints;
mod event;
mod problem;
mod stepper;
mod timeline;
mod view;

pub use event::{Event, EventOf, Outcome, Placement, Stats};
pub use problem::{Explain, Finding, Move, Problem, Scene, Site};
pub use timeline::{Budget, Search, unlimited};
pub use view::{Frame, Guess, View, ViewOf};
