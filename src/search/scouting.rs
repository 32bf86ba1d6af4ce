//! Questions about other steps of a search. None of them moves the playhead.
//!
//! Those with a budget answer `None` or false when it runs out, and the same call resumes. Each has its own
//! stepper, so that they can take turns.

use super::course::STEPS_BETWEEN_BUDGET_CHECKS;
use super::goal::Goal;
use super::outline::{Outline, Outliner};
use super::stepper::Stepper;
use super::{Budget, Event, Explain, Extent, Problem, Search, ViewOf, unlimited, view};
use serde::Serialize;

/// Bounds the time and memory of one outline.
pub const MOST_SAMPLES: u64 = 1 << 15;
/// Bounds the time and memory of one log.
pub const MOST_ENTRIES: u64 = 10_000;

/// One step, with what a line of a trace says of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SearchEntry"))]
pub struct Entry<Reason, Solution> {
    pub step: u64,
    pub event: Event<Reason, Solution>,
    /// The depth of the call that took the step; 0 for the root.
    pub depth: u16,
    /// That call's options, once it has chosen.
    pub options: Vec<u8>,
    /// The number of filled cells after the step.
    pub filled: u16,
    /// The number of solutions found so far.
    pub solutions: u64,
}

/// The entries of one puzzle.
pub type EntryOf<P> = Entry<<P as Explain>::Reason, <P as Explain>::Solution>;

/// An outline that is being replayed.
struct Survey {
    from: u64,
    stride: u64,
    /// The step of the next sample, unless the outline ends sooner.
    next: u64,
    outliner: Outliner,
}

impl Survey {
    /// The end may differ from the one first asked for, because it moves with the extent.
    fn is_start_of(&self, from: u64, to: u64, stride: u64) -> bool {
        (self.from, self.stride) == (from, stride) && self.next < to + stride
    }
}

pub struct Scouts<P: Problem> {
    explorer: Stepper<P>,
    peeker: Stepper<P>,
    logger: Stepper<P>,
    surveyor: Stepper<P>,
    survey: Option<Survey>,
}

impl<P: Problem> Scouts<P> {
    pub fn new(problem: &P) -> Self {
        let stepper = || Stepper::new(problem);
        Self { explorer: stepper(), peeker: stepper(), logger: stepper(), surveyor: stepper(), survey: None }
    }
}

impl<P: Problem> Search<P> {
    pub fn extent(&self) -> Extent {
        self.course.extent
    }

    /// Walks ahead as far as a step, to extend what is known of the search.
    pub fn explore(&mut self, step: u64, budget: Budget) -> bool {
        self.course.reach(&mut self.scouts.explorer, Goal::step(step), budget)
    }

    /// The steps of the first few solutions within the extent. Peeking at one of them replays nothing.
    pub fn solution_steps(&self) -> Vec<u64> {
        self.course.checkpoints.solutions().iter().map(|checkpoint| checkpoint.step).collect()
    }
}

impl<P: Explain> Search<P> {
    /// The view at a step, or at the end if that comes first.
    pub fn peek(&mut self, step: u64, budget: Budget) -> Option<ViewOf<P>> {
        let peeker = &mut self.scouts.peeker;
        self.course.reach(peeker, Goal::step(step), budget).then(|| view::view(&self.course.problem, peeker))
    }

    /// The `count` steps that follow step `after`, or as many as there are; at most [`MOST_ENTRIES`].
    pub fn log(&mut self, after: u64, count: u64, budget: Budget) -> Option<Vec<EntryOf<P>>> {
        let (course, logger) = (&mut self.course, &mut self.scouts.logger);
        if !course.rewind(logger, after, budget) {
            return None;
        }
        let mut entries = Vec::new();
        while !logger.is_finished() && (entries.len() as u64) < count.min(MOST_ENTRIES) {
            course.walk(logger, Goal::step(logger.step + 1), &mut unlimited);
            entries.extend(entry(&course.problem, logger));
        }
        Some(entries)
    }

    /// The tree between two steps of the extent, from about `samples` samples; at most [`MOST_SAMPLES`].
    pub fn outline(&mut self, from: u64, to: u64, samples: u64, budget: Budget) -> Option<Outline> {
        let to = to.min(self.extent().steps);
        let from = from.min(to);
        let stride = (to - from).div_ceil(samples.clamp(1, MOST_SAMPLES)).max(1);
        if self.course.checkpoints.gap() <= 2 * stride {
            Some(self.outline_from_checkpoints(from, to, stride))
        } else {
            self.outline_by_replay(from, to, stride, budget)
        }
    }

    fn outline_from_checkpoints(&self, from: u64, to: u64, stride: u64) -> Outline {
        let mut outliner = Outliner::new(false);
        for saved in self.course.checkpoints.spread_between(from, to, stride) {
            let call = |level: usize| saved.calls[level];
            outliner.sample(self.problem(), saved.step, saved.stats, saved.calls.len() - 1, &call);
        }
        outliner.finish()
    }

    fn outline_by_replay(&mut self, from: u64, to: u64, stride: u64, budget: Budget) -> Option<Outline> {
        let (course, Scouts { surveyor, survey: unfinished, .. }) = (&mut self.course, &mut self.scouts);
        unfinished.take_if(|survey| !survey.is_start_of(from, to, stride));
        let survey = unfinished.get_or_insert_with(|| Survey {
            from,
            stride,
            next: from,
            outliner: Outliner::new(stride == 1),
        });
        let mut checked_at = survey.next;
        while course.reach(surveyor, Goal::step(survey.next.min(to)), budget) {
            let call = |level: usize| surveyor.levels[level].call;
            survey.outliner.sample(
                &course.problem,
                surveyor.step,
                surveyor.stats,
                surveyor.levels.len() - 1,
                &call,
            );
            if survey.next >= to {
                return unfinished.take().map(|survey| survey.outliner.finish());
            }
            survey.next += stride;
            if survey.next - checked_at >= STEPS_BETWEEN_BUDGET_CHECKS {
                checked_at = survey.next;
                if !budget() {
                    break;
                }
            }
        }
        None
    }
}

fn entry<P: Explain>(problem: &P, stepper: &Stepper<P>) -> Option<EntryOf<P>> {
    let depth = view::open_calls(stepper).saturating_sub(1);
    Some(Entry {
        step: stepper.step,
        event: view::event(problem, stepper)?,
        depth: depth as u16,
        options: view::labels(problem, stepper.levels[depth].options),
        filled: problem.board(&view::scene(stepper)).iter().filter(|&&cell| cell != 0).count() as u16,
        solutions: stepper.stats.solutions,
    })
}
