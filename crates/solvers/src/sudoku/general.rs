//! The search for any size. It guesses where dead ends have been frequent, and restarts when they pile up
//! (Boussemart and others, "Boosting systematic search by weighting constraints", 2004).

use super::candidates::{Candidates, Units, is_single};
use super::{MAX_UNITS, Shape, Tally};
use crate::bits::{first, members};

/// Positions between two looks at the budget.
const SLICE: u32 = 32;
/// Dead ends without a solution before the first restart. Each restart allows more, so the search ends.
const PATIENCE: u64 = 24;

/// A position to search, and the units that changed since its last deductions.
#[derive(Debug)]
struct Open {
    candidates: Candidates,
    changed: Units,
    /// The cell and digit that it rules out, because the positions after it on the stack are trying them.
    /// Only while those have had no solution: then the guess can be taken back, and no count is repeated.
    revocable: Option<(u8, u16)>,
}

#[derive(Debug)]
pub struct General {
    shape: &'static Shape,
    /// The positions still to search, the next one last. No two share a solution.
    open: Vec<Open>,
    /// For each unit, one more than its dead ends.
    blame: [f32; MAX_UNITS],
    dead_ends: u64,
    patience: u64,
    random: u32,
}

impl General {
    pub(super) fn new(shape: &'static Shape, positions: Vec<Candidates>) -> Box<Self> {
        let changed = first(shape.units().end);
        let open =
            positions.into_iter().map(|candidates| Open { candidates, changed, revocable: None }).collect();
        Box::new(Self { shape, open, blame: [1.0; MAX_UNITS], dead_ends: 0, patience: PATIENCE, random: 1 })
    }

    pub fn of_clues(shape: &'static Shape, clues: &[u8]) -> Box<Self> {
        let mut candidates = Candidates::NONE;
        for (digits, &clue) in candidates.0.iter_mut().zip(clues) {
            *digits = if clue == 0 { shape.all_digits() } else { 1 << (clue - 1) };
        }
        Self::new(shape, vec![candidates])
    }

    pub fn is_exhausted(&self) -> bool {
        self.open.is_empty()
    }

    /// Searches for a short while.
    pub fn work(&mut self, tally: &mut Tally) {
        for _ in 0..SLICE {
            let Some(Open { mut candidates, changed, .. }) = self.open.pop() else { return };
            let has_restarted = self.patience > PATIENCE;
            if let Err(unit) = candidates.deduce(self.shape, changed, has_restarted) {
                self.blame[usize::from(unit)] += 1.0;
                self.dead_ends += 1;
                if self.dead_ends >= self.patience {
                    self.restart();
                }
            } else if let Some((cell, digit)) = self.choose(&candidates) {
                self.guess(candidates, cell, digit);
            } else {
                tally.add(|| candidates.digits(self.shape));
                self.open.iter_mut().for_each(|open| open.revocable = None);
                (self.dead_ends, self.patience) = (0, PATIENCE);
                if tally.is_full() {
                    return;
                }
            }
        }
    }

    fn guess(&mut self, mut candidates: Candidates, cell: u8, digit: u16) {
        let changed = self.shape.unit_set(cell);
        let mut otherwise = candidates.clone();
        otherwise.0[usize::from(cell)] &= !digit;
        candidates.0[usize::from(cell)] = digit;
        self.open.push(Open { candidates: otherwise, changed, revocable: Some((cell, digit)) });
        self.open.push(Open { candidates, changed, revocable: None });
    }

    /// Takes back every guess made since the last solution.
    pub fn restart(&mut self) {
        self.dead_ends = 0;
        self.patience += self.patience / 8;
        for (index, open) in self.open.iter_mut().enumerate() {
            if let Some((cell, digit)) = open.revocable.take() {
                open.candidates.0[usize::from(cell)] |= digit;
                open.changed = first(self.shape.units().end);
                return self.open.truncate(index + 1);
            }
        }
    }

    /// The cell and digit with the fewest alternatives for the blame on the cell's units. `None` if solved.
    fn choose(&mut self, candidates: &Candidates) -> Option<(u8, u16)> {
        let shape = self.shape;
        // For each unit, the digits with two places: a guess at one has one alternative, whatever its cell has.
        let mut two_places = [0; MAX_UNITS];
        for unit in shape.units() {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for digits in shape.cells_of(unit).iter().map(|&cell| candidates.of(cell)) {
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            two_places[usize::from(unit)] = twice & !thrice;
        }
        let (mut best, mut best_score) = (None, 0.0);
        for cell in shape.cells().filter(|&cell| !is_single(candidates.of(cell))) {
            let (digits, units) = (candidates.of(cell), shape.units_of(cell).map(usize::from));
            let scarce = digits & units.iter().fold(0, |scarce, &unit| scarce | two_places[unit]);
            let options = if scarce == 0 { digits.count_ones() as f32 } else { 2.0 };
            let blame: f32 = units.iter().map(|&unit| self.blame[unit]).sum();
            let score = blame / (options * options + digits.count_ones() as f32 / 4.0);
            if score > best_score {
                (best, best_score) = (Some((cell, if scarce == 0 { digits } else { scarce })), score);
            }
        }
        best.map(|(cell, digits)| (cell, self.any_of(digits)))
    }

    /// One digit of a set, by a linear congruential generator, so that a restart tries something new.
    fn any_of(&mut self, digits: u16) -> u16 {
        self.random = self.random.wrapping_mul(1664525).wrapping_add(1013904223);
        let skipped = (self.random >> 16) % digits.count_ones();
        members(digits.into()).nth(skipped as usize).map_or(0, |digit| 1 << digit)
    }
}
