//! The arguments, and their help text.

use super::strategies::described;
use backstep::{Named, queens, sudoku};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use std::path::PathBuf;

/// The limit that `--max-solutions all` stands for.
pub const ALL: u64 = u64::MAX;

#[derive(Parser)]
#[command(name = "backstep", version, about)]
pub enum Command {
    /// Place N queens on an N×N board so that none attacks another
    Queens(QueensArguments),
    /// Solve every Sudoku in a file
    Sudoku(SudokuArguments),
    /// Judge the log of your own solver, and name its first wrong step
    #[command(subcommand)]
    Check(super::check::CheckArguments),
    /// Make a new puzzle from a seed
    #[command(subcommand)]
    Generate(super::generate::GenerateArguments),
    /// Count the guesses of each strategy over many puzzles
    #[command(subcommand)]
    Compare(super::compare::CompareArguments),
}

#[derive(Args)]
pub struct QueensArguments {
    /// The side of the board: 1 to 64, or to 32 with --count
    #[arg(value_parser = board_size, allow_negative_numbers = true)]
    pub n: u8,
    /// Queens already placed: row,col pairs counted from 0 (4,1), chess squares (b4), each row's column,
    /// or a drawn board
    #[arg(long, value_name = "SQUARE", num_args = 1..)]
    pub given: Vec<String>,
    /// Only count the solutions, on all cores
    #[arg(long, conflicts_with_all = ["strategy", "max_solutions", "trace"])]
    pub count: bool,
    /// How to search
    #[arg(long, value_parser = described::<queens::Recipe>(), default_value = name_of(queens::Recipe::default()))]
    pub strategy: queens::Recipe,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
pub struct SudokuArguments {
    /// A file of one puzzle or many, in any usual format; - for standard input
    pub file: PathBuf,
    /// How to search [default: the fast solver, or reduce with --trace]
    #[arg(long, value_parser = described::<sudoku::Recipe>())]
    pub strategy: Option<sudoku::Recipe>,
    #[command(flatten)]
    pub options: Options,
}

/// What both puzzles accept.
#[derive(Args, Clone, Copy)]
pub struct Options {
    /// Stop after this many solutions
    #[arg(long, value_name = "NUMBER|all", default_value = "1")]
    #[arg(value_parser = limit, allow_negative_numbers = true)]
    pub max_solutions: u64,
    /// Print every step of the search
    #[arg(long)]
    pub trace: bool,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

pub fn name_of<T: Named + PartialEq>(choice: T) -> &'static str {
    T::NAMES.iter().find(|(_, known)| *known == choice).map_or("", |&(name, _)| name)
}

pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES.iter().map(|&(name, _)| name)).try_map(|name| T::from_name(&name))
}

pub fn board_size(text: &str) -> Result<u8, String> {
    let n = text.parse().ok().filter(|n| (1..=queens::MAX_N).contains(n));
    n.ok_or_else(|| format!("expected a whole number from 1 to {}", queens::MAX_N))
}

fn limit(text: &str) -> Result<u64, &'static str> {
    let limit = if text == "all" { Some(ALL) } else { text.parse().ok() };
    limit.filter(|&limit| limit > 0).ok_or("expected a whole number, 1 or more, or \"all\"")
}
