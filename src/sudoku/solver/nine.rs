//! The 9×9 search: a vector of places for each digit, and a copy of the nine vectors for each guess.

use super::Tally;
use super::bands::{ALL, Cells, NONE, ROW_BITS, alone_in_row, cell_at, force, lock_columns, lock_rows};
use super::candidates::Candidates;
use super::general::General;
use crate::bits::members;
use crate::sudoku::Geometry;

/// Positions between two looks at the budget.
const SLICE: u32 = 512;
/// Positions without a solution after which the search counts as lost. The hardest proper puzzles need fewer.
const PATIENCE: u32 = 4096;

#[derive(Clone, Copy, Debug)]
struct Position {
    places: [Cells; 9],
    /// Each digit's places when they were last found to be locked. While they are the same, nothing follows.
    locked: [Cells; 9],
    /// The cells whose digit has no other place in the row, and is their only candidate.
    filled: Cells,
}

impl Position {
    fn new(digits: &[u8; 81]) -> Self {
        let mut clues = [[0; 4]; 10];
        for (row, digits) in digits.chunks_exact(9).enumerate() {
            for (col, &digit) in digits.iter().enumerate() {
                clues[usize::from(digit)][row / 3] |= 1 << (row % 3 * ROW_BITS as usize + col);
            }
        }
        let empty = Cells::from_array(clues[0]);
        let places = std::array::from_fn(|digit| Cells::from_array(clues[digit + 1]) | empty);
        Self { places, locked: [NONE; 9], filled: NONE }
    }

    /// Deduces all that singles and locked candidates allow. False at a dead end.
    #[inline(always)]
    fn deduce(&mut self) -> bool {
        loop {
            let (mut once, mut twice) = (NONE, NONE);
            for places in self.places {
                twice |= once & places;
                once |= places;
            }
            if once != ALL {
                return false;
            }
            let forced = once & !twice & !self.filled;
            let mut changed = 0;
            for digit in 0..9 {
                let places = self.places[digit];
                changed |= u64::from((places ^ self.locked[digit]) | places & forced != NONE) << digit;
            }
            if changed == 0 {
                return true;
            }
            let mut filled = NONE;
            let mut own = [NONE; 9];
            for digit in members(changed).map(usize::from) {
                let places = self.places[digit] & !filled;
                let by_rows = lock_rows(force(places, places & forced));
                let places = lock_columns(by_rows);
                if places == NONE {
                    return false;
                }
                own[digit] = alone_in_row(places);
                filled |= own[digit];
                (self.places[digit], self.locked[digit]) = (places, by_rows);
            }
            for (places, own) in self.places.iter_mut().zip(own) {
                *places &= !filled | own;
            }
            self.filled |= filled;
        }
    }

    /// The band and the bit of a cell to guess in: one with two candidates, if there is any.
    #[inline(always)]
    fn choose(&self) -> (usize, u32) {
        let (mut once, mut twice, mut thrice) = (NONE, NONE, NONE);
        for places in self.places {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        let pairs = twice & !thrice;
        let options = if pairs == NONE { twice } else { pairs }.to_array();
        let band = options.iter().position(|&cells| cells != 0).unwrap_or(0);
        (band, options[band].trailing_zeros())
    }

    /// Guesses a digit here, and returns the position in which that guess is wrong.
    #[inline(always)]
    fn guess(&mut self) -> Self {
        let (band, bit) = self.choose();
        let cell = Cells::from_array(std::array::from_fn(|lane| u32::from(lane == band) << bit));
        let digit = self.places.iter().position(|&places| places & cell != NONE).unwrap_or(0);
        let mut otherwise = *self;
        otherwise.places[digit] &= !cell;
        self.places[digit] = force(self.places[digit], cell);
        otherwise
    }

    fn each_candidate(&self, mut visit: impl FnMut(usize, u8)) {
        for (digit, places) in (1..).zip(self.places) {
            for (band, cells) in places.to_array().into_iter().enumerate() {
                members(cells.into()).for_each(|bit| visit(cell_at(band, bit.into()), digit));
            }
        }
    }

    fn digits(&self) -> Vec<u8> {
        let mut digits = vec![0; 81];
        self.each_candidate(|cell, digit| digits[cell] = digit);
        digits
    }
}

#[derive(Debug)]
pub struct Nine {
    /// The positions still to search, the next one last. No two share a solution.
    open: Vec<Position>,
    since_solution: u32,
}

impl Nine {
    pub fn new(digits: &[u8; 81]) -> Self {
        let mut open = Vec::with_capacity(16);
        open.push(Position::new(digits));
        Self { open, since_solution: 0 }
    }

    pub fn is_exhausted(&self) -> bool {
        self.open.is_empty()
    }

    pub fn is_lost(&self) -> bool {
        self.since_solution >= PATIENCE
    }

    /// Searches for a short while.
    pub fn work(&mut self, tally: &mut Tally) {
        for _ in 0..SLICE {
            let Some(position) = self.open.last_mut() else { return };
            self.since_solution += 1;
            if !position.deduce() {
                self.open.pop();
            } else if position.filled == ALL {
                tally.add(|| position.digits());
                self.since_solution = 0;
                self.open.pop();
                if tally.is_full() {
                    return;
                }
            } else {
                let otherwise = position.guess();
                let guessed = std::mem::replace(position, otherwise);
                self.open.push(guessed);
            }
        }
    }

    /// A general search of exactly what this one has left.
    pub fn hand_over(&self) -> Box<General> {
        let convert = |position: &Position| {
            let mut candidates = Candidates::NONE;
            position.each_candidate(|cell, digit| candidates.0[cell] |= 1 << (digit - 1));
            candidates
        };
        let geometry = Geometry::of_size(9).expect("9 is a size");
        General::new(geometry, self.open.iter().map(convert).collect())
    }
}
