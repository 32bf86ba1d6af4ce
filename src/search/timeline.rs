//! A search whose playhead moves forwards and backwards in time.

use super::course::Course;
use super::goal::Goal;
use super::scouting::Scouts;
use super::stepper::{Step, Stepper};
use super::{Budget, EventOf, Explain, Extent, Outcome, Problem, Target, ViewOf, unlimited, view};

/// A deterministic search with a playhead. Iterating it yields the remaining events.
pub struct Search<P: Problem> {
    pub(super) course: Course<P>,
    pub(super) scouts: Scouts<P>,
    head: Stepper<P>,
    /// Replays towards an earlier step, so that the playhead stays put until that step is reached.
    rewinder: Stepper<P>,
    /// The `run_to` whose budget ran out, until another move cancels it.
    interrupted: Option<(Target, Goal)>,
}

impl<P: Problem> Search<P> {
    /// A search at step 0 that ends after `max_solutions` solutions (at least 1; `u64::MAX` for all).
    pub fn new(problem: P, max_solutions: u64) -> Self {
        Self {
            head: Stepper::new(&problem),
            rewinder: Stepper::new(&problem),
            interrupted: None,
            scouts: Scouts::new(&problem),
            course: Course::new(problem, max_solutions.max(1)),
        }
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
        self.interrupted = None;
        self.course.walk(&mut self.head, Goal::step(start.saturating_add(steps)), budget);
        self.head.step - start
    }

    /// Goes one step back. False if the budget ran out; the same call resumes.
    pub fn back(&mut self, budget: Budget) -> bool {
        self.seek(self.head.step.saturating_sub(1), budget)
    }

    /// Goes to a step, or to the end if that comes first. False if the budget ran out; the same call resumes.
    pub fn seek(&mut self, step: u64, budget: Budget) -> bool {
        self.interrupted = None;
        if step >= self.head.step {
            return self.course.reach(&mut self.head, Goal::step(step), budget);
        }
        let arrived = self.course.rewind(&mut self.rewinder, step, budget);
        if arrived {
            std::mem::swap(&mut self.head, &mut self.rewinder);
        }
        arrived
    }

    /// Goes at least one step on, to the target or to the end. False if the budget ran out; the same call
    /// resumes, and any other move cancels.
    pub fn run_to(&mut self, target: Target, budget: Budget) -> bool {
        let resumed = self.interrupted.take().filter(|&(earlier, _)| earlier == target);
        let goal = resumed.map_or_else(|| Goal::of(target, &self.head), |(_, goal)| goal);
        let arrived = self.course.reach(&mut self.head, goal, budget);
        self.interrupted = (!arrived).then_some((target, goal));
        arrived
    }

    /// Allows one more solution. A search that had ended at its limit is back on that solution's step.
    pub fn keep_searching(&mut self) {
        self.course.max_solutions = self.course.max_solutions.saturating_add(1);
        self.interrupted = None;
        self.scouts = Scouts::new(&self.course.problem);
        // The last step may be another now. If the search was exhausted, the next walk finds it again.
        if std::mem::take(&mut self.course.extent.complete) {
            self.course.extent.steps -= 1;
        }
        for stepper in [&mut self.head, &mut self.rewinder] {
            if matches!(stepper.last, Step::Finished(Outcome::Limit)) {
                stepper.step -= 1;
                stepper.last = Step::Solution;
            }
        }
        if self.head.is_finished() {
            self.course.extent = Extent { steps: self.head.step, complete: true };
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
