//! The options that a strategy has eliminated. They are kept beside the states, so that a strategy that eliminates
//! nothing does not copy them with each guess.

use super::{Move, Notation, Options, Placement};

/// The eliminations in force: those of the open calls.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Struck {
    /// As long as the highest slot needs.
    by_slot: Vec<Options>,
    /// Oldest first, each with the depth of the call that struck it.
    moves: Vec<(Move, u16)>,
    /// The depth of the latest step, and how many moves had been struck before it.
    step: (u16, usize),
}

impl Struck {
    pub const NONE: &Self = &Self { by_slot: Vec::new(), moves: Vec::new(), step: (0, 0) };

    #[inline(always)]
    pub fn of(&self, slot: u16) -> Options {
        if let Some(&options) = self.by_slot.get(usize::from(slot)) { options } else { Options::from_bits(0) }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Oldest first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|&(gone, _)| gone)
    }

    /// Eliminates an option that is still open.
    pub fn strike(&mut self, gone: Move) {
        let slot = usize::from(gone.slot);
        while self.by_slot.len() <= slot {
            self.by_slot.push(Options::default());
        }
        self.by_slot[slot].insert(gone.option);
        self.moves.push((gone, self.step.0));
    }

    pub(super) fn begin_step(&mut self, depth: usize) {
        self.step = (depth as u16, self.moves.len());
    }

    /// Takes back what the calls at a depth and below it struck.
    pub(super) fn take_back_from(&mut self, depth: usize) {
        while let Some((gone, _)) = self.moves.pop_if(|&mut (_, by)| usize::from(by) >= depth) {
            self.by_slot[usize::from(gone.slot)].remove(gone.option);
        }
    }

    /// How many moves had been struck before the latest step.
    pub(super) fn before_step(&self) -> usize {
        self.step.1
    }

    /// A copy with only the oldest moves.
    #[inline(never)]
    pub(super) fn oldest(&self, count: usize) -> Self {
        let mut copy = Self::default();
        self.moves().take(count).for_each(|gone| copy.strike(gone));
        copy
    }

    /// The moves that pass a test, leaving out the oldest few.
    #[inline(never)]
    pub(super) fn list(
        &self,
        skipped: usize,
        notation: &dyn Notation,
        holds: &dyn Fn(Move) -> bool,
    ) -> Vec<Placement> {
        let mut placements = Vec::new();
        for &(gone, _) in &self.moves[skipped..] {
            if holds(gone) {
                placements.push(notation.placement(gone));
            }
        }
        placements
    }
}
