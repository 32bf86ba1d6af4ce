//! The runs of a comparison, and what they come to for each strategy.

pub struct Case {
    /// A Sudoku's place in its file, from 1; or n.
    pub number: u64,
    pub title: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Solved,
    NoSolution,
    Capped,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub guesses: u64,
    pub steps: u64,
    pub ending: Ending,
}

/// It has at least one case.
pub struct Comparison {
    pub cases: Vec<Case>,
    pub strategies: Vec<&'static str>,
    /// Case by case, with each strategy in turn.
    pub runs: Vec<Run>,
    pub cap: u64,
}

/// A capped run counts with the guesses that it had made, so with any, the mean and the largest are lower bounds.
pub struct Summary<'a> {
    pub strategy: &'static str,
    pub capped: u64,
    pub median: f64,
    /// Whether the median would stay, however long the capped runs went on.
    pub is_median_exact: bool,
    /// To two decimals.
    pub mean: f64,
    pub largest: u64,
    /// The first case that took that many.
    pub hardest: &'a Case,
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<_> = values.collect();
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

impl Comparison {
    pub fn summaries(&self) -> impl Iterator<Item = Summary<'_>> {
        self.strategies.iter().enumerate().map(|(column, &strategy)| {
            let runs = || self.runs[column..].iter().step_by(self.strategies.len());
            let guesses = || runs().map(|run| run.guesses);
            let at_most =
                |run: &Run| if run.ending == Ending::Capped { f64::INFINITY } else { run.guesses as f64 };
            let (least_median, largest) =
                (median(guesses().map(|count| count as f64)), guesses().max().unwrap_or(0));
            Summary {
                strategy,
                capped: runs().filter(|run| run.ending == Ending::Capped).count() as u64,
                median: least_median,
                is_median_exact: least_median == median(runs().map(at_most)),
                mean: (guesses().sum::<u64>() as f64 * 100.0 / self.cases.len() as f64).round() / 100.0,
                largest,
                hardest: &self.cases[guesses().position(|count| count == largest).unwrap_or(0)],
            }
        })
    }
}
