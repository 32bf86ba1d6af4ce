//! Writes a comparison: as a table to read, and as CSV.

use super::csv;
use super::summary::{Case, Comparison, Ending, Run, Summary};
use crate::cli::output::{counted, grouped, printable};

/// CSV goes to terminals too.
fn title_field(case: &Case) -> String {
    csv::text_field(&printable(&case.title))
}

pub fn summary_csv(comparison: &Comparison) -> String {
    let (runs, cap) = (comparison.cases.len(), comparison.cap);
    let row = |Summary { strategy, capped, median, is_median_exact, mean, largest, hardest }: Summary| {
        let bounds = match capped {
            0 => "",
            _ if is_median_exact => "mean largest",
            _ => "median mean largest",
        };
        let (number, title) = (hardest.number, title_field(hardest));
        format!("{strategy},{median},{mean},{largest},{runs},{capped},{cap},{bounds},{number},{title}")
    };
    let heading =
        "strategy,median,mean,largest,runs,capped,step cap,lower bounds,hardest puzzle,hardest title";
    csv::file(heading, comparison.summaries().map(row))
}

pub fn runs_csv(Comparison { cases, strategies, runs, cap }: &Comparison) -> String {
    let row = |(index, Run { guesses, steps, ending }): (usize, &Run)| {
        let (case, strategy) = (&cases[index / strategies.len()], strategies[index % strategies.len()]);
        let outcome = match ending {
            Ending::Solved => "solved",
            Ending::NoSolution => "no solution",
            Ending::Capped => "capped",
        };
        format!("{},{},{strategy},{guesses},{steps},{outcome},{cap}", case.number, title_field(case))
    };
    csv::file("puzzle,title,strategy,guesses,steps,outcome,step cap", runs.iter().enumerate().map(row))
}

fn figure(value: f64, decimals: usize, is_exact: bool) -> String {
    let fraction = format!("{:.decimals$}", value.fract());
    format!("{}{}{}", if is_exact { "" } else { "≥ " }, grouped(value as u64), &fraction[1..])
}

fn cells(summary: Summary) -> [String; 6] {
    let Summary { strategy, capped, median, is_median_exact, mean, largest, hardest } = summary;
    [
        strategy.into(),
        figure(median, usize::from(median.fract() > 0.0), is_median_exact),
        figure(mean, 2, capped == 0),
        figure(largest as f64, 0, capped == 0),
        grouped(capped),
        match hardest.title.as_str() {
            _ if largest == 0 => String::new(),
            "" => format!("puzzle {}", hardest.number),
            title => printable(title),
        },
    ]
}

pub fn text(comparison: &Comparison) -> String {
    let heading = ["Strategy", "Median", "Mean", "Largest", "Capped", "Hardest"].map(String::from);
    let rows: Vec<_> = std::iter::once(heading).chain(comparison.summaries().map(cells)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut text = format!(
        "Guesses to the first solution on {}, in at most {} a run.\n\n",
        counted(comparison.cases.len() as u64, "puzzle", "puzzles"),
        counted(comparison.cap, "step", "steps"),
    );
    for row in &rows {
        let figures: String = (1..5).map(|column| format!("  {:>1$}", row[column], width(column))).collect();
        text += format!("{:1$}{figures}  {2}", row[0], width(0), row[5]).trim_end();
        text.push('\n');
    }
    match comparison.summaries().map(|summary| summary.capped).sum() {
        0 => text + "\nNo run hit the cap.\n",
        capped => format!(
            "{text}\n{} of {} hit the cap. Each counts with the guesses made until then, so ≥ marks a lower bound.\n",
            grouped(capped),
            counted(comparison.runs.len() as u64, "run", "runs"),
        ),
    }
}
