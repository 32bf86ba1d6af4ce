//! The candidates of a grid of any size, and the deductions that narrow them.

use super::matching::keep_matchable;
use super::{MAX_CELLS, MAX_SIZE, Shape};
use crate::bits::members;

/// A set of units, one bit each.
pub type Units = u64;

pub fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Naked and hidden singles in the cells of a whole unit. False at a dead end.
fn keep_singles(cells: &mut [u16], all_digits: u16) -> bool {
    let (mut once, mut twice, mut placed, mut clashes) = (0, 0, 0, 0);
    for &digits in &*cells {
        let single = if is_single(digits) { digits } else { 0 };
        clashes |= placed & single;
        placed |= single;
        twice |= once & digits;
        once |= digits;
    }
    let mut possible = clashes == 0 && once == all_digits;
    for digits in cells {
        let hidden = *digits & !twice;
        let left = if is_single(*digits) { *digits } else { *digits & !placed };
        *digits = if hidden == 0 { left } else { hidden };
        possible &= *digits != 0 && is_single(hidden);
    }
    possible
}

/// For each cell, its candidates: digit d is bit d - 1.
#[derive(Clone, Debug)]
pub struct Candidates(pub [u16; MAX_CELLS]);

impl Candidates {
    pub const NONE: Self = Self([0; MAX_CELLS]);

    pub fn of(&self, cell: u8) -> u16 {
        self.0[usize::from(cell)]
    }

    /// Deduces all that follows from a change in some units. At a dead end, the error is the unit at fault.
    pub fn deduce(&mut self, shape: &Shape, mut changed: Units, with_matching: bool) -> Result<(), u8> {
        // The matching test costs more, so it waits until the singles have run out.
        let mut unmatched = 0;
        loop {
            let for_singles = changed != 0;
            unmatched |= if with_matching { changed } else { 0 };
            let queue = if for_singles { &mut changed } else { &mut unmatched };
            let Some(unit) = members(*queue).next() else { return Ok(()) };
            *queue &= *queue - 1;

            let cells = shape.cells_of(unit);
            let narrowed = &mut [0; MAX_SIZE][..cells.len()];
            narrowed.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = self.of(cell));
            let possible = if for_singles {
                keep_singles(narrowed, shape.all_digits())
            } else {
                keep_matchable(narrowed)
            };
            if !possible {
                return Err(unit);
            }
            for (&digits, &cell) in narrowed.iter().zip(cells) {
                if digits != self.of(cell) {
                    self.0[usize::from(cell)] = digits;
                    changed |= shape.unit_set(cell);
                }
            }
        }
    }

    /// The digits of a grid in which every cell has one candidate.
    pub fn digits(&self, shape: &Shape) -> Vec<u8> {
        shape.cells().map(|cell| self.of(cell).trailing_zeros() as u8 + 1).collect()
    }
}
