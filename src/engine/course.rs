//! What is known of a search's steps, and how any walker gets from one of them to another.

use super::checkpoints::{Checkpoint, Checkpoints, SMALLEST_GAP};
use super::goal::Goal;
use super::walker::{Cursor, Step, Trail};
use serde::Serialize;

/// Asked every so many steps whether to go on. A move always makes some progress, whatever the answer.
pub type Budget<'a> = &'a mut dyn FnMut() -> bool;

/// The budget that never runs out: pass `&mut unlimited`.
pub fn unlimited() -> bool {
    true
}

/// A millisecond or two of a 16×16 Sudoku under `hidden`, and up to ten times that under `logic`, the slowest.
pub const STEPS_BETWEEN_BUDGET_CHECKS: u64 = 1024;

/// How much of a search has been walked so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Extent {
    /// The furthest step reached.
    pub steps: u64,
    /// Whether that step is the last.
    pub complete: bool,
}

pub struct Course {
    pub checkpoints: Checkpoints,
    pub extent: Extent,
}

impl Course {
    pub fn new(start: &dyn Trail) -> Self {
        Self { checkpoints: Checkpoints::new(Checkpoint::of(start)), extent: Extent::default() }
    }

    /// Steps forwards to the goal or the end. False if the budget ran out first.
    #[inline(never)]
    pub fn walk(&mut self, cursor: &mut dyn Cursor, goal: Goal, budget: Budget) -> bool {
        loop {
            let (due, solution_due) = (self.checkpoints.next_due(), self.checkpoints.next_solution_due());
            let pause = due.min(cursor.step() + STEPS_BETWEEN_BUDGET_CHECKS);
            let has_stopped = cursor.run(goal.or_sooner(pause, solution_due));
            let trail = cursor.trail();
            let now = trail.progress();
            self.extent.steps = self.extent.steps.max(now.step);
            // The last step is never saved: raising the solution limit changes it.
            if now.is_finished() {
                self.extent.complete = true;
                return true;
            }
            if now.step == due {
                self.checkpoints.add_due(Checkpoint::of(trail));
            }
            if now.last == Step::Solution && now.stats.solutions == solution_due {
                self.checkpoints.add_solution(Checkpoint::of(trail));
            }
            if now.step >= goal.step || (has_stopped && goal.is_met(trail)) {
                return true;
            }
            if !budget() {
                return false;
            }
        }
    }

    /// Goes to a goal from the best place: where the cursor is, or a checkpoint.
    pub fn reach(&mut self, cursor: &mut dyn Cursor, goal: Goal, budget: Budget) -> bool {
        self.approach(cursor, goal);
        self.walk(cursor, goal, budget)
    }

    fn approach(&self, cursor: &mut dyn Cursor, goal: Goal) {
        let checkpoint = self.checkpoints.latest(&|checkpoint| goal.is_beyond(checkpoint));
        if !(checkpoint.progress.step..=goal.step).contains(&cursor.step()) {
            cursor.restore(checkpoint);
        }
    }

    /// Goes to a step, saving a checkpoint each time the distance halves, so that stepping back from there
    /// again and again replays only a few steps each time.
    pub fn rewind(&mut self, cursor: &mut dyn Cursor, step: u64, budget: Budget) -> bool {
        self.approach(cursor, Goal::step(step));
        while step - cursor.step() > SMALLEST_GAP {
            let halfway = Goal::step(cursor.step().midpoint(step));
            if !self.walk(cursor, halfway, budget) {
                return false;
            }
            if cursor.trail().progress().is_finished() {
                return true;
            }
            self.checkpoints.add_near(Checkpoint::of(cursor.trail()));
        }
        self.walk(cursor, Goal::step(step), budget)
    }
}
