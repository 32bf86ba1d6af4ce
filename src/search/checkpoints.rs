//! A bounded set of places to resume from: evenly spread over all that was explored, and dense behind
//! the playhead.

use super::stepper::Checkpoint;

/// When this many are spread out, every other one goes. A seek then replays 1/2000 to 1/4000 of the
/// explored steps on average.
const MOST_SPREAD: usize = 2048;
const MOST_NEAR: usize = 64;
/// Replaying fewer steps than this costs less than saving and restoring.
pub const SMALLEST_GAP: u64 = 64;

pub struct Checkpoints<Cause> {
    /// The one at index `i` is at step `i * gap`.
    spread: Vec<Checkpoint<Cause>>,
    gap: u64,
    /// Ascending.
    near: Vec<Checkpoint<Cause>>,
}

impl<Cause> Checkpoints<Cause> {
    pub fn new(start: Checkpoint<Cause>) -> Self {
        Self { spread: vec![start], gap: SMALLEST_GAP, near: Vec::new() }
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

    /// The latest checkpoint that is not after `step`.
    pub fn at_or_before(&self, step: u64) -> &Checkpoint<Cause> {
        let spread = &self.spread[(step / self.gap).min(self.spread.len() as u64 - 1) as usize];
        self.near.iter().rfind(|near| near.step <= step && near.step > spread.step).unwrap_or(spread)
    }
}
