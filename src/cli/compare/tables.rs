//! Writes a comparison: as a table to read, and as CSV.

use super::csv;
use super::summary::{Case, Ending, Run, Summary};
use crate::cli::output::{counted, grouped, printable};

pub const SUMMARY_HEADING: &str =
    "strategy,median,mean,largest,runs,capped,step cap,lower bounds,hardest puzzle,hardest title";
pub const RUN_HEADING: &str = "puzzle,title,strategy,guesses,steps,outcome,step cap";

/// CSV goes to terminals too.
fn title_field(case: &Case) -> String {
    csv::text_field(&printable(&case.title))
}

pub fn summary_row(summary: &Summary, cap: u64) -> String {
    let Summary { strategy, runs, capped, largest, hardest, .. } = summary;
    let bounds = match capped {
        0 => "",
        _ if summary.is_median_exact() => "mean largest",
        _ => "median mean largest",
    };
    let (median, mean, number, title) =
        (summary.median(), summary.mean(), hardest.number, title_field(hardest));
    format!("{strategy},{median},{mean},{largest},{runs},{capped},{cap},{bounds},{number},{title}")
}

pub fn run_row(Run { case, strategy, guesses, steps, ending }: &Run, cap: u64) -> String {
    let outcome = match ending {
        Ending::Solved => "solved",
        Ending::NoSolution => "no solution",
        Ending::Capped => "capped",
    };
    format!("{},{},{strategy},{guesses},{steps},{outcome},{cap}", case.number, title_field(case))
}

fn figure(value: f64, decimals: usize, is_exact: bool) -> String {
    let fraction = format!("{:.decimals$}", value.fract());
    format!("{}{}{}", if is_exact { "" } else { "≥ " }, grouped(value as u64), &fraction[1..])
}

fn cells(summary: &Summary) -> [String; 6] {
    let &Summary { strategy, capped, largest, ref hardest, .. } = summary;
    let median = summary.median();
    [
        strategy.into(),
        figure(median, usize::from(median.fract() > 0.0), summary.is_median_exact()),
        figure(summary.mean(), 2, capped == 0),
        figure(largest as f64, 0, capped == 0),
        grouped(capped),
        match hardest.title.as_str() {
            _ if largest == 0 => String::new(),
            "" => format!("puzzle {}", hardest.number),
            title => printable(title),
        },
    ]
}

pub fn text(summaries: &[Summary], cap: u64) -> String {
    let heading = ["Strategy", "Median", "Mean", "Largest", "Capped", "Hardest"].map(String::from);
    let rows: Vec<_> = std::iter::once(heading).chain(summaries.iter().map(cells)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut text = format!(
        "Guesses to the first solution on {}, in at most {} a run.\n\n",
        counted(summaries[0].runs, "puzzle", "puzzles"),
        counted(cap, "step", "steps"),
    );
    for row in &rows {
        let figures: String = (1..5).map(|column| format!("  {:>1$}", row[column], width(column))).collect();
        text += format!("{:1$}{figures}  {2}", row[0], width(0), row[5]).trim_end();
        text.push('\n');
    }
    match summaries.iter().map(|summary| summary.capped).sum() {
        0 => text + "\nNo run hit the cap.\n",
        capped => format!(
            "{text}\n{} of {} hit the cap. Each counts with the guesses made until then, so ≥ marks a lower bound.\n",
            grouped(capped),
            counted(summaries.iter().map(|summary| summary.runs).sum(), "run", "runs"),
        ),
    }
}
