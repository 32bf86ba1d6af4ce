//! `backstep sudoku`: takes each puzzle of a file to a solver, and reports the damaged ones.

use super::arguments::{Options, SudokuArguments, name_of};
use super::grid::Sheet;
use super::output::{complain, counted, exit_when_unread, grouped};
use super::puzzles::{self, Item, readable, without_clash};
use super::report::{Report, Total};
use super::{Failure, fast, progress, stepping, workers};
use backstep::sudoku::{Recipe, SudokuRules, SudokuStrategy};
use backstep_formats::Outcome;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::SyncSender;

/// How many puzzles a worker takes at once, for the fast solver and for a search by steps.
const FAST_BATCH: usize = 512;
const STEPPED_BATCH: usize = 16;
/// A worker hands its text over at this length, or when a search asks for that.
const TEXT_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
struct Method {
    /// `None` for the fast solver.
    strategy: Option<Recipe>,
    options: Options,
}

pub fn run(arguments: &SudokuArguments, out: &mut dyn Write) -> Result<(), Failure> {
    let &SudokuArguments { strategy, options, .. } = arguments;
    let method = Method { strategy: strategy.or(options.trace.then(Recipe::default)), options };
    let mut items = puzzles::read(&arguments.file)?;
    match [items.next(), items.next()] {
        [Some(Ok((_, only))), None] => {
            // Bad input outranks a reader that has left.
            readable(only.clone()).and_then(without_clash).map_err(Failure::Input)?;
            exit_when_unread();
            method.solve(only, None, out).map(drop)
        }
        first => solve_many(first.into_iter().flatten().chain(items), method, out),
    }
}

fn solve_many(
    items: impl Iterator<Item = Item> + Send + 'static,
    method: Method,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    exit_when_unread();
    // On a terminal, the results are their own sign of progress.
    if !io::stdout().is_terminal() {
        progress::show("Solving");
    }
    let batches = workers::batches(items, if method.strategy.is_some() { STEPPED_BATCH } else { FAST_BATCH });
    let (mut solved, mut unsolvable, mut damaged, mut stop) = (0, 0, 0, None);
    // A worker fails only if this thread has stopped listening.
    for news in workers::in_order(batches, move |batch, sender| drop(method.solve_batch(batch, sender))) {
        match news {
            News::Text(text) => out.write_all(&text).and_then(|()| out.flush())?,
            News::Damaged(message) => {
                complain(&message);
                progress::advance(1);
                damaged += 1;
            }
            News::Searched { with_solution, without } => {
                progress::advance(with_solution + without);
                (solved, unsolvable) = (solved + with_solution, unsolvable + without);
            }
            News::Stopped(message) => stop = Some(message),
        }
    }
    progress::clear();
    let all = solved + unsolvable + damaged;
    if !method.options.json {
        let [solved, unsolvable, damaged] = [solved, unsolvable, damaged].map(grouped);
        let all = counted(all, "puzzle", "puzzles");
        writeln!(out, "{all}: {solved} solved, {unsolvable} with no solution, {damaged} damaged.")?;
        out.flush()?;
    }
    puzzles::verdict(all, damaged, stop)
}

impl Method {
    fn solve_batch(self, batch: Vec<Item>, sender: &SyncSender<News>) -> io::Result<()> {
        let mut out = Outbox { text: Vec::new(), sender };
        let (mut with_solution, mut without) = (0, 0);
        for item in batch {
            match item.map(|(number, outcome)| self.solve(outcome, Some(number), &mut out)) {
                Ok(Ok(total)) => {
                    *(if total.count > 0 { &mut with_solution } else { &mut without }) += 1;
                    if !self.options.json {
                        writeln!(out)?;
                    }
                }
                Ok(Err(Failure::Input(message))) => out.tell(News::Damaged(message))?,
                Ok(Err(_)) => return Err(io::ErrorKind::BrokenPipe.into()),
                Err(message) => out.tell(News::Stopped(message))?,
            }
        }
        out.tell(News::Searched { with_solution, without })
    }

    /// Writes nothing for a damaged puzzle. `number` is its place in a file of many.
    fn solve(self, outcome: Outcome, number: Option<u64>, out: &mut dyn Write) -> Result<Total, Failure> {
        let mut entry = readable(outcome).map_err(Failure::Input)?;
        let firsts = match self.strategy {
            None => fast::firsts(&entry.puzzle.clues, self.options.max_solutions),
            Some(_) => Vec::new(),
        };
        // Clues that have a solution do not clash, and to look would take half as long as to solve.
        if firsts.is_empty() {
            entry = without_clash(entry).map_err(Failure::Input)?;
        }
        let sheet = Sheet::new(&entry, number);
        let mut report = Report::begin(out, &sheet, self.options)?;
        let total = match self.strategy {
            None => fast::list(sheet.clues, &firsts, &mut report)?,
            Some(strategy) => {
                let rules = SudokuRules::new(sheet.clues.clone());
                stepping::search(SudokuStrategy::new(rules, strategy), name_of(strategy), &mut report)?
            }
        };
        report.end(&total)?;
        Ok(total)
    }
}

/// What a worker tells the thread that writes.
enum News {
    Text(Vec<u8>),
    Damaged(String),
    Searched { with_solution: u64, without: u64 },
    Stopped(String),
}

/// A worker's standard output.
struct Outbox<'a> {
    text: Vec<u8>,
    sender: &'a SyncSender<News>,
}

impl Outbox<'_> {
    /// After the text so far, which keeps the two streams in order on a terminal.
    fn tell(&mut self, news: News) -> io::Result<()> {
        let text = (!self.text.is_empty()).then(|| News::Text(std::mem::take(&mut self.text)));
        let sent = text.into_iter().chain([news]).try_for_each(|news| self.sender.send(news));
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl Write for Outbox<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.extend_from_slice(bytes);
        if self.text.len() >= TEXT_BYTES {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = std::mem::take(&mut self.text);
        self.tell(News::Text(text))
    }
}
