//! A bounded set of places to resume from: evenly spread over all that was explored, dense behind the
//! playhead, and at the first solutions.

use super::backjump::Blame;
use super::walker::{Call, Progress, Trail};

/// When this many are spread out, every other one goes. A seek then replays 1/2000 to 1/4000 of the
/// explored steps on average.
const MOST_SPREAD: usize = 2048;
const MOST_NEAR: usize = 64;
const MOST_SOLUTIONS: usize = 100;
/// Replaying fewer steps than this costs less than saving and restoring.
pub const SMALLEST_GAP: u64 = 64;

/// A step and the path to it, from which a walker can resume.
pub struct Checkpoint {
    pub progress: Progress,
    /// Root first.
    pub calls: Box<[Call]>,
    pub blame: Blame,
}

impl Checkpoint {
    pub fn of(trail: &dyn Trail) -> Self {
        Self {
            progress: *trail.progress(),
            calls: trail.calls(),
            blame: trail.blame().cloned().unwrap_or_default(),
        }
    }
}

impl Trail for Checkpoint {
    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn depth(&self) -> usize {
        self.calls.len() - 1
    }

    fn call(&self, depth: usize) -> Call {
        self.calls[depth]
    }
}

pub struct Checkpoints {
    /// The one at index `i` is at step `i * gap`.
    spread: Vec<Checkpoint>,
    gap: u64,
    /// Ascending.
    near: Vec<Checkpoint>,
    solutions: Vec<Checkpoint>,
}

impl Checkpoints {
    pub fn new(start: Checkpoint) -> Self {
        Self { spread: vec![start], gap: SMALLEST_GAP, near: Vec::new(), solutions: Vec::new() }
    }

    /// The step at which the next spread checkpoint must be taken.
    pub fn next_due(&self) -> u64 {
        self.spread.len() as u64 * self.gap
    }

    pub fn add_due(&mut self, checkpoint: Checkpoint) {
        self.spread.push(checkpoint);
        if self.spread.len() == MOST_SPREAD {
            self.gap *= 2;
            self.spread.retain(|kept| kept.progress.step % self.gap == 0);
        }
    }

    pub fn add_near(&mut self, checkpoint: Checkpoint) {
        self.near.retain(|kept| kept.progress.step < checkpoint.progress.step);
        if self.near.len() == MOST_NEAR {
            self.near.remove(0);
        }
        self.near.push(checkpoint);
    }

    /// The number of the next solution to save; `u64::MAX` once enough are.
    pub fn next_solution_due(&self) -> u64 {
        if self.solutions.len() < MOST_SOLUTIONS { self.solutions.len() as u64 + 1 } else { u64::MAX }
    }

    pub fn add_solution(&mut self, checkpoint: Checkpoint) {
        self.solutions.push(checkpoint);
    }

    pub fn solutions(&self) -> &[Checkpoint] {
        &self.solutions
    }

    pub fn gap(&self) -> u64 {
        self.gap
    }

    /// The spread checkpoints that span an interval, thinned to about one every `stride` steps.
    pub fn spread_between(&self, from: u64, to: u64, stride: u64) -> impl Iterator<Item = &Checkpoint> {
        let index = |index: u64| index.min(self.spread.len() as u64 - 1) as usize;
        let every = index(stride / self.gap).max(1);
        self.spread[index(from / self.gap)..=index(to.div_ceil(self.gap))].iter().step_by(every)
    }

    /// The latest checkpoint that is early enough. That must hold of step 0, and up to some step only.
    pub fn latest(&self, is_early_enough: &dyn Fn(&Checkpoint) -> bool) -> &Checkpoint {
        let tiers = [&self.spread, &self.near, &self.solutions];
        let candidates =
            tiers.into_iter().filter_map(|tier| tier[..tier.partition_point(is_early_enough)].last());
        candidates.max_by_key(|checkpoint| checkpoint.progress.step).unwrap_or(&self.spread[0])
    }
}
