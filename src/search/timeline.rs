//! A search that moves forwards and backwards in time, by replaying from checkpoints.

use super::checkpoints::{Checkpoints, SMALLEST_GAP};
use super::stepper::{Step, Stepper};
use super::{EventOf, Explain, Outcome, Problem, ViewOf, view};

/// Asked every so many steps whether to go on. A move always makes some progress, whatever the answer.
pub type Budget<'a> = &'a mut dyn FnMut() -> bool;

/// The budget that never runs out: pass `&mut unlimited`.
pub fn unlimited() -> bool {
    true
}

/// About a millisecond of the slowest steps (16×16 Sudoku with `hidden`).
const STEPS_BETWEEN_BUDGET_CHECKS: u64 = 1024;

/// The problem and what is known of its steps, shared by every stepper that walks them.
struct Course<P: Problem> {
    problem: P,
    max_solutions: u64,
    checkpoints: Checkpoints<P::Cause>,
}

impl<P: Problem> Course<P> {
    /// Steps forwards to `until` or the end. False if the budget ran out first.
    fn walk(&mut self, walker: &mut Stepper<P>, until: u64, budget: Budget) -> bool {
        loop {
            let due = self.checkpoints.next_due();
            let pause = until.min(due).min(walker.step + STEPS_BETWEEN_BUDGET_CHECKS);
            walker.run(&self.problem, self.max_solutions, pause, |_| false);
            // The last step is never saved: raising the solution limit changes it.
            if walker.is_finished() {
                return true;
            }
            if walker.step == due {
                self.checkpoints.add_due(walker.checkpoint());
            }
            if walker.step >= until {
                return true;
            }
            if !budget() {
                return false;
            }
        }
    }

    /// Puts a stepper on the best place from which to walk to `target`.
    fn approach(&self, walker: &mut Stepper<P>, target: u64) {
        let checkpoint = self.checkpoints.at_or_before(target);
        if walker.step > target || walker.step < checkpoint.step {
            walker.restore(&self.problem, checkpoint);
        }
    }

    /// Goes to an explored step, saving a checkpoint each time the distance halves, so that stepping
    /// back from there again and again replays only a few steps each time.
    fn rewind(&mut self, walker: &mut Stepper<P>, target: u64, budget: Budget) -> bool {
        self.approach(walker, target);
        while target - walker.step > SMALLEST_GAP {
            if !self.walk(walker, walker.step.midpoint(target), budget) {
                return false;
            }
            self.checkpoints.add_near(walker.checkpoint());
        }
        self.walk(walker, target, budget)
    }
}

/// A deterministic search with a playhead. Iterating it yields the remaining events.
pub struct Search<P: Problem> {
    course: Course<P>,
    head: Stepper<P>,
    /// Replays towards an earlier step, so that the playhead stays put until that step is reached.
    rewinder: Stepper<P>,
}

impl<P: Problem> Search<P> {
    /// A search at step 0 that ends after `max_solutions` solutions (at least 1; `u64::MAX` for all).
    pub fn new(problem: P, max_solutions: u64) -> Self {
        let (head, rewinder) = (Stepper::new(&problem), Stepper::new(&problem));
        let checkpoints = Checkpoints::new(head.checkpoint());
        Self { course: Course { problem, max_solutions: max_solutions.max(1), checkpoints }, head, rewinder }
    }

    pub fn problem(&self) -> &P {
        &self.course.problem
    }

    /// The number of the step just taken; 0 before the first.
    pub fn current_step(&self) -> u64 {
        self.head.step
    }

    pub fn is_finished(&self) -> bool {
        self.head.is_finished()
    }

    /// Takes up to `steps` steps without building their events, and says how many it took.
    pub fn advance(&mut self, steps: u64, budget: Budget) -> u64 {
        let start = self.head.step;
        self.course.walk(&mut self.head, start.saturating_add(steps), budget);
        self.head.step - start
    }

    /// Goes one step back. False if the budget ran out; the same call resumes.
    pub fn back(&mut self, budget: Budget) -> bool {
        self.seek(self.head.step.saturating_sub(1), budget)
    }

    /// Goes to a step, or to the end if that comes first. False if the budget ran out; the same call resumes.
    pub fn seek(&mut self, step: u64, budget: Budget) -> bool {
        if step >= self.head.step {
            self.course.approach(&mut self.head, step);
            return self.course.walk(&mut self.head, step, budget);
        }
        let arrived = self.course.rewind(&mut self.rewinder, step, budget);
        if arrived {
            std::mem::swap(&mut self.head, &mut self.rewinder);
        }
        arrived
    }

    /// Allows one more solution. A search that had ended at its limit is back on that solution's step.
    pub fn keep_searching(&mut self) {
        self.course.max_solutions = self.course.max_solutions.saturating_add(1);
        for stepper in [&mut self.head, &mut self.rewinder] {
            if matches!(stepper.last, Step::Finished(Outcome::Limit)) {
                stepper.step -= 1;
                stepper.last = Step::Solution;
            }
        }
    }
}

impl<P: Explain> Search<P> {
    /// Takes one step; `None` once finished.
    pub fn step(&mut self) -> Option<EventOf<P>> {
        (self.advance(1, &mut unlimited) == 1).then(|| view::event(self.problem(), &self.head))?
    }

    /// The state after the current step. It depends on the step alone, not on how it was reached.
    pub fn view(&self) -> ViewOf<P> {
        view::view(self.problem(), &self.head)
    }
}

impl<P: Explain> Iterator for Search<P> {
    type Item = EventOf<P>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }
}
