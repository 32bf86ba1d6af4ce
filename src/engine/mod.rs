//! The engine, which knows no puzzle.
//!
//! A puzzle is its [`Rules`]. A [`Walker`] takes steps on it: a [`Stepper`] searches by a [`Strategy`], and a
//! [`Replay`] follows a recorded [`Tape`]. A [`Timeline`] gives any walker a playhead, views and an outline.
//!
//! ```
//! use backstep::Named;
//! use backstep::engine::{Stepper, Target, Timeline, unlimited};
//! use backstep::queens::{QueensRules, QueensStrategy, Recipe};
//!
//! let strategy = QueensStrategy::new(QueensRules::new(8, &[])?, Recipe::from_name("fewest")?);
//! let mut timeline = Timeline::new(Stepper::new(strategy, u64::MAX));
//! timeline.run_to(Target::End, &mut unlimited);
//! assert_eq!(timeline.view().stats.solutions, 92);
//! # Ok::<(), backstep::Error>(())
//! ```

mod backjump;
mod checkpoints;
mod course;
mod event;
mod goal;
mod layout;
mod options;
mod outline;
mod pattern;
mod plain;
mod refined;
mod replay;
mod rules;
mod scouting;
mod showing;
mod stack;
mod stepper;
mod strategy;
mod struck;
mod survey;
mod tape;
mod timeline;
mod view;
mod walker;

pub use backjump::Jump;
pub use course::{Budget, Extent, unlimited};
pub use event::{Event, EventOf, Outcome, Placement, Site, Slot, Stats};
pub use goal::Target;
pub use layout::{Layout, Move};
pub use options::Options;
pub use outline::{Node, Outline, Sample};
pub use pattern::{Pattern, Unit, UnitKind};
pub use plain::Plain;
pub use replay::Replay;
pub use rules::{Picture, Rules};
pub use scouting::MOST_ENTRIES;
pub use stepper::Stepper;
pub use strategy::{Finding, Justify, Refinement, Strategy};
pub use struck::Struck;
pub use survey::MOST_SAMPLES;
pub use tape::Tape;
pub use timeline::Timeline;
pub use view::{Entry, EntryOf, Frame, Guess, Show, View, ViewOf};
pub use walker::Walker;

pub(crate) use {layout::Notation, stack::Stack, view::Turn};
