//! Sudoku, for JavaScript.

#[cfg(feature = "js-whole")]
mod answers;
#[cfg(feature = "js-whole")]
mod generating;

use super::{Clues, Recipe, SudokuRules, SudokuStrategy};
use crate::Named;
use crate::wasm::Puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn sudoku(cells: Vec<u8>) -> Result<Puzzle, JsValue> {
    Puzzle::new(Clues::new(cells).map(SudokuRules::new), Recipe::NAMES, SudokuStrategy::new)
}
