//! `backstep generate`: prints new puzzles, one a line.

use super::Failure;
use super::arguments::{board_size, name_of, named};
use super::output::json_line;
use backstep::sudoku::Grade;
use backstep::{queens, sudoku};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, value_parser};
use serde_json::json;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

#[derive(Subcommand)]
pub enum GenerateArguments {
    /// Given queens that can be completed, on which skip backtracks 2 to 8 times
    Queens {
        /// The side of the board: 4 to 64
        #[arg(value_parser = board_size, allow_negative_numbers = true)]
        n: u8,
        #[command(flatten)]
        options: Options,
    },
    /// A Sudoku with exactly one solution
    Sudoku {
        /// The side of the grid
        #[arg(long, default_value = "9")]
        #[arg(value_parser = PossibleValuesParser::new(["4", "6", "9", "12", "16"]).try_map(|size| size.parse::<u8>()))]
        size: u8,
        /// The simplest strategy that solves it with no guess; guess if none does
        #[arg(long, value_parser = named::<Grade>(), default_value = "reduce")]
        needs: Grade,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(Args)]
pub struct Options {
    /// Any text or whole number; the same seed gives the same puzzle [default: a random one, told on standard error]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// How many to make, with the seeds SEED, SEED-2, SEED-3, ...
    #[arg(long, default_value = "1", value_parser = value_parser!(u32).range(1..), allow_negative_numbers = true)]
    count: u32,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn random_seed() -> String {
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    // The puzzle is of use even if standard error is closed.
    let _ = writeln!(io::stderr(), "seed: {seed}");
    seed.to_string()
}

pub fn run(arguments: &GenerateArguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (GenerateArguments::Queens { options, .. } | GenerateArguments::Sudoku { options, .. }) = arguments;
    let first = options.seed.clone().unwrap_or_else(random_seed);
    for number in 1..=options.count {
        let seed = if number == 1 { first.clone() } else { format!("{first}-{number}") };
        let (line, object) = match *arguments {
            GenerateArguments::Queens { n, .. } => {
                let given = queens::generate(&seed, n)?;
                let pairs: Vec<_> = given.iter().map(|(row, col)| format!("{row},{col}")).collect();
                (pairs.join(" "), json!({ "kind": "queens", "seed": seed, "n": n, "given": given }))
            }
            GenerateArguments::Sudoku { size, needs, .. } => {
                let puzzle = sudoku::generate(&seed, size, needs)?.to_string();
                let object =
                    json!({ "kind": "sudoku", "seed": seed, "needs": name_of(needs), "puzzle": puzzle });
                (puzzle, object)
            }
        };
        if options.json { json_line(out, &object) } else { writeln!(out, "{line}") }?;
        out.flush()?;
    }
    Ok(())
}
