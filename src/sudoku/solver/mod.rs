//! The fast solver: counts a puzzle's solutions without explaining anything.
//!
//! A 9×9 puzzle goes to `Nine`, which is quick and simple-minded. Other sizes, and whatever `Nine` gets lost
//! in, go to `General`, which reasons more and restarts.

#[cfg(test)]
mod tests;

use super::Clues;
use crate::engine::Budget;
use backstep_solvers::Instructions;
use backstep_solvers::sudoku::{General, Nine, Shape, Tally};

#[derive(Debug)]
enum Method {
    Nine(Box<Nine>),
    General(Box<General>),
}

/// Counts the solutions of a puzzle up to a limit, and keeps the first two. Clues that clash have none.
///
/// ```
/// use backstep::search::unlimited;
/// use backstep::sudoku::{Solver, read_one};
///
/// let mut solver = Solver::new(&read_one("12..34..2.4....1")?, 2);
/// assert!(solver.run(&mut unlimited));
/// assert_eq!(solver.count(), 1);
/// assert_eq!(solver.solution().unwrap()[..4], [1, 2, 3, 4]);
/// # Ok::<(), backstep::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    shape: &'static Shape,
    method: Method,
    tally: Tally,
}

impl Solver {
    /// A search that stops at `limit` solutions. Nothing is found until it is [run](Self::run).
    pub fn new(clues: &Clues, limit: u64) -> Self {
        let shape = &clues.geometry().shape;
        let method = match clues.digits().try_into() {
            Ok(digits) => Method::Nine(Nine::new(digits, Instructions::best())),
            Err(_) => Method::General(General::of_clues(shape, clues.digits())),
        };
        Self { shape, method, tally: Tally { count: 0, limit, kept: [None, None] } }
    }

    /// Searches to the end or to the limit. False if the budget ran out; the same call resumes, and every
    /// call gets further.
    pub fn run(&mut self, budget: Budget) -> bool {
        while !self.is_complete() {
            match &mut self.method {
                Method::Nine(nine) if nine.is_lost() => {
                    self.method = Method::General(nine.hand_over(self.shape))
                }
                Method::Nine(nine) => nine.work(&mut self.tally),
                Method::General(general) => general.work(&mut self.tally),
            }
            if !self.is_complete() && !budget() {
                return false;
            }
        }
        true
    }

    /// Whether the search has ended or reached the limit. Until then, the count is a lower bound.
    pub fn is_complete(&self) -> bool {
        self.tally.is_full()
            || match &self.method {
                Method::Nine(nine) => nine.is_exhausted(),
                Method::General(general) => general.is_exhausted(),
            }
    }

    /// The number of solutions found so far.
    pub fn count(&self) -> u64 {
        self.tally.count
    }

    /// The digits of the first solution found, in reading order.
    pub fn solution(&self) -> Option<&[u8]> {
        self.tally.kept[0].as_deref()
    }

    /// The digits of the second solution found.
    pub fn second(&self) -> Option<&[u8]> {
        self.tally.kept[1].as_deref()
    }
}
