//! `backstep compare`: runs each strategy on each of many puzzles, on all cores. www/page/compare/ does the same.

mod csv;
mod summary;
mod tables;

use super::arguments::{board_size, name_of, named};
use super::output::{complain, exit_when_unread};
use super::puzzles::{self, readable, without_clash};
use super::{Failure, progress, workers};
use backstep::Named;
use backstep::engine::{Event, Justify, Stepper, Timeline, unlimited};
use backstep::queens::{self, QueensRules, QueensStrategy};
use backstep::sudoku::{self, Puzzle, SudokuRules, SudokuStrategy};
use clap::{Args, Subcommand};
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use summary::{Case, Ending, Run, Summary};

/// How many runs a worker takes at once.
const BATCH: usize = 64;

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

/// What stands in the place of a puzzle.
enum Gap {
    Damaged(String),
    Stopped(String),
}

pub fn run(arguments: &CompareArguments, out: &mut dyn Write) -> Result<(), Failure> {
    match arguments {
        CompareArguments::Queens { sizes, strategy, options } => {
            let case = |n: u8| {
                Ok((Case { number: n.into(), title: format!("{n}-queens") }, QueensRules::new(n, &[])?))
            };
            let cases: Vec<_> = sizes.clone().map(case).collect::<Result<_, Failure>>()?;
            progress::expect(cases.len() as u64);
            compare(cases.into_iter().map(Ok), strategy, QueensStrategy::new, options, out)
        }
        CompareArguments::Sudoku { file, strategy, options } => {
            compare(puzzles::read(file)?.map(sudoku_case), strategy, SudokuStrategy::new, options, out)
        }
    }
}

fn sudoku_case(item: puzzles::Item) -> Result<(Case, SudokuRules), Gap> {
    let (number, outcome) = item.map_err(Gap::Stopped)?;
    let damaged = |message| Gap::Damaged(format!("puzzle {number}: {message}"));
    let Puzzle { clues, title, .. } = readable(outcome).and_then(without_clash).map_err(damaged)?.puzzle;
    Ok((Case { number, title: title.unwrap_or_default() }, SudokuRules::new(clues)))
}

fn compare<Rules: Clone + Send + 'static, Recipe: Named + PartialEq + Send, P: Justify + 'static>(
    cases: impl Iterator<Item = Result<(Case, Rules), Gap>> + Send + 'static,
    chosen: &[Recipe],
    set_up: fn(Rules, Recipe) -> P,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let all = Recipe::NAMES.iter().map(|&(_, recipe)| recipe);
    let recipes: Vec<_> = all.filter(|recipe| chosen.is_empty() || chosen.contains(recipe)).collect();
    let summaries = recipes.iter().map(|&recipe| Summary::of(name_of(recipe))).collect();
    let tasks = cases.flat_map(move |case| match case {
        Ok(case) => recipes.iter().map(|&recipe| Ok((case.clone(), recipe))).collect(),
        Err(gap) => vec![Err(gap)],
    });
    let cap = options.max_steps;
    let run = move |((case, rules), recipe)| search(case, name_of(recipe), set_up(rules, recipe), cap);
    let run_all =
        move |batch: Vec<Result<_, Gap>>| Vec::from_iter(batch.into_iter().map(|task| task.map(run)));
    report(&mut workers::map(workers::batches(tasks, BATCH), run_all).flatten(), summaries, options, out)
}

fn search(case: Case, strategy: &'static str, problem: impl Justify, cap: u64) -> Run {
    let mut search = Timeline::new(Stepper::new(problem, 1));
    search.advance(cap, &mut unlimited);
    let view = search.view();
    let ending = match view.event {
        _ if view.stats.solutions > 0 => Ending::Solved,
        Some(Event::Finished { .. }) => Ending::NoSolution,
        _ => Ending::Capped,
    };
    Run { case, strategy, guesses: view.stats.guesses, steps: view.step, ending }
}

/// The runs come case by case, with the strategy of each summary in turn.
fn report(
    runs: &mut dyn Iterator<Item = Result<Run, Gap>>,
    mut summaries: Vec<Summary>,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    exit_when_unread();
    // Rows that are printed as they come would run into the progress line.
    if !(options.runs && io::stdout().is_terminal()) {
        progress::show("Comparing");
    }
    let cap = options.max_steps;
    let mut file =
        csv::File::new(out, if options.runs { tables::RUN_HEADING } else { tables::SUMMARY_HEADING });
    let (mut column, mut damaged, mut stop) = (0, 0, None);
    for run in runs {
        match run {
            Ok(run) => {
                if options.runs {
                    file.add(&tables::run_row(&run, cap))?;
                }
                summaries[column].add(run);
                column = (column + 1) % summaries.len();
            }
            Err(Gap::Damaged(message)) => {
                complain(&message);
                damaged += 1;
            }
            Err(Gap::Stopped(message)) => stop = Some(message),
        }
        progress::advance(u64::from(column == 0));
    }
    progress::clear();
    let compared = summaries[0].runs;
    if compared == 0 || options.runs {
        file.flush()?;
    } else if options.csv {
        summaries.iter().try_for_each(|summary| file.add(&tables::summary_row(summary, cap)))?;
        file.flush()?;
    } else {
        out.write_all(tables::text(&summaries, cap).as_bytes())?;
        out.flush()?;
    }
    puzzles::verdict(compared + damaged, damaged, stop)
}
