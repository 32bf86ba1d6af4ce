//! Opens a search of each puzzle from its options.

use super::arguments::Argument;
use super::search::Handle;
use crate::queens::{MAX_N, Queens};
use crate::search::Search;
use crate::sudoku::{Sudoku, read_one};
use crate::{Error, Named};
use wasm_bindgen::prelude::*;

fn strategy<S: Named + Default>(options: &Argument) -> Result<S, Error> {
    Ok(options.field("strategy")?.optional(Argument::choice)?.unwrap_or_default())
}

fn max_solutions(options: &Argument) -> Result<u64, Error> {
    Ok(options.field("maxSolutions")?.optional(|limit| limit.count(1))?.unwrap_or(1))
}

#[wasm_bindgen]
pub fn queens(options: JsValue, allow_clashes: bool) -> Result<Handle, Error> {
    let options = Argument::new("options", options);
    let n = options.field("n")?.size(MAX_N)?;
    let given = options.field("given")?.optional(|given| given.squares(n))?.unwrap_or_default();
    let (strategy, max_solutions) = (strategy(&options)?, max_solutions(&options)?);
    let open = if allow_clashes { Queens::allowing_clashes } else { Queens::new };
    Ok(Handle::new(Search::new(open(n, &given, strategy)?, max_solutions)))
}

#[wasm_bindgen]
pub fn sudoku(options: JsValue, allow_clashes: bool) -> Result<Handle, Error> {
    let options = Argument::new("options", options);
    let clues = read_one(&options.field("puzzle")?.text()?)?;
    let (strategy, max_solutions) = (strategy(&options)?, max_solutions(&options)?);
    let sudoku =
        if allow_clashes { Sudoku::allowing_clashes(clues, strategy) } else { Sudoku::new(clues, strategy)? };
    Ok(Handle::new(Search::new(sudoku, max_solutions)))
}
