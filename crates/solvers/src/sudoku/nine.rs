//! The 9×9 search: a vector of places for each digit, and a copy of the nine vectors for each guess.
//!
//! Arrays are filled one vector at a time: in wasm, a block copy is a slow call out to the host.

use super::bands::{ALL, Cells, NONE, ROW_BITS, alone_in_row, force, in_row, lock_columns, lock_rows};
use super::candidates::Candidates;
use super::choice::choose;
use super::general::General;
use super::{Shape, Tally};
use crate::Instructions;
use crate::bits::members;

/// Positions between two looks at the budget.
const SLICE: u32 = 512;
/// Positions without a solution after which the search counts as lost. Proper puzzles rarely need as many.
const PATIENCE: u32 = 4096;

/// What is known of one digit.
#[derive(Clone, Copy, Debug)]
struct Digit {
    places: Cells,
    /// The places after the last `lock_rows`. While they are the same, locking again would change nothing.
    locked: Cells,
    /// The places that are alone in their row.
    filled: Cells,
}

/// A position that the search will come back to: as it was before a guess, and the guess.
#[derive(Debug)]
struct Fork {
    places: [Cells; 9],
    filled: Cells,
    cell: Cells,
    digit: usize,
}

#[derive(Debug)]
pub struct Nine {
    digits: [Digit; 9],
    /// The cells that any digit has filled.
    filled: Cells,
    forks: Vec<Fork>,
    is_exhausted: bool,
    since_solution: u32,
    instructions: Instructions,
}

impl Nine {
    pub fn new(clues: &[u8; 81], instructions: Instructions) -> Box<Self> {
        let mut cells = [[0; 4]; 10];
        for (row, clues) in clues.chunks_exact(9).enumerate() {
            for (col, &clue) in clues.iter().enumerate() {
                cells[usize::from(clue)][row / 3] |= 1 << (row % 3 * ROW_BITS as usize + col);
            }
        }
        let [empty, given @ ..] = cells.map(Cells::from_array);
        let digits = given.map(|given| Digit { places: given | empty, locked: NONE, filled: NONE });
        Box::new(Self {
            digits,
            filled: NONE,
            forks: Vec::with_capacity(16),
            is_exhausted: false,
            since_solution: 0,
            instructions,
        })
    }

    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    pub fn is_lost(&self) -> bool {
        self.since_solution >= PATIENCE
    }

    /// Searches for a short while.
    pub fn work(&mut self, tally: &mut Tally) {
        self.instructions.run(
            #[inline(always)]
            |_| self.search(tally),
        );
    }

    #[inline(always)]
    fn search(&mut self, tally: &mut Tally) {
        for _ in 0..SLICE {
            self.since_solution += 1;
            if self.deduce() {
                if self.filled != ALL {
                    self.guess();
                    continue;
                }
                tally.add(|| self.solution());
                self.since_solution = 0;
            }
            self.backtrack();
            if self.is_exhausted || tally.is_full() {
                return;
            }
        }
    }

    #[inline(always)]
    fn places(&self) -> [Cells; 9] {
        std::array::from_fn(|digit| self.digits[digit].places)
    }

    /// Deduces all that singles and locked candidates allow. False at a dead end.
    #[inline(always)]
    fn deduce(&mut self) -> bool {
        let mut filled = self.filled;
        loop {
            let (mut once, mut twice) = (NONE, NONE);
            for digit in &mut self.digits {
                digit.places &= !filled | digit.filled;
                twice |= once & digit.places;
                once |= digit.places;
            }
            if once & !(twice & filled) != ALL {
                return false;
            }
            let forced = once & !twice & !filled;
            let has_news = |digit: &Digit| (digit.places ^ digit.locked) | digit.places & forced != NONE;
            let changed = self.digits.iter().rev().fold(0, |set, digit| 2 * set + u64::from(has_news(digit)));
            if changed == 0 {
                self.filled = filled;
                return true;
            }
            // No digit waits for what another fills, so that the processor can overlap them. If two fill
            // one cell, the next round finds it.
            for index in members(changed) {
                let digit = &mut self.digits[usize::from(index)];
                digit.locked = lock_rows(force(digit.places, digit.places & forced));
                digit.places = lock_columns(digit.locked);
                if digit.places == NONE {
                    return false;
                }
                digit.filled = alone_in_row(digit.places);
                filled |= digit.filled;
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self) {
        let places = self.places();
        let (cell, digit) = choose(&places);
        self.forks.push(Fork { places, filled: self.filled, cell, digit });
        self.digits[digit].places = force(places[digit], cell);
    }

    /// Goes back to the last guess, and rules it out.
    #[inline(always)]
    fn backtrack(&mut self) {
        let Some(fork) = self.forks.last() else {
            self.is_exhausted = true;
            return;
        };
        for (digit, &places) in self.digits.iter_mut().zip(&fork.places) {
            *digit = Digit { places, locked: places, filled: places & fork.filled };
        }
        self.digits[fork.digit].places &= !fork.cell;
        self.filled = fork.filled;
        self.forks.pop();
    }

    fn solution(&self) -> Vec<u8> {
        let mut digits = vec![0; 81];
        for (digit, Digit { places, .. }) in (1..).zip(&self.digits) {
            for row in 0..9 {
                digits[9 * row + in_row(places, row).trailing_zeros() as usize] = digit;
            }
        }
        digits
    }

    fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::NONE;
        for (index, Digit { places, .. }) in self.digits.iter().enumerate() {
            for cell in 0..81 {
                candidates.0[cell] |= (in_row(places, cell / 9) >> (cell % 9) & 1) << index;
            }
        }
        candidates
    }

    /// A general search of exactly what this one has left.
    pub fn hand_over(&mut self, shape: &'static Shape) -> Box<General> {
        let mut positions = Vec::new();
        while !self.is_exhausted {
            positions.insert(0, self.candidates());
            self.backtrack();
        }
        General::new(shape, positions)
    }
}
