//! What is known of a search's steps, and how any stepper gets from one of them to another.

use super::Problem;
use super::checkpoints::{Checkpoints, SMALLEST_GAP};
use super::goal::Goal;
use super::stepper::{Step, Stepper};
use serde::Serialize;

/// Asked every so many steps whether to go on. A move always makes some progress, whatever the answer.
pub type Budget<'a> = &'a mut dyn FnMut() -> bool;

/// The budget that never runs out: pass `&mut unlimited`.
pub fn unlimited() -> bool {
    true
}

/// About a millisecond of the slowest steps (16×16 Sudoku with `hidden`).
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

pub struct Course<P: Problem> {
    pub problem: P,
    pub max_solutions: u64,
    pub checkpoints: Checkpoints<P::Cause>,
    pub extent: Extent,
}

impl<P: Problem> Course<P> {
    pub fn new(problem: P, max_solutions: u64) -> Self {
        let checkpoints = Checkpoints::new(Stepper::new(&problem).checkpoint());
        Self { problem, max_solutions, checkpoints, extent: Extent::default() }
    }

    /// Steps forwards to the goal or the end. False if the budget ran out first.
    #[inline(never)]
    pub fn walk(&mut self, walker: &mut Stepper<P>, goal: Goal, budget: Budget) -> bool {
        loop {
            let (due, solution_due) = (self.checkpoints.next_due(), self.checkpoints.next_solution_due());
            let pause = goal.step.min(due).min(walker.step + STEPS_BETWEEN_BUDGET_CHECKS);
            let stop = goal.or_solution(solution_due);
            let has_stopped =
                walker.run(&self.problem, self.max_solutions, pause, |now| stop.is_event_of(now));
            self.extent.steps = self.extent.steps.max(walker.step);
            // The last step is never saved: raising the solution limit changes it.
            if walker.is_finished() {
                self.extent.complete = true;
                return true;
            }
            if walker.step == due {
                self.checkpoints.add_due(walker.checkpoint());
            }
            if matches!(walker.last, Step::Solution) && walker.stats.solutions == solution_due {
                self.checkpoints.add_solution(walker.checkpoint());
            }
            if walker.step >= goal.step || (has_stopped && goal.is_event_of(walker)) {
                return true;
            }
            if !budget() {
                return false;
            }
        }
    }

    /// Goes to a goal from the best place: where the stepper is, or a checkpoint.
    pub fn reach(&mut self, walker: &mut Stepper<P>, goal: Goal, budget: Budget) -> bool {
        self.approach(walker, goal);
        self.walk(walker, goal, budget)
    }

    fn approach(&self, walker: &mut Stepper<P>, goal: Goal) {
        let checkpoint = self.checkpoints.latest(&|checkpoint| goal.is_beyond(checkpoint));
        if walker.step > goal.step || walker.step < checkpoint.step {
            walker.restore(&self.problem, checkpoint);
        }
    }

    /// Goes to a step, saving a checkpoint each time the distance halves, so that stepping back from there
    /// again and again replays only a few steps each time.
    pub fn rewind(&mut self, walker: &mut Stepper<P>, step: u64, budget: Budget) -> bool {
        self.approach(walker, Goal::step(step));
        while step - walker.step > SMALLEST_GAP {
            if !self.walk(walker, Goal::step(walker.step.midpoint(step)), budget) {
                return false;
            }
            if walker.is_finished() {
                return true;
            }
            self.checkpoints.add_near(walker.checkpoint());
        }
        self.walk(walker, Goal::step(step), budget)
    }
}
