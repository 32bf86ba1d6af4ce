//! The Rust tests are one program: each further one would compile and link the engine's generics again.

mod common;
mod naive;

#[cfg(feature = "cli")]
mod cli;
mod errors;
mod fast_queens;
mod fault_messages;
mod formats;
mod generate;
mod grade;
mod outline;
mod properties;
mod published;
mod refined;
mod refined_timeline;
mod replay;
mod rules;
mod run_to;
mod scouting;
mod sudoku_detail;
mod sudoku_solver;
mod third_problem;
mod timeline;
