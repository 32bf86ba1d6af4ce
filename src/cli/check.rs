//! `backstep check`: judges the log of someone's own solver.

use super::Failure;
use super::input::Input;
use super::output::json_line;
use backstep::engine::{Placement, Rules};
use backstep::program::{Finding, Report, Subject, check_log};
use backstep::queens::QueensRules;
use backstep::sudoku::{SudokuRules, read_one, symbol};
use clap::{Args, Subcommand};
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum CheckArguments {
    /// Judge the log of an n-queens solver
    Queens {
        /// The side of the board: 1 to 64
        #[arg(value_parser = super::arguments::board_size, allow_negative_numbers = true)]
        n: u8,
        #[command(flatten)]
        log: Log,
    },
    /// Judge the log of a Sudoku solver
    Sudoku {
        /// A file with the puzzle that it solved, in any usual format
        puzzle: PathBuf,
        #[command(flatten)]
        log: Log,
    },
}

#[derive(Args)]
pub struct Log {
    /// Lines of `place ROW COL [DIGIT]`, `remove ROW COL` and `solution`, or the board at each call; - for standard input
    file: PathBuf,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &CheckArguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (subject, log) = match arguments {
        CheckArguments::Queens { n, log } => (Subject::Queens(QueensRules::new(*n, &[])?), log),
        CheckArguments::Sudoku { puzzle, log } => {
            if puzzle.as_os_str() == "-" && log.file.as_os_str() == "-" {
                return Err(Failure::Input("the puzzle and the log cannot both be standard input".into()));
            }
            let text = Input::open(puzzle)?.into_text("give a file with just the puzzle that was solved")?;
            (Subject::Sudoku(SudokuRules::new(read_one(&text)?).without_conflict()?), log)
        }
    };
    let text = Input::open(&log.file)?.into_text("log a smaller board or an easier puzzle")?;
    let report = check_log(&text, &subject).map_err(|fault| {
        Failure::Input(format!(
            "line {} of the log places a piece that this board has no room for: rows and columns count from 0, and a Sudoku move ends with its digit",
            fault.line
        ))
    })?;
    let printed = if log.json { print_json(&report, out) } else { print(&report, out) };
    // The verdict outranks a reader that has left.
    if report.findings.is_empty() { Ok(printed?) } else { Err(Failure::Wrong) }
}

fn print(report: &Report, out: &mut dyn Write) -> std::io::Result<()> {
    match report.doubt {
        Some(doubt) => writeln!(out, "unknown: {}", reason(doubt))?,
        None => writeln!(out, "{}", report.verdict)?,
    }
    for finding in &report.findings {
        writeln!(out, "{} at step {}. {}", finding.kind.name(), finding.step, message(finding))?;
    }
    out.flush()
}

fn print_json(report: &Report, out: &mut dyn Write) -> std::io::Result<()> {
    let finding = |finding: &Finding| {
        let Finding { kind, cause, step, line, squares, unit, .. } = finding;
        let message = message(finding);
        json!({ "kind": kind.name(), "cause": cause, "step": step, "line": line, "squares": squares, "unit": unit, "message": message })
    };
    let findings: Vec<_> = report.findings.iter().map(finding).collect();
    let reason = report.doubt.map(|doubt| json!({ "doubt": doubt, "detail": "", "message": reason(doubt) }));
    json_line(out, &json!({ "verdict": report.verdict, "findings": findings, "reason": reason }))?;
    out.flush()
}

fn piece(Placement { row, col, digit }: Placement) -> String {
    match digit {
        Some(digit) => format!("{} in r{}c{}", symbol(digit), row + 1, col + 1),
        None => format!("queen on ({row},{col})"),
    }
}

/// The sentences of `www/core/findings.ts`, for the causes that a log can show. A test holds them equal.
fn message(finding: &Finding) -> String {
    let [first, second] = [0, 1].map(|index| finding.squares.get(index).copied());
    let option = |placement: Option<Placement>| match placement {
        Some(Placement { row, col, digit: None }) => format!("({row},{col})"),
        other => other.map(piece).unwrap_or_default(),
    };
    let (a, b, unit) = (
        first.map(piece).unwrap_or_default(),
        second.map(piece).unwrap_or_default(),
        finding.unit.unwrap_or(""),
    );
    let sentence = match finding.cause {
        "builds-on" => format!(
            "your {a} shares a {unit} with the {b}, and the search goes on from there. Check how you test the {unit}."
        ),
        "accepts" => format!(
            "your {a} shares a {unit} with the {b}, and that board is taken for a solution. Check how you test the {unit}."
        ),
        "changes-clue" => {
            format!("the {a} was given, and your program changes it. Work only on the empty cells.")
        }
        "blocks" => format!(
            "this call gave up, but your {a} is still on the board. It then blocks {}, which is free. Undo a guess when its call fails.",
            option(second)
        ),
        "stays" => format!(
            "this call gave up, but your {a} is still on the board. Undo a guess when its call fails."
        ),
        "abandons" => format!(
            "your {a} is taken back before {} was tried, which leads to a solution. Make sure that each call tries every option.",
            option(second)
        ),
        "undone" => format!(
            "the board was solved, but your {a} is taken back and the solution is lost. Return, store or print it before you undo."
        ),
        "shared-rows" => format!(
            "placing one {a} fills its whole column, because all the rows are one and the same list. Make a new list for each row."
        ),
        _ => format!(
            "this call ends without trying {}, which leads to a solution. Check that your loop covers every option, and that your test allows this one.",
            option(first)
        ),
    };
    format!("Line {}: {sentence}", finding.line.unwrap_or(1))
}

fn reason(doubt: &str) -> &'static str {
    match doubt {
        "no-moves" => "The log has no line such as \"place 0 1\", and no board of this size.",
        "unreported" => "The search reached a solution, but it is not clear whether the program reported it.",
        "partial" => "Only part of the search was seen. It may have been cut short, or left out on purpose.",
        "too-long" => "The search is too long to be judged whole. Try a smaller board or an easier puzzle.",
        _ => {
            "The program's answer did not show on the board that was followed, so its steps cannot be judged."
        }
    }
}
