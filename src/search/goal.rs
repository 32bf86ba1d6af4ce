//! Where a run stops.

use super::stepper::{Checkpoint, Step, Stepper};
use super::{Problem, view};
use crate::Named;

/// A kind of step to run to, as in a debugger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Guess,
    DeadEnd,
    Solution,
    /// From a guess, that guess's backtrack; from any other step, the next one.
    Over,
    /// The backtrack that follows the return of the top frame.
    Out,
    End,
}

impl Named for Target {
    const OPTION: &str = "target";
    const NAMES: &[(&str, Self)] = &[
        ("guess", Self::Guess),
        ("dead-end", Self::DeadEnd),
        ("solution", Self::Solution),
        ("over", Self::Over),
        ("out", Self::Out),
        ("end", Self::End),
    ];
}

/// A target made absolute, so that an interrupted run can go on from wherever it got to. A run stops
/// at the first step that reaches any one of the bounds.
#[derive(Clone, Copy)]
pub struct Goal {
    pub step: u64,
    guesses: u64,
    dead_ends: u64,
    solutions: u64,
    /// Reached when the call at this depth, which was entered at this step, is gone. The root never is.
    call: (usize, u64),
}

impl Goal {
    pub fn step(step: u64) -> Self {
        Self { step, guesses: u64::MAX, dead_ends: u64::MAX, solutions: u64::MAX, call: (0, 0) }
    }

    pub fn of<P: Problem>(target: Target, from: &Stepper<P>) -> Self {
        let end = Self::step(u64::MAX);
        let return_of = |depth: usize| Self { call: (depth, from.levels[depth].call.entered), ..end };
        match target {
            Target::Guess => Self { guesses: from.stats.guesses + 1, ..end },
            Target::DeadEnd => Self { dead_ends: from.stats.dead_ends + 1, ..end },
            Target::Solution => Self { solutions: from.stats.solutions + 1, ..end },
            Target::Over if matches!(from.last, Step::Guess) => return_of(from.levels.len() - 1),
            Target::Over => Self::step(from.step + 1),
            Target::Out => return_of(view::open_calls(from).saturating_sub(1)),
            Target::End => end,
        }
    }

    /// This goal, or the solution with this number if that comes sooner.
    pub fn or_solution(self, number: u64) -> Self {
        Self { solutions: self.solutions.min(number), ..self }
    }

    /// Whether the step just taken is the goal, leaving aside its step number.
    #[inline(always)]
    pub fn is_event_of<P: Problem>(&self, stepper: &Stepper<P>) -> bool {
        match stepper.last {
            Step::Guess => stepper.stats.guesses >= self.guesses,
            Step::DeadEnd(_) => stepper.stats.dead_ends >= self.dead_ends,
            Step::Solution => stepper.stats.solutions >= self.solutions,
            Step::Backtrack => stepper.levels.len() <= self.call.0,
            _ => false,
        }
    }

    /// Whether a run can skip to the checkpoint without passing its goal.
    pub fn is_beyond<Cause>(&self, checkpoint: &Checkpoint<Cause>) -> bool {
        let (depth, entered) = self.call;
        let is_call_ahead_or_open = checkpoint.step < entered
            || checkpoint.calls.get(depth).is_some_and(|call| call.entered == entered);
        checkpoint.step <= self.step
            && checkpoint.stats.guesses < self.guesses
            && checkpoint.stats.dead_ends < self.dead_ends
            && checkpoint.stats.solutions < self.solutions
            && is_call_ahead_or_open
    }
}
