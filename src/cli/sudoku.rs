//! `backstep sudoku`: takes each puzzle of a file to a solver, and reports the damaged ones.

use super::arguments::{SudokuArguments, name_of};
use super::grid::Sheet;
use super::output::{complain, counted, exit_when_unread, grouped};
use super::report::{Report, Total};
use super::{Failure, fast, input, stepping};
use backstep::Error;
use backstep::sudoku::{Entry, SudokuRules, SudokuStrategy, decode_text, read_entries};
use std::io::Write;

/// How many puzzles the cores share between two writes.
const BATCH: usize = 1024;

pub fn run(arguments: &SudokuArguments, out: &mut dyn Write) -> Result<(), Failure> {
    let puzzles = read_entries(&decode_text(&input::read(&arguments.file)?)?)?;
    if let [only] = &puzzles[..] {
        let puzzle = sound(only).map_err(Failure::Input)?;
        exit_when_unread();
        let firsts = solve_ahead(&[Ok(puzzle)], arguments).next();
        write(&Sheet::new(puzzle, None), firsts, arguments, out)?;
        return Ok(());
    }
    exit_when_unread();
    run_many(&puzzles, arguments, out)
}

fn run_many(
    puzzles: &[Result<Entry, Error>],
    arguments: &SudokuArguments,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (mut solved, mut unsolvable, mut damaged) = (0, 0, 0);
    let is_text = !arguments.options.json;
    for batch in puzzles.chunks(BATCH) {
        let batch: Vec<_> = batch.iter().map(sound).collect();
        let mut firsts = solve_ahead(&batch, arguments);
        for puzzle in &batch {
            let number = solved + unsolvable + damaged + 1;
            match puzzle {
                Ok(puzzle) => {
                    let total = write(&Sheet::new(puzzle, Some(number)), firsts.next(), arguments, out)?;
                    *(if total.count > 0 { &mut solved } else { &mut unsolvable }) += 1;
                    if is_text {
                        writeln!(out)?;
                    }
                }
                Err(message) => {
                    // Keeps the two streams in order on a terminal.
                    out.flush()?;
                    complain(message);
                    damaged += 1;
                }
            }
        }
        out.flush()?;
    }
    let all = counted(puzzles.len() as u64, "puzzle", "puzzles");
    if is_text {
        let [solved, unsolvable, damaged] = [solved, unsolvable, damaged].map(grouped);
        writeln!(out, "{all}: {solved} solved, {unsolvable} with no solution, {damaged} damaged.")?;
        out.flush()?;
    }
    match damaged {
        0 => Ok(()),
        _ => Err(Failure::Input(format!("skipped {} of {all}", grouped(damaged)))),
    }
}

/// The puzzle, or what is wrong with it and on which line.
pub fn sound(entry: &Result<Entry, Error>) -> Result<&Entry, String> {
    let entry = entry.as_ref().map_err(Error::to_string)?;
    let on_line = |clash| format!("the puzzle on line {}: {clash}", entry.puzzle.line);
    entry.puzzle.clues.clash().map_or(Ok(entry), |clash| Err(on_line(clash)))
}

/// The fast solver's answers for the sound puzzles; none if the search is to go by steps.
fn solve_ahead(
    batch: &[Result<&Entry, String>],
    arguments: &SudokuArguments,
) -> std::vec::IntoIter<fast::Firsts> {
    if arguments.options.trace || arguments.strategy.is_some() {
        return Vec::new().into_iter();
    }
    let clues: Vec<_> = batch.iter().flatten().map(|entry| &entry.puzzle.clues).collect();
    fast::firsts_of_each(&clues, arguments.options.max_solutions).into_iter()
}

fn write(
    sheet: &Sheet,
    firsts: Option<fast::Firsts>,
    arguments: &SudokuArguments,
    out: &mut dyn Write,
) -> Result<Total, Failure> {
    let mut report = Report::begin(out, sheet, arguments.options)?;
    let total = match firsts {
        Some(firsts) => fast::list(sheet.clues, &firsts, &mut report)?,
        None => {
            let strategy = arguments.strategy.unwrap_or_default();
            let rules = SudokuRules::new(sheet.clues.clone());
            stepping::search(SudokuStrategy::new(rules, strategy), name_of(strategy), &mut report)?
        }
    };
    report.end(&total)?;
    Ok(total)
}
