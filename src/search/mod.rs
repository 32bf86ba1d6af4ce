//! The engine: one resumable depth-first search that knows no puzzle.

mod checkpoints;
mod course;
mod event;
mod goal;
mod outline;
mod problem;
mod scouting;
mod stepper;
mod timeline;
mod view;

pub use course::{Budget, Extent, unlimited};
pub use event::{Event, EventOf, Outcome, Placement, Stats};
pub use goal::Target;
pub use outline::{Node, Outline, Sample};
pub use problem::{Explain, Finding, Move, Problem, Scene, Site};
pub use scouting::{Entry, EntryOf, MOST_ENTRIES, MOST_SAMPLES};
pub use timeline::Search;
pub use view::{Frame, Guess, View, ViewOf};
