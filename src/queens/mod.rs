//! N-queens: place n queens on an n×n board so that none attacks another.

mod arc;
mod board;
mod count;
mod formats;
mod generate;
mod least;
mod most;
mod rules;
mod squares;
mod strategy;
#[cfg(feature = "js-queens")]
mod wasm;

pub use crate::search::queens::{Queens, Strategy};
#[cfg(test)]
pub(crate) use arc::STARVES;
pub use board::{Board, Line};
pub use count::{Completions, Job, MAX_COUNT_N};
pub use formats::{read_board, read_given};
pub use generate::generate;
pub use most::MostQueens;
pub use rules::{Detail, QueensRules, Reason};
pub use squares::parse_squares;
pub use strategy::{QueensStrategy, Recipe};

use crate::Error;

/// The largest board: a row's squares are the bits of a `u64`.
pub const MAX_N: u8 = 64;

fn check_size(n: u8) -> Result<(), Error> {
    match n {
        0 => Err(Error::WholeNumber { name: "n", min: 1, got: "0".into() }),
        1..=MAX_N => Ok(()),
        _ => Err(Error::too_many_queens(n.into(), MAX_N)),
    }
}

#[test]
fn the_committed_types_match_the_rust_ones() {
    use crate::typescript::{check_types, declaration};
    let import = "\nimport type { Line } from \"../generated.js\";\n".into();
    check_types("www/core/queens/generated.ts", &[import, declaration::<Reason>(), declaration::<Detail>()]);
}
