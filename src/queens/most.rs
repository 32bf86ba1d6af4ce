//! Finds a largest placement that keeps the given queens, by branch and bound on the row or column with the fewest
//! free squares.
//!
//! Two walks take turns, and share the best placement so far. One never restarts, so it ends with a proof. The other
//! restarts often, in a random order from a fixed seed, because on a large board a bad early guess can hide every
//! completion for hours.

use super::{MAX_N, QueensRules};
use crate::engine::Budget;
use crate::engine::Rules;
use crate::{Error, Square, bits};

/// A walk's steps in one turn, and between two restarts.
const STEPS_IN_A_TURN: u32 = 200;
const TURNS_IN_A_RESTART: u32 = 3;
const SEED: u64 = 1850;

/// The free squares twice: as the columns of each row, and as the rows of each column.
#[derive(Clone)]
struct Free([[u64; MAX_N as usize]; 2]);

/// A row (side 0) or a column (side 1).
#[derive(Clone, Copy)]
struct Line {
    side: usize,
    index: u8,
}

impl Line {
    fn square(self, place: u8) -> Square {
        if self.side == 0 { (self.index, place) } else { (place, self.index) }
    }
}

impl Free {
    fn place(&mut self, n: u8, (row, col): Square) {
        for (lines, (index, place)) in self.0.iter_mut().zip([(row, col), (col, row)]) {
            let square = 1 << place;
            for (other, line) in (0..n).zip(lines.iter_mut()) {
                let distance = other.abs_diff(index);
                *line &= !(square | square << distance | square >> distance);
            }
            lines[usize::from(index)] = 0;
        }
    }

    fn leave_empty(&mut self, line: Line) {
        for place in bits::members(std::mem::take(&mut self.0[line.side][usize::from(line.index)])) {
            self.0[1 - line.side][usize::from(place)] &= !(1 << line.index);
        }
    }

    /// How many more queens fit at most, and the line with the fewest free squares. A queen takes up a row, a column
    /// and a diagonal of each kind, so the scarcest of those is the bound.
    fn survey(&self, n: u8) -> (usize, Line) {
        let (mut rising, mut falling, mut live) = (0u128, 0u128, [0u64; 2]);
        let n = usize::from(n);
        for index in 0..n {
            falling = falling << 1 | u128::from(self.0[0][index]);
            rising = rising << 1 | u128::from(self.0[0][n - 1 - index]);
            live = [live[0] | self.0[1][index], live[1] | self.0[0][index]];
        }
        let lines = live[0].count_ones().min(live[1].count_ones());
        let (mut fewest, mut tightest) = (u32::MAX, Line { side: 0, index: 0 });
        // Leaving a line empty lowers the bound only on the side that has fewer lines.
        for side in (0..2).filter(|&side| live[side].count_ones() == lines) {
            for index in bits::members(live[side]) {
                let squares = self.0[side][usize::from(index)].count_ones();
                if squares < fewest {
                    (fewest, tightest) = (squares, Line { side, index });
                }
            }
        }
        (lines.min(rising.count_ones()).min(falling.count_ones()) as usize, tightest)
    }
}

/// A call tries each free square of its line, and then goes on with that line left empty.
struct Call {
    free: Free,
    /// The queens on the board, and the most that there can be below this call.
    placed: usize,
    bound: usize,
    line: Line,
    untried: u64,
}

#[derive(Default)]
struct Walk {
    stack: Vec<Call>,
    queens: Vec<Square>,
}

impl Walk {
    fn call(&mut self, n: u8, free: Free, best: &mut Vec<Square>) {
        let (placed, (room, line)) = (self.queens.len(), free.survey(n));
        if placed > best.len() {
            best.clone_from(&self.queens);
        }
        if placed + room > best.len() {
            let untried = free.0[line.side][usize::from(line.index)];
            self.stack.push(Call { free, placed, bound: placed + room, line, untried });
        }
    }

    fn step(&mut self, n: u8, random: u32, best: &mut Vec<Square>) {
        let Some(call) = self.stack.last_mut() else { return };
        if call.bound <= best.len() {
            self.stack.pop();
            return;
        }
        let mut free = call.free.clone();
        self.queens.truncate(call.placed);
        if let Some(place) =
            bits::members(call.untried).nth((random % call.untried.count_ones().max(1)) as usize)
        {
            call.untried ^= 1 << place;
            free.place(n, call.line.square(place));
            self.queens.push(call.line.square(place));
        } else {
            free.leave_empty(call.line);
            self.stack.pop();
        }
        self.call(n, free, best);
    }
}

/// A search for as many queens as fit beside the given ones. The same input always gives the same placements.
///
/// ```
/// use backstep::queens::MostQueens;
/// use backstep::search::unlimited;
///
/// // No solution of 4-queens has a queen in a corner.
/// let mut most = MostQueens::new(4, &[(0, 0)])?;
/// assert!(most.run(&mut unlimited));
/// assert_eq!(most.queens().len(), 3);
/// # Ok::<(), backstep::Error>(())
/// ```
pub struct MostQueens {
    n: u8,
    given: Vec<Square>,
    free: Free,
    /// Without the given queens, as in the walks.
    best: Vec<Square>,
    /// The walk that proves, and the one that restarts.
    walks: [Walk; 2],
    turns: u32,
    random: u64,
    is_complete: bool,
}

impl MostQueens {
    /// Fails on a bad size, a queen off the board, or given queens that attack each other.
    pub fn new(n: u8, given: &[Square]) -> Result<Self, Error> {
        let given = QueensRules::new(n, given)?.without_conflict()?.given;
        let mut free = Free([[bits::first(n); MAX_N as usize]; 2]);
        given.iter().for_each(|&queen| free.place(n, queen));
        let walks = Default::default();
        Ok(Self { n, given, free, best: Vec::new(), walks, turns: 0, random: SEED, is_complete: false })
    }

    /// Searches until no larger placement can exist, which answers true, or until the budget runs out. The same call
    /// resumes.
    pub fn run(&mut self, budget: Budget) -> bool {
        while !self.is_complete {
            self.take_turn();
            if !budget() {
                break;
            }
        }
        self.is_complete
    }

    /// Whether [`queens`](Self::queens) is proved to be a largest placement.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The largest placement so far, given queens included, in reading order.
    pub fn queens(&self) -> Vec<Square> {
        let in_row = |row| self.given.iter().chain(&self.best).copied().find(|queen| queen.0 == row);
        (0..self.n).filter_map(in_row).collect()
    }

    fn take_turn(&mut self) {
        let (round, restarts) = (self.turns / 2, self.turns % 2 == 1);
        let walk = &mut self.walks[usize::from(restarts)];
        if walk.stack.is_empty() || (restarts && round.is_multiple_of(TURNS_IN_A_RESTART)) {
            walk.stack.clear();
            walk.queens.clear();
            walk.call(self.n, self.free.clone(), &mut self.best);
        }
        for _ in 0..STEPS_IN_A_TURN {
            // The high bits of a linear congruential generator with Knuth's MMIX constants.
            self.random = self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            walk.step(self.n, (self.random >> 33) as u32, &mut self.best);
        }
        self.is_complete = walk.stack.is_empty();
        self.turns = self.turns.wrapping_add(1);
    }
}
