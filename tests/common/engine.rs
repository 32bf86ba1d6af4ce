//! Short ways to open a search by the engine's own types, which have every strategy.

use backstep::engine::{Justify, Rules, Stepper, Timeline};
use backstep::queens::{QueensRules, QueensStrategy};
use backstep::sudoku::{SudokuRules, SudokuStrategy, read_one};
use backstep::{Named, Square};
use serde::Serialize;

pub type Search<S> = Timeline<Stepper<S>>;

/// A strategy whose events and views can be written as JSON.
pub trait Shown: Justify<Rules: Rules<Reason: Serialize, Solution: Serialize, Detail: Serialize>> {}
impl Shown for QueensStrategy {}
impl Shown for SudokuStrategy {}

pub fn queens(n: u8, given: &[Square], strategy: &str, max_solutions: u64) -> Search<QueensStrategy> {
    let strategy =
        QueensStrategy::new(QueensRules::new(n, given).unwrap(), Named::from_name(strategy).unwrap());
    Timeline::new(Stepper::new(strategy, max_solutions))
}

pub fn sudoku(puzzle: &str, strategy: &str, max_solutions: u64) -> Search<SudokuStrategy> {
    let rules = SudokuRules::new(read_one(puzzle).unwrap());
    Timeline::new(Stepper::new(
        SudokuStrategy::new(rules, Named::from_name(strategy).unwrap()),
        max_solutions,
    ))
}
