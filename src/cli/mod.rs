//! The command line: part of the binary, and a user of the library and of the parser's streams.

mod arguments;
mod check;
mod compare;
mod count;
mod fast;
mod generate;
mod grid;
mod input;
mod output;
mod progress;
mod puzzles;
mod queens;
mod report;
mod stepping;
mod strategies;
mod sudoku;
mod trace;
mod workers;

pub use arguments::Command;
pub use output::complain;

use std::io::{self, Write};

/// Why a command ended early.
pub enum Failure {
    Input(String),
    Output(io::Error),
    /// `check` found a fault, and has said so.
    Wrong,
}

impl From<backstep::Error> for Failure {
    fn from(error: backstep::Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Command {
    pub fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let ending = match self {
            Self::Queens(arguments) => queens::run(arguments, out),
            Self::Sudoku(arguments) => sudoku::run(arguments, out),
            Self::Check(arguments) => check::run(arguments, out),
            Self::Generate(arguments) => generate::run(arguments, out),
            Self::Compare(arguments) => compare::run(arguments, out),
        };
        progress::clear();
        ending
    }
}
