//! What history needs from anything that takes steps.

use super::backjump::Blame;
use super::checkpoints::Checkpoint;
use super::goal::Goal;
use super::{Move, Outcome, Stats};

/// The kind of the step just taken.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Start,
    Choose,
    Reject,
    Guess,
    Deduce,
    Eliminate,
    DeadEnd,
    Backtrack,
    Solution,
    Finished(Outcome),
}

/// How far a walk has got.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub step: u64,
    pub stats: Stats,
    pub last: Step,
}

impl Progress {
    pub fn is_finished(&self) -> bool {
        matches!(self.last, Step::Finished(_))
    }

    /// Takes note of one more step.
    pub fn count(&mut self, step: Step) {
        let stats = &mut self.stats;
        match step {
            Step::Reject => stats.rejections += 1,
            Step::Guess => stats.guesses += 1,
            Step::Deduce => stats.deductions += 1,
            Step::Eliminate => *stats.eliminations.get_or_insert(0) += 1,
            Step::DeadEnd => stats.dead_ends += 1,
            Step::Backtrack => stats.backtracks += 1,
            Step::Solution => stats.solutions += 1,
            Step::Start | Step::Choose | Step::Finished(_) => {}
        }
        (self.step, self.last) = (self.step + 1, step);
    }
}

/// How far one call has got. Its board is not here: the calls below it determine that.
#[derive(Clone, Copy, Default)]
pub struct Call {
    /// The step of the guess that made this call, which identifies it; 0 for the root.
    pub entered: u64,
    pub deductions: u16,
    pub slot: u16,
    /// The option taken last.
    pub current: Option<u8>,
    pub has_chosen: bool,
    pub has_guessed: bool,
}

impl Call {
    pub fn current_move(&self) -> Option<Move> {
        self.current.map(|option| Move { slot: self.slot, option })
    }
}

/// What a place in a walk has of any puzzle: its progress, and the calls that lead to it.
pub trait Trail {
    fn progress(&self) -> &Progress;
    /// The number of open guesses. A guess makes its call at once.
    fn depth(&self) -> usize;
    /// The root is at depth 0.
    fn call(&self, depth: usize) -> Call;

    /// Only backjumping has any.
    fn blame(&self) -> Option<&Blame> {
        None
    }

    /// Root first.
    fn calls(&self) -> Box<[Call]> {
        (0..self.depth() + 1).map(|depth| self.call(depth)).collect()
    }

    /// How many calls a view shows as open: a guess's call opens on the step after it.
    fn open_calls(&self) -> usize {
        match self.progress().last {
            Step::Start | Step::Finished(_) => 0,
            Step::Guess => self.depth(),
            _ => self.depth() + 1,
        }
    }
}

/// A fixed sequence of steps that can be walked forwards, and resumed from any step that it has passed.
pub trait Walker {
    /// All that the walker knows at one step.
    type Place: Trail;

    fn start(&self) -> Self::Place;
    /// Steps on to the goal or the end, and says whether it stopped for an event of the goal.
    fn run(&self, place: &mut Self::Place, goal: Goal) -> bool;
    fn restore(&self, place: &mut Self::Place, checkpoint: &Checkpoint);

    /// Allows one more solution, and moves those of the places that had ended at the limit back to their solution.
    /// False if the walker has no limit to raise.
    fn raise_limit(&mut self, _places: [&mut Self::Place; 2]) -> bool {
        false
    }
}

/// A walker at a place, with their types erased, so that history is compiled once for all walkers.
pub trait Cursor {
    fn trail(&self) -> &dyn Trail;
    fn run(&mut self, goal: Goal) -> bool;
    fn restore(&mut self, checkpoint: &Checkpoint);

    fn step(&self) -> u64 {
        self.trail().progress().step
    }
}

impl<W: Walker> Cursor for (&W, &mut W::Place) {
    fn trail(&self) -> &dyn Trail {
        self.1
    }

    fn run(&mut self, goal: Goal) -> bool {
        self.0.run(self.1, goal)
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        self.0.restore(self.1, checkpoint);
    }
}
