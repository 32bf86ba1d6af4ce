//! The `sudoku` crate behind a call like `solveSudoku`: a string in, a string out.

use sudoku::Sudoku;
use wasm_bindgen::prelude::*;

// The crate links a random generator, which solving never calls.
getrandom::register_custom_getrandom!(no_randomness);

fn no_randomness(_: &mut [u8]) -> Result<(), getrandom::Error> {
    Err(getrandom::Error::UNSUPPORTED)
}

/// The solution, if there is exactly one.
#[wasm_bindgen]
pub fn solve(puzzle: &str) -> Option<String> {
    match Sudoku::from_str_line(puzzle).ok()?.solutions_up_to(2).as_slice() {
        [only] => Some(String::from(&*only.to_str_line())),
        _ => None,
    }
}
