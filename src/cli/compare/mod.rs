//! `backstep compare`: runs each strategy on each of many puzzles, on all cores. www/page/compare/ does the same.

mod csv;
mod summary;
mod tables;

use super::arguments::{board_size, name_of, named};
use super::count::cores;
use super::output::{complain, counted, exit_when_unread, grouped};
use super::sudoku::sound;
use super::{Failure, input};
use backstep::Named;
use backstep::engine::{Event, Justify, Stepper, Timeline, unlimited};
use backstep::queens::{self, QueensRules, QueensStrategy};
use backstep::sudoku::{self, SudokuRules, SudokuStrategy, decode_text, read_entries};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use summary::{Case, Comparison, Ending, Run};

const BAR: &str = "Comparing [{wide_bar}] {percent:>3}%  {elapsed_precise}";

#[derive(Subcommand)]
pub enum CompareArguments {
    /// On the empty boards of a range of sizes
    Queens {
        /// Such as 4-20, or one size
        #[arg(value_name = "FROM-TO", value_parser = sizes, allow_negative_numbers = true)]
        sizes: RangeInclusive<u8>,
        /// Those to compare, with commas between them [default: all]
        #[arg(long, value_parser = named::<queens::Recipe>(), value_delimiter = ',')]
        strategy: Vec<queens::Recipe>,
        #[command(flatten)]
        options: Options,
    },
    /// On every Sudoku in a file
    Sudoku {
        /// A file of puzzles, in any usual format; - for standard input
        file: PathBuf,
        /// Those to compare, with commas between them [default: all]
        #[arg(long, value_parser = named::<sudoku::Recipe>(), value_delimiter = ',')]
        strategy: Vec<sudoku::Recipe>,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(Args)]
pub struct Options {
    /// The step cap: a run stops here, and counts with the guesses that it has made
    #[arg(long, value_name = "NUMBER", default_value = "1000000")]
    #[arg(value_parser = step_cap, allow_negative_numbers = true)]
    max_steps: u64,
    /// Print the table as CSV
    #[arg(long)]
    csv: bool,
    /// Print every run as CSV, in place of the table
    #[arg(long)]
    runs: bool,
}

fn sizes(text: &str) -> Result<RangeInclusive<u8>, String> {
    let ends = ["..=", "..", "-", "–"].iter().find_map(|dash| text.split_once(dash));
    let (from, to) = ends.unwrap_or((text, text));
    match (board_size(from.trim()), board_size(to.trim())) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        _ => Err(format!("expected sizes from 1 to {}, the smaller first, such as 4-20", queens::MAX_N)),
    }
}

fn step_cap(text: &str) -> Result<u64, &'static str> {
    let cap = text.replace([',', '_'], "").parse().ok();
    cap.filter(|&cap| cap > 0).ok_or("expected a whole number, 1 or more")
}

pub fn run(arguments: &CompareArguments, out: &mut dyn Write) -> Result<(), Failure> {
    match arguments {
        CompareArguments::Queens { sizes, strategy, options } => {
            let case = |n: u8| {
                Ok((Case { number: n.into(), title: format!("{n}-queens") }, QueensRules::new(n, &[])?))
            };
            let cases = sizes.clone().map(case).collect::<Result<_, Failure>>()?;
            Ok(compare(cases, strategy, QueensStrategy::new, options, out)?)
        }
        CompareArguments::Sudoku { file, strategy, options } => {
            let entries = read_entries(&decode_text(&input::read(file)?)?)?;
            let mut cases = Vec::new();
            for (number, entry) in (1..).zip(&entries) {
                match sound(entry).map(|entry| entry.puzzle.clone()) {
                    Ok(puzzle) => {
                        let case = Case { number, title: puzzle.title.unwrap_or_default() };
                        cases.push((case, SudokuRules::new(puzzle.clues)));
                    }
                    Err(message) => complain(&format!("puzzle {number}: {message}")),
                }
            }
            let damaged = (entries.len() - cases.len()) as u64;
            if !cases.is_empty() {
                compare(cases, strategy, SudokuStrategy::new, options, out)?;
                out.flush()?;
            }
            let all = counted(entries.len() as u64, "puzzle", "puzzles");
            match damaged {
                0 => Ok(()),
                _ => Err(Failure::Input(format!("skipped {} of {all}", grouped(damaged)))),
            }
        }
    }
}

fn compare<Rules: Clone + Sync, Recipe: Named + PartialEq + Sync, P: Justify>(
    cases: Vec<(Case, Rules)>,
    chosen: &[Recipe],
    set_up: fn(Rules, Recipe) -> P,
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    exit_when_unread();
    let all = Recipe::NAMES.iter().map(|&(_, recipe)| recipe);
    let recipes: Vec<_> = all.filter(|recipe| chosen.is_empty() || chosen.contains(recipe)).collect();
    let (cases, rules): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let runs = on_all_cores(rules.len() * recipes.len(), &|index| {
        let problem = set_up(rules[index / recipes.len()].clone(), recipes[index % recipes.len()]);
        search(problem, options.max_steps)
    });
    let strategies = recipes.into_iter().map(name_of).collect();
    let comparison = Comparison { cases, strategies, runs, cap: options.max_steps };
    let text = match options {
        Options { runs: true, .. } => tables::runs_csv(&comparison),
        Options { csv: true, .. } => tables::summary_csv(&comparison),
        _ => tables::text(&comparison),
    };
    out.write_all(text.as_bytes())
}

fn search(problem: impl Justify, cap: u64) -> Run {
    let mut search = Timeline::new(Stepper::new(problem, 1));
    search.advance(cap, &mut unlimited);
    let view = search.view();
    let ending = match view.event {
        _ if view.stats.solutions > 0 => Ending::Solved,
        Some(Event::Finished { .. }) => Ending::NoSolution,
        _ => Ending::Capped,
    };
    Run { guesses: view.stats.guesses, steps: view.step, ending }
}

fn on_all_cores(count: usize, run: &(dyn Fn(usize) -> Run + Sync)) -> Vec<Run> {
    let style = ProgressStyle::with_template(BAR).expect("the template is valid").progress_chars("=> ");
    let bar = ProgressBar::new(count as u64).with_style(style);
    let (runs, next) = (vec![OnceLock::new(); count], AtomicUsize::new(0));
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in taken.take_while(|&index| index < count) {
            runs[index].get_or_init(|| run(index));
            bar.inc(1);
        }
    };
    thread::scope(|scope| (0..cores()).for_each(|_| drop(scope.spawn(work))));
    bar.finish_and_clear();
    runs.into_iter().filter_map(OnceLock::into_inner).collect()
}
