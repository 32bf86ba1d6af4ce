//! `backstep queens`, and how its boards and steps are written.

use super::arguments::{QueensArguments, name_of};
use super::output::exit_when_unread;
use super::report::{Report, Subject, Total};
use super::trace::Notation;
use super::{Failure, count, stepping};
use backstep::Square;
use backstep::engine::{Pattern, Placement, Rules, Site, Slot};
use backstep::queens::{Completions, QueensRules, QueensStrategy, Reason, read_given};
use serde::Serialize;
use std::io::Write;

pub fn run(arguments: &QueensArguments, out: &mut dyn Write) -> Result<(), Failure> {
    let &QueensArguments { n, strategy, options, .. } = arguments;
    let mut given = read_given(&arguments.given.join(" "), n)?;
    given.sort_unstable();
    given.dedup();
    let problem = QueensStrategy::new(QueensRules::new(n, &given)?.without_conflict()?, strategy);
    let completions = arguments.count.then(|| Completions::new(n, &given)).transpose()?;
    exit_when_unread();

    let position = Position { n, given, is_drawn: !arguments.count };
    let mut report = Report::begin(out, &position, options)?;
    let total = match completions {
        Some(completions) => {
            report.out.flush()?;
            Total { count: count::on_all_cores(&completions), exact: true, effort: None }
        }
        None => stepping::search(problem, name_of(strategy), &mut report)?,
    };
    Ok(report.end(&total)?)
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "queens")]
struct Position {
    n: u8,
    given: Vec<Square>,
    #[serde(skip)]
    is_drawn: bool,
}

impl Position {
    fn board(&self, has_queen: impl Fn(Square) -> bool) -> String {
        let width = (self.n - 1).to_string().len();
        let line = |label: &str, cell: &dyn Fn(u8) -> String| {
            let cells: String = (0..self.n).map(|col| format!(" {:>width$}", cell(col))).collect();
            format!("{label:>width$}{cells}\n")
        };
        let mark = |square| if has_queen(square) { "Q" } else { "." };
        let rows = (0..self.n).map(|row| line(&row.to_string(), &|col| mark((row, col)).into()));
        std::iter::once(line("", &|col| col.to_string())).chain(rows).collect()
    }
}

impl Subject for Position {
    /// Each row's column.
    type Solution = Vec<u8>;

    fn introduction(&self) -> String {
        let given: String = self.given.iter().map(|&square| format!(" {}", name_square(square))).collect();
        let title = format!("{}-queens{}{given}", self.n, if given.is_empty() { "" } else { ", given" });
        if self.is_drawn {
            format!("{title}\n{}", self.board(|square| self.given.contains(&square)))
        } else {
            title
        }
    }

    fn spell(&self, columns: &Vec<u8>) -> String {
        columns.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
    }

    fn draw(&self, columns: &Vec<u8>) -> Option<String> {
        Some(self.board(|(row, col)| columns[usize::from(row)] == col))
    }
}

fn name_square((row, col): Square) -> String {
    format!("({row},{col})")
}

impl Notation for QueensStrategy {
    fn name_slot(Slot { row, .. }: Slot) -> String {
        format!("row {row}")
    }

    fn name_option(col: u8) -> String {
        col.to_string()
    }

    fn name_placement(Placement { row, col, .. }: Placement) -> String {
        name_square((row, col))
    }

    fn name_dead_end(site: Site, _: &Reason) -> String {
        format!("row {} has no free square", site.row.unwrap_or_default())
    }

    fn name_pattern(Pattern { cells, .. }: &Pattern) -> String {
        let columns: Vec<_> = cells.iter().map(|(_, col)| col.to_string()).collect();
        format!(
            "it attacks all of row {} {{{}}}",
            cells.first().map_or(0, |&(row, _)| row),
            columns.join(" ")
        )
    }
}
