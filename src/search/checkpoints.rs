//! A bounded set of places to resume from: evenly spread over all that was explored, dense behind the
//! playhead, and at the first solutions.

use super::stepper::Checkpoint;

/// When this many are spread out, every other one goes. A seek then replays 1/2000 to 1/4000 of the
/// explored steps on average.
const MOST_SPREAD: usize = 2048;
const MOST_NEAR: usize = 64;
const MOST_SOLUTIONS: usize = 100;
/// Replaying fewer steps than this costs less than saving and restoring.
pub const SMALLEST_GAP: u64 = 64;

pub struct Checkpoints<Cause> {
    /// The one at index `i` is at step `i * gap`.
    spread: Vec<Checkpoint<Cause>>,
    gap: u64,
    /// Ascending.
    near: Vec<Checkpoint<Cause>>,
    solutions: Vec<Checkpoint<Cause>>,
}

impl<Cause> Checkpoints<Cause> {
    pub fn new(start: Checkpoint<Cause>) -> Self {
        Self { spread: vec![start], gap: SMALLEST_GAP, near: Vec::new(), solutions: Vec::new() }
    }

    /// The step at which the next spread checkpoint must be taken.
    pub fn next_due(&self) -> u64 {
        self.spread.len() as u64 * self.gap
    }

    pub fn add_due(&mut self, checkpoint: Checkpoint<Cause>) {
        self.spread.push(checkpoint);
        if self.spread.len() == MOST_SPREAD {
            self.gap *= 2;
            self.spread.retain(|kept| kept.step % self.gap == 0);
        }
    }

    pub fn add_near(&mut self, checkpoint: Checkpoint<Cause>) {
        self.near.retain(|kept| kept.step < checkpoint.step);
        if self.near.len() == MOST_NEAR {
            self.near.remove(0);
        }
        self.near.push(checkpoint);
    }

    /// The number of the next solution to save; `u64::MAX` once enough are.
    pub fn next_solution_due(&self) -> u64 {
        if self.solutions.len() < MOST_SOLUTIONS { self.solutions.len() as u64 + 1 } else { u64::MAX }
    }

    pub fn add_solution(&mut self, checkpoint: Checkpoint<Cause>) {
        self.solutions.push(checkpoint);
    }

    pub fn solutions(&self) -> &[Checkpoint<Cause>] {
        &self.solutions
    }

    pub fn gap(&self) -> u64 {
        self.gap
    }

    /// The spread checkpoints that span an interval, thinned to about one every `stride` steps.
    pub fn spread_between(
        &self,
        from: u64,
        to: u64,
        stride: u64,
    ) -> impl Iterator<Item = &Checkpoint<Cause>> {
        let index = |index: u64| index.min(self.spread.len() as u64 - 1) as usize;
        let every = index(stride / self.gap).max(1);
        self.spread[index(from / self.gap)..=index(to.div_ceil(self.gap))].iter().step_by(every)
    }

    /// The latest checkpoint that is early enough. That must hold of step 0, and up to some step only.
    pub fn latest(&self, is_early_enough: &dyn Fn(&Checkpoint<Cause>) -> bool) -> &Checkpoint<Cause> {
        let tiers = [&self.spread, &self.near, &self.solutions];
        let candidates =
            tiers.into_iter().filter_map(|tier| tier[..tier.partition_point(is_early_enough)].last());
        candidates.max_by_key(|checkpoint| checkpoint.step).unwrap_or(&self.spread[0])
    }
}
