//! What the runs of a comparison come to for each strategy. The runs themselves are not kept.

use std::collections::BTreeMap;

#[derive(Clone, Default)]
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

pub struct Run {
    pub case: Case,
    pub strategy: &'static str,
    pub guesses: u64,
    pub steps: u64,
    pub ending: Ending,
}

/// How many runs took each number of guesses.
type Histogram = BTreeMap<u64, u64>;

/// A capped run counts with the guesses that it had made, so with any, the mean and the largest are lower bounds.
#[derive(Default)]
pub struct Summary {
    pub strategy: &'static str,
    pub runs: u64,
    pub capped: u64,
    pub largest: u64,
    /// The first case that took that many.
    pub hardest: Case,
    all: Histogram,
    uncapped: Histogram,
}

impl Summary {
    pub fn of(strategy: &'static str) -> Self {
        Self { strategy, ..Self::default() }
    }

    pub fn add(&mut self, Run { case, guesses, ending, .. }: Run) {
        if self.runs == 0 || guesses > self.largest {
            (self.largest, self.hardest) = (guesses, case);
        }
        self.runs += 1;
        *self.all.entry(guesses).or_default() += 1;
        *(if ending == Ending::Capped {
            &mut self.capped
        } else {
            self.uncapped.entry(guesses).or_default()
        }) += 1;
    }

    pub fn median(&self) -> f64 {
        self.median_of(&self.all)
    }

    /// Whether the median would stay, however long the capped runs went on.
    pub fn is_median_exact(&self) -> bool {
        self.median() == self.median_of(&self.uncapped)
    }

    /// To two decimals.
    pub fn mean(&self) -> f64 {
        let sum: u64 = self.all.iter().map(|(guesses, runs)| guesses * runs).sum();
        (sum as f64 * 100.0 / self.runs as f64).round() / 100.0
    }

    /// The runs that the histogram lacks count as endless.
    fn median_of(&self, histogram: &Histogram) -> f64 {
        let at = |rank: u64| {
            let mut passed = 0;
            let reached = histogram.iter().find(|&(_, runs)| {
                passed += runs;
                passed > rank
            });
            reached.map_or(f64::INFINITY, |(&guesses, _)| guesses as f64)
        };
        (at((self.runs - 1) / 2) + at(self.runs / 2)) / 2.0
    }
}
