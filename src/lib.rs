//! Backtracking search for n-queens and Sudoku, one step at a time.
//!
//! A [`search::Search`] walks a puzzle depth first, forwards and backwards, and stores no trace. It is a thin layer
//! over [`engine`], which is the place to start for a puzzle, a strategy or a recording of your own.
//!
//! ```
//! use backstep::queens::{Queens, Strategy};
//! use backstep::search::{Event, Search};
//!
//! let mut search = Search::new(Queens::new(4, &[], Strategy::Skip)?, 1);
//! let solution = search.find_map(|event| match event {
//!     Event::Solution { solution } => Some(solution),
//!     _ => None,
//! });
//! assert_eq!(solution, Some(vec![1, 3, 0, 2]));
//! assert_eq!(search.view().step, 21);
//! # Ok::<(), backstep::Error>(())
//! ```

mod dice;
pub mod engine;
mod error;
mod named;
#[cfg(any(feature = "js-whole", not(feature = "js")))]
pub mod program;
pub mod queens;
pub mod search;
pub mod sudoku;
#[cfg(test)]
mod typescript;
#[cfg(feature = "js")]
#[doc(hidden)]
pub mod wasm;

use backstep_solvers::bits;
pub use error::{Code, Error, Expected};
pub use named::Named;

/// A row and a column, counted from 0 at the top left.
pub type Square = (u8, u8);

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
