//! What only the whole build has of Sudoku: the fast solver, and one puzzle in any format.

use crate::Error;
use crate::sudoku::{Clues, Solver, read_one};
use crate::wasm::{budget, no_position};
use backstep_solvers::sudoku::{read_line, write_line};
use wasm_bindgen::prelude::*;

/// The cells of a text's one puzzle, in any format.
#[wasm_bindgen(js_name = readClues)]
pub fn read_clues(text: &str) -> Result<Vec<u8>, Error> {
    Ok(read_one(text)?.digits().to_vec())
}

/// Solves plain 9×9 lines in place. JavaScript writes and reads the bytes itself: on an easy puzzle, the bindings'
/// strings and arrays would take longer than the solver.
#[wasm_bindgen]
pub struct LineSolver {
    line: [u8; 81],
    is_complete: bool,
}

#[wasm_bindgen]
impl LineSolver {
    pub fn create() -> Self {
        Self { line: [0; 81], is_complete: false }
    }

    /// Where the line is in the engine's memory.
    pub fn address(&mut self) -> *mut u8 {
        self.line.as_mut_ptr()
    }

    /// Counts the line's solutions, and leaves the first in its place. Negative unless it is all digits and dots.
    pub fn solve(&mut self, limit: f64, budget_ms: f64) -> f64 {
        let Some(clues) = Clues::new(read_line(&self.line)) else { return -1.0 };
        let mut solver = Solver::new(&clues, limit as u64);
        // Most puzzles are done within one slice of work, and never pay for reading the clock.
        self.is_complete = solver.run(&mut || false) || solver.run(&mut budget(budget_ms));
        if let Some(digits) = solver.solution() {
            write_line(digits, &mut self.line);
        }
        solver.count() as f64
    }

    #[wasm_bindgen(js_name = isComplete)]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

#[wasm_bindgen]
pub struct Solving(Solver);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(cells: Vec<u8>, limit: f64) -> Result<Solving, JsValue> {
        Ok(Self(Solver::new(&Clues::new(cells).ok_or_else(no_position)?, limit as u64)))
    }

    pub fn run(&mut self, budget_ms: f64) -> bool {
        self.0.run(&mut budget(budget_ms))
    }

    pub fn count(&self) -> f64 {
        self.0.count() as f64
    }

    #[wasm_bindgen(js_name = isComplete)]
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// The digits of the first solution, or of the second; none if there is no such.
    pub fn solution(&self, is_second: bool) -> Vec<u8> {
        if is_second { self.0.second() } else { self.0.solution() }.unwrap_or_default().to_vec()
    }
}
