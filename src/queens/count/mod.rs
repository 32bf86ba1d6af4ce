//! Counts the solutions that keep the given queens, as fast as it can and without explaining itself.

mod openings;

use super::QueensRules;
use crate::engine::Budget;
use crate::{Error, Square};
use backstep_solvers::Instructions;
use backstep_solvers::queens::{Position, Sweep, sweepers};
use openings::Openings;

/// The largest board that can be counted: a row's squares are the bits of a `u32`.
pub const MAX_COUNT_N: u8 = 32;

/// How many openings may be passed over between two looks at the budget.
const OPENINGS_IN_A_BURST: u32 = 1024;

/// The solutions that keep some given queens, to be counted in one [`Job`] or in many.
///
/// ```
/// use backstep::queens::{Completions, parse_squares};
///
/// assert_eq!(Completions::new(8, &[])?.total(), 92);
/// assert_eq!(Completions::new(8, &parse_squares("b4 d5", 8)?)?.total(), 2);
/// # Ok::<(), backstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Completions {
    /// None if the given queens clash.
    openings: Option<Openings>,
}

impl Completions {
    /// Fails on a bad size or a queen off the board. Given queens that clash have no completion.
    pub fn new(n: u8, given: &[Square]) -> Result<Self, Error> {
        if n > MAX_COUNT_N {
            return Err(Error::too_many_queens(n.into(), MAX_COUNT_N));
        }
        let given = QueensRules::new(n, given)?.given;
        Ok(Self { openings: Position::empty(n).with(&given).map(Openings::new) })
    }

    /// Counts them all on this thread, however long that takes.
    pub fn total(&self) -> u64 {
        let mut job = self.job(0, 1);
        job.run(&mut || true);
        job.count()
    }

    /// One of `jobs` shares of about the same size. The counts of the jobs `0..jobs` add up to the total, and any
    /// other job is empty.
    ///
    /// ```
    /// use backstep::queens::Completions;
    /// use backstep::search::unlimited;
    ///
    /// let completions = Completions::new(12, &[])?;
    /// let threads = [0, 1, 2].map(|index| {
    ///     let mut job = completions.job(index, 3);
    ///     std::thread::spawn(move || {
    ///         job.run(&mut unlimited);
    ///         job.count()
    ///     })
    /// });
    /// assert_eq!(threads.map(|thread| thread.join().unwrap()).iter().sum::<u64>(), 14_200);
    /// # Ok::<(), backstep::Error>(())
    /// ```
    pub fn job(&self, index: u32, jobs: u32) -> Job {
        let openings = self.openings.map_or(0, |openings| u64::from(openings.len()));
        let boundary = |index: u32| (openings * u64::from(index.min(jobs)) / u64::from(jobs.max(1))) as u32;
        let (first, end) = (boundary(index), boundary(index.saturating_add(1)));
        Job {
            openings: self.openings,
            first,
            next: first,
            end,
            sweepers: sweepers(Instructions::best()),
            current: None,
            count: 0,
        }
    }
}

/// A share of a count, which stops when its budget runs out and resumes where it was.
pub struct Job {
    openings: Option<Openings>,
    /// The job counts the openings `first..end`, and has finished those before `next`.
    first: u32,
    next: u32,
    end: u32,
    sweepers: [Box<dyn Sweep>; 2],
    /// The sweeper at work on opening `next`, and that opening's weight.
    current: Option<(usize, u64)>,
    count: u64,
}

impl Job {
    /// Counts until the job is done, which answers true, or until the budget runs out. It is asked after well under
    /// a millisecond of work.
    pub fn run(&mut self, budget: Budget) -> bool {
        while self.next < self.end {
            self.burst();
            if !budget() {
                break;
            }
        }
        self.next == self.end
    }

    /// The solutions counted so far: never more than there are, and exact once the job is done.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// A fraction that never falls, and is 1 only when the job is done.
    pub fn progress(&self) -> f64 {
        if self.next == self.end {
            1.0
        } else {
            f64::from(self.next - self.first) / f64::from(self.end - self.first)
        }
    }

    fn burst(&mut self) {
        for _ in 0..OPENINGS_IN_A_BURST {
            self.current = self.current.or_else(|| self.open());
            if let Some((sweeper, weight)) = self.current {
                let (found, is_done) = self.sweepers[sweeper].burst();
                self.count = self.count.saturating_add(found * weight);
                if is_done {
                    (self.current, self.next) = (None, self.next + 1);
                }
                return;
            }
            self.next += 1;
            if self.next == self.end {
                return;
            }
        }
    }

    /// Starts a sweeper on the next opening, unless that can be counted at a glance.
    fn open(&mut self) -> Option<(usize, u64)> {
        let (position, weight) = self.openings.as_ref()?.get(self.next)?;
        if position.open == 0 {
            self.count += weight;
            return None;
        }
        if position.open_rows().any(|row| position.free[usize::from(row)] == 0) {
            return None;
        }
        // Rows must be close too: a shift by a whole lane, from one open row to the next, would wrap around.
        let columns = position.free_columns();
        let is_wide = |lines: u32| lines >> lines.trailing_zeros() > u16::MAX.into();
        let sweeper = usize::from(is_wide(columns) || is_wide(position.open));
        self.sweepers[sweeper].start(&position, columns.trailing_zeros());
        Some((sweeper, weight))
    }
}

#[test]
fn every_set_of_instructions_gives_the_published_counts() {
    // OEIS A000170. The last board, with its queens on the rows 1 to 9, needs 32-bit lanes.
    let middle = Vec::from_iter((1..10).map(|row| (row, 2 * row + 1)));
    let wide = Completions::new(22, &middle).unwrap();
    for instructions in Instructions::available() {
        let total = |completions: Completions| {
            let mut job = Job { sweepers: sweepers(instructions), ..completions.job(0, 1) };
            job.run(&mut || true);
            job.count()
        };
        for (n, solutions) in [(6, 4), (8, 92), (11, 2680)] {
            assert_eq!(total(Completions::new(n, &[]).unwrap()), solutions, "{instructions:?}");
        }
        assert!(total(wide) > 0 && total(wide) == wide.total(), "{instructions:?}");
    }
}
