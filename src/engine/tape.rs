//! Records a walk step by step, for a [`Replay`]. The walk may break every rule.

use super::replay::{Scene, Take};
use super::walker::Trail;
use super::{Event, Outcome, Replay, Rules};

/// A recording that is being made.
///
/// The board is what the recorded events make it, legal or not:
///
/// - A `guess` or `deduce` fills its cell, whatever was there. An open guess on that cell is left first.
/// - A `backtrack` empties its cell. If that held an open guess, the guess closes, and its deductions go too.
/// - An `eliminate` is a step, but changes nothing.
/// - A guess that is *left* is no longer open, so the tree goes on beside it, but its piece stays on the board: its
///   undo was skipped. That befalls the guesses above one that closes, and those cut off by [`Tape::leave_to`].
///
/// ```
/// use backstep::engine::{Event, Outcome, Placement, Tape, Timeline, unlimited};
/// use backstep::queens::QueensRules;
///
/// let guess = |row, col| Event::Guess { placement: Placement { row, col, digit: None } };
/// let mut tape = Tape::new(QueensRules::new(2, &[])?);
/// assert!(tape.record(guess(0, 0), Some(7)));
/// tape.leave_to(0);
/// assert!(tape.record(guess(0, 1), Some(7)));
///
/// let view = Timeline::new(tape.finish(Outcome::Exhausted)).peek(2, &mut unlimited).unwrap();
/// assert_eq!((view.board, view.path.len(), view.line), (vec![1, 1, 0, 0], 1, Some(7)));
/// # Ok::<(), backstep::Error>(())
/// ```
#[non_exhaustive]
pub struct Tape<R: Rules> {
    replay: Replay<R>,
    /// After the last step recorded.
    end: Scene,
    /// How many of its open guesses stay open for the next step.
    keeps: u16,
}

impl<R: Rules> Tape<R> {
    pub fn new(rules: R) -> Self {
        let end = Scene::new(rules.givens());
        Self { replay: Replay { rules, takes: Vec::new(), keyframes: vec![end.clone()] }, end, keeps: 0 }
    }

    pub fn rules(&self) -> &R {
        &self.replay.rules
    }

    /// The number of the last step recorded; 0 before the first.
    pub fn steps(&self) -> u64 {
        self.end.progress().step
    }

    /// The board after that step.
    pub fn cells(&self) -> &[u8] {
        &self.end.picture.cells
    }

    /// The number of open guesses.
    pub fn depth(&self) -> u16 {
        self.keeps
    }

    /// Leaves all but the oldest `depth` open guesses. That is no step of its own: it shows with the next one.
    pub fn leave_to(&mut self, depth: u16) {
        self.keeps = self.keeps.min(depth);
    }

    /// Adds a step, with the line of source that took it. False, and nothing is added, if its placement is none of
    /// this board's, or if `finished` has been recorded.
    #[must_use]
    pub fn record(&mut self, event: Event<R::Reason, R::Solution>, line: Option<u32>) -> bool {
        let take = Take { event, line, keeps: self.keeps };
        if self.end.progress().is_finished() || self.end.play(self.replay.rules.layout(), &take).is_none() {
            return false;
        }
        self.keeps = self.end.depth() as u16;
        self.replay.takes.push(take);
        if self.steps().is_multiple_of(self.replay.keyframe_gap()) {
            self.replay.keyframes.push(self.end.clone());
        }
        true
    }

    /// Ends the recording with `finished`, unless it has that already. One that was cut short ends at a `Limit`.
    pub fn finish(mut self, outcome: Outcome) -> Replay<R> {
        _ = self.record(Event::Finished { outcome }, None);
        self.replay
    }
}
