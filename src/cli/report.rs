//! Writes one puzzle's results, as text or as JSON: the board, each solution, and the count.

use super::arguments::Options;
use super::output::{counted, grouped, json_line};
use backstep::engine::Stats;
use serde::Serialize;
use std::io::{self, Write};

/// A puzzle as it was set. As JSON, it gives the fields that name the puzzle.
pub trait Subject: Serialize {
    type Solution: Serialize;

    /// The lines that come before the search.
    fn introduction(&self) -> String;
    /// A solution on one line.
    fn spell(&self, solution: &Self::Solution) -> String;
    /// The lines of a solution's board; `None` where the output is kept short.
    fn draw(&self, solution: &Self::Solution) -> Option<String>;
}

/// How a search ended.
#[derive(Serialize)]
pub struct Total {
    pub count: u64,
    /// False if the search stopped at the limit.
    pub exact: bool,
    #[serde(flatten)]
    pub effort: Option<Effort>,
}

/// What a search by steps took.
#[derive(Serialize)]
pub struct Effort {
    pub strategy: &'static str,
    pub steps: u64,
    pub stats: Stats,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Record<'a, S: Subject> {
    Solution {
        solution: &'a S::Solution,
    },
    Result {
        #[serde(flatten)]
        subject: &'a S,
        #[serde(flatten)]
        total: &'a Total,
    },
}

pub struct Report<'a, S> {
    pub out: &'a mut dyn Write,
    pub subject: &'a S,
    pub options: Options,
}

impl<'a, S: Subject> Report<'a, S> {
    pub fn begin(out: &'a mut dyn Write, subject: &'a S, options: Options) -> io::Result<Self> {
        if !options.json {
            writeln!(out, "{}", subject.introduction())?;
        }
        Ok(Self { out, subject, options })
    }

    pub fn solution(&mut self, number: u64, solution: &S::Solution) -> io::Result<()> {
        if self.options.json {
            let record: Record<S> = Record::Solution { solution };
            return json_line(self.out, &record);
        }
        writeln!(self.out, "Solution {}: {}", grouped(number), self.subject.spell(solution))?;
        self.subject.draw(solution).map_or(Ok(()), |board| writeln!(self.out, "{board}"))
    }

    pub fn end(self, total: &Total) -> io::Result<()> {
        match self.options {
            // Every line after a trace's header is an event, and the last of them has said how it ended.
            Options { json: true, trace: true, .. } => return Ok(()),
            Options { json: true, .. } => {
                return json_line(self.out, &Record::Result { subject: self.subject, total });
            }
            _ => {}
        }
        if let Some(Effort { strategy, steps, stats }) = &total.effort {
            let steps = counted(*steps, "step", "steps");
            let guesses = counted(stats.guesses, "guess", "guesses");
            let dead_ends = counted(stats.dead_ends, "dead end", "dead ends");
            let backtracks = counted(stats.backtracks, "backtrack", "backtracks");
            let eliminations = stats.eliminations.map_or(String::new(), |count| {
                format!(", {}", counted(count, "elimination", "eliminations"))
            });
            writeln!(
                self.out,
                "Strategy {strategy}: {steps}, {guesses}{eliminations}, {dead_ends}, {backtracks}."
            )?;
        }
        let solutions = counted(total.count, "solution", "solutions");
        match total {
            Total { count: 0, .. } => writeln!(self.out, "No solution."),
            Total { exact: true, .. } => writeln!(self.out, "Exactly {solutions}."),
            _ => writeln!(self.out, "Stopped at the limit of {solutions}; there may be more."),
        }
    }
}
