//! No two queens may share a row, a column or a diagonal.

use super::board::first_attacker;
use super::{Board, Line, check_size};
use crate::engine::{Layout, Picture, Placement, Rules, Slot};
use crate::{Error, Square};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "QueensReason"))]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Reason {
    /// The queen in `cells` attacks the square along `line`.
    Attacked { line: Line, cells: [Square; 1] },
    /// The queens in `cells` attack every square of the row between them.
    NoFreeSquare { cells: Vec<Square> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "QueensDetail"))]
pub struct Detail {
    pub given: Vec<Square>,
    /// For each square in reading order, whether it has no queen, none attacks it, and it is not eliminated.
    pub free: Vec<bool>,
}

/// A board with its given queens, which may clash.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct QueensRules {
    pub(super) n: u8,
    /// In reading order, each once.
    pub(super) given: Vec<Square>,
}

impl QueensRules {
    /// Fails on a bad size, or a queen off the board.
    pub fn new(n: u8, given: &[Square]) -> Result<Self, Error> {
        check_size(n)?;
        if let Some(&(row, col)) = given.iter().find(|&&(row, col)| row >= n || col >= n) {
            return Err(Error::off_board(row.into(), col.into(), n));
        }
        Ok(Self { n, given: queens_on(n, &cells_with(n, given)) })
    }

    /// The board whose given queens are the filled cells. `None` unless the cells make a square, from 1 to 64 wide.
    pub fn of_cells(cells: &[u8]) -> Option<Self> {
        let n = (1..=super::MAX_N).find(|&n| usize::from(n).pow(2) == cells.len())?;
        Some(Self { n, given: queens_on(n, cells) })
    }
}

fn cells_with(n: u8, queens: &[Square]) -> Vec<u8> {
    let n = usize::from(n);
    let mut cells = vec![0; n * n];
    for &(row, col) in queens {
        cells[usize::from(row) * n + usize::from(col)] = 1;
    }
    cells
}

/// In reading order.
fn queens_on(n: u8, cells: &[u8]) -> Vec<Square> {
    let (mut queens, mut cell) = (Vec::with_capacity(n.into()), 0);
    while let Some(rest @ [_, ..]) = cells.get(cell..) {
        // Every reject looks for its attacker here, so empty cells are passed eight at a time.
        let empty = rest.first_chunk().map_or(0, |&eight| u64::from_le_bytes(eight).trailing_zeros() / 8);
        if rest[0] != 0 {
            queens.push(((cell / usize::from(n)) as u8, (cell % usize::from(n)) as u8));
        }
        cell += empty.max(1) as usize;
    }
    queens
}

impl Rules for QueensRules {
    type Reason = Reason;
    /// Each row's column.
    type Solution = Vec<u8>;
    type Detail = Detail;

    fn layout(&self) -> Layout {
        Layout::Rows(self.n)
    }

    fn givens(&self) -> Vec<u8> {
        cells_with(self.n, &self.given)
    }

    fn clash(&self, cells: &[u8], tried: Placement) -> Option<Reason> {
        let (queen, line) = first_attacker(&queens_on(self.n, cells), (tried.row, tried.col))?;
        Some(Reason::Attacked { line, cells: [queen] })
    }

    fn no_option(&self, cells: &[u8], Slot { row, .. }: Slot) -> Reason {
        let mut cells = queens_on(self.n, cells);
        let attackers: Vec<_> = (0..self.n).filter_map(|col| first_attacker(&cells, (row, col))).collect();
        cells.retain(|queen| attackers.iter().any(|(attacker, _)| attacker == queen));
        Reason::NoFreeSquare { cells }
    }

    fn solution(&self, cells: &[u8]) -> Vec<u8> {
        queens_on(self.n, cells).iter().map(|&(_, col)| col).collect()
    }

    fn detail(&self, picture: &Picture) -> Detail {
        let board = Board::with(self.n, &queens_on(self.n, &picture.cells));
        let mut free = Vec::with_capacity(picture.cells.len());
        for row in 0..self.n {
            let squares = if board.open_rows() >> row & 1 == 1 { board.free_squares(row) } else { 0 };
            let squares = squares & !picture.struck.of(row.into()).bits();
            free.extend((0..self.n).map(|col| squares >> col & 1 == 1));
        }
        Detail { given: self.given.clone(), free }
    }

    fn conflict(&self) -> Option<Error> {
        let attacker = |queen: Square| first_attacker(&self.given, queen);
        let mut cells = self.given.clone();
        cells.retain(|&queen| attacker(queen).is_some());
        let first = *cells.first()?;
        let (second, line) = attacker(first)?;
        Some(Error::QueensClash { first, second, line, cells })
    }
}
