//! Two searches that count a Sudoku's solutions: one for 9×9 alone, and one for any size.
//!
//! [`Nine`] holds all the places of a digit in one 128-bit vector, a band to a lane. Shifts and masks find singles and
//! locked candidates in all three bands at once (`bands`). It guesses in the cell with two candidates that takes the
//! most from its peers (`choice`).
//!
//! [`General`] solves the other sizes, and takes over a 9×9 search that has gone long without a solution. It guesses
//! where dead ends have been frequent. When they pile up it restarts, and adds a test: can the cells of each unit take
//! distinct digits (`matching`)? A restart takes back only guesses that have led to no solution, so counts stay exact.
//!
//! Users can see which solution comes first. So neither what is deduced before a guess nor the choice may change.

mod bands;
mod candidates;
mod choice;
mod general;
mod line;
mod matching;
mod nine;
mod shape;

pub use general::General;
pub use line::{read_line, write_line};
pub use nine::Nine;
pub use shape::{MAX_CELLS, MAX_SIZE, MAX_UNITS, Shape};

/// The solutions found so far.
#[derive(Debug)]
pub struct Tally {
    pub count: u64,
    pub limit: u64,
    pub kept: [Option<Vec<u8>>; 2],
}

impl Tally {
    fn add(&mut self, digits: impl FnOnce() -> Vec<u8>) {
        if self.count < 2 {
            self.kept[self.count as usize] = Some(digits());
        }
        self.count += 1;
    }

    pub fn is_full(&self) -> bool {
        self.count >= self.limit
    }
}
