//! The fast Sudoku solver, for JavaScript.

use super::arguments::Argument;
use super::clock::budget;
use crate::Error;
use crate::sudoku::{Clues, Solver, read_one, symbol};
use js_sys::Array;
use wasm_bindgen::prelude::*;

const DEFAULT_LIMIT: u64 = 2;
const DEFAULT_BUDGET_MS: f64 = 2000.0;

/// Reads a plain 9×9 line, for which the general reader would take longer than the solver.
fn plain_line(text: &str) -> Option<Clues> {
    let line: &[u8; 81] = text.as_bytes().try_into().ok()?;
    Clues::new(line.iter().map(|&byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }).collect())
}

fn open(puzzle: JsValue, limit: u64) -> Result<Solver, Error> {
    let text = Argument::new("puzzle", puzzle).text()?;
    Ok(Solver::new(&plain_line(&text).map_or_else(|| read_one(&text), Ok)?, limit))
}

fn line(digits: Option<&[u8]>) -> JsValue {
    let Some(digits) = digits else { return JsValue::NULL };
    // As bytes, because collecting characters into a string costs a check for each.
    let bytes: Vec<u8> = digits.iter().map(|&digit| symbol(digit) as u8).collect();
    str::from_utf8(&bytes).map_or(JsValue::NULL, JsValue::from_str)
}

fn answer(solver: &Solver) -> Array {
    Array::of3(&(solver.count() as f64).into(), &line(solver.solution()), &solver.is_complete().into())
}

#[wasm_bindgen(js_name = solveSudoku, unchecked_return_type = "[number, string | null, boolean]")]
pub fn solve_sudoku(puzzle: JsValue, options: JsValue) -> Result<Array, Error> {
    let read = |options: &Argument| {
        let limit = options.field("limit")?.optional(|limit| limit.count(1))?;
        Ok((limit, options.field("budgetMs")?.optional(Argument::milliseconds)?))
    };
    let (limit, budget_ms) = Argument::new("options", options).optional(read)?.unwrap_or_default();
    let mut solver = open(puzzle, limit.unwrap_or(DEFAULT_LIMIT))?;
    // Most puzzles are done within one slice of work, and never pay for reading the clock.
    if !solver.run(&mut || false) {
        solver.run(&mut budget(budget_ms.unwrap_or(DEFAULT_BUDGET_MS).into())?);
    }
    Ok(answer(&solver))
}

#[wasm_bindgen]
pub struct Solving(Solver);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsValue, limit: JsValue) -> Result<Solving, Error> {
        open(puzzle, Argument::new("limit", limit).count(1)?).map(Self)
    }

    pub fn run(&mut self, budget_ms: JsValue) -> Result<bool, Error> {
        Ok(self.0.run(&mut budget(budget_ms)?))
    }

    #[wasm_bindgen(unchecked_return_type = "[number, string | null, boolean]")]
    pub fn answer(&self) -> Array {
        answer(&self.0)
    }

    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn second(&self) -> JsValue {
        line(self.0.second())
    }
}
