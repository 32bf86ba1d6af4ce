//! The generator, which only the whole build has.

use crate::sudoku::{Generator, Grade};
use crate::wasm::budget;
use crate::{Error, Named};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Generating(Generator);

#[wasm_bindgen]
impl Generating {
    /// `needs` counts from the simplest grade.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &str, size: u8, needs: usize) -> Result<Self, Error> {
        Generator::new(seed, size, Grade::NAMES.get(needs).map_or(Grade::Guess, |named| named.1)).map(Self)
    }

    /// The puzzle's cells; none until it is made.
    pub fn run(&mut self, budget_ms: f64) -> Result<Vec<u8>, Error> {
        Ok(self.0.run(&mut budget(budget_ms))?.map_or(Vec::new(), |clues| clues.digits().to_vec()))
    }
}
