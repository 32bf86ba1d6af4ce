//! The options that a strategy has eliminated. They are kept beside the states, so that a strategy that eliminates
//! nothing does not copy them with each guess.

use super::{Move, Options};

/// The eliminations in force: those of the open calls.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Struck {
    /// As long as the highest slot needs.
    by_slot: Vec<Options>,
    /// Oldest first.
    moves: Vec<Move>,
    /// For each open guess, how many moves had been struck before it.
    before_guesses: Vec<usize>,
    /// How many had been struck before the latest step.
    before_step: usize,
}

impl Struck {
    #[inline(always)]
    pub fn of(&self, slot: u16) -> Options {
        self.by_slot.get(usize::from(slot)).copied().unwrap_or_default()
    }

    /// Eliminates an option that is still open.
    pub fn strike(&mut self, gone: Move) {
        let slot = usize::from(gone.slot);
        while self.by_slot.len() <= slot {
            self.by_slot.push(Options::default());
        }
        self.by_slot[slot].insert(gone.option);
        self.moves.push(gone);
    }

    /// Oldest first.
    pub(super) fn all(&self) -> &[Move] {
        &self.moves
    }

    #[inline(always)]
    pub(super) fn begin_step(&mut self) {
        self.before_step = self.moves.len();
    }

    /// What the latest step struck.
    pub(super) fn latest(&self) -> &[Move] {
        &self.moves[self.before_step..]
    }

    /// As it was before the latest step.
    pub(super) fn earlier(&self) -> Self {
        Self::from_moves(&self.moves[..self.before_step])
    }

    pub(super) fn from_moves(moves: &[Move]) -> Self {
        let mut struck = Self::default();
        moves.iter().for_each(|&gone| struck.strike(gone));
        struck
    }

    #[inline(always)]
    pub(super) fn open_call(&mut self) {
        self.before_guesses.push(self.moves.len());
    }

    #[inline(always)]
    pub(super) fn close_call(&mut self) {
        let kept = self.before_guesses.pop().unwrap_or(0);
        for gone in &self.moves[kept..] {
            self.by_slot[usize::from(gone.slot)].remove(gone.option);
        }
        self.moves.truncate(kept);
    }
}
