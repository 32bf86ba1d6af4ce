//! The order in which each strategy fills the rows, and how far it looks.

use super::{Board, Queens};
use crate::search::{Finding, Move, Problem};
use crate::{Named, bits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Tries every square of the topmost open row, and rejects the attacked ones.
    Plain,
    /// Tries the free squares of the topmost open row.
    #[default]
    Skip,
    /// As `Skip`, but gives up as soon as any open row has no free square.
    Lookahead,
    /// As `Lookahead`, but works on the open row with the fewest free squares.
    Fewest,
}

impl Named for Strategy {
    const OPTION: &str = "strategy";
    const NAMES: &[(&str, Self)] = &[
        ("plain", Self::Plain),
        ("skip", Self::Skip),
        ("lookahead", Self::Lookahead),
        ("fewest", Self::Fewest),
    ];
}

impl Problem for Queens {
    type State = Board;
    /// The row that has no free square.
    type Cause = u8;

    fn root(&self) -> Board {
        let mut board = Board::empty(self.n);
        self.given.iter().for_each(|&queen| board.place(queen));
        board
    }

    #[inline(always)]
    fn inspect(&self, board: &Board) -> Finding<u8> {
        let mut open_rows = bits::members(board.open_rows());
        let Some(mut row) = open_rows.next() else { return Finding::Solved };
        if self.strategy == Strategy::Plain {
            return Finding::Branch { slot: row.into(), options: bits::first(self.n) };
        }
        let mut options = board.free_squares(row);
        if options == 0 {
            return Finding::DeadEnd(row);
        }
        if self.strategy != Strategy::Skip {
            for later in open_rows {
                let free = board.free_squares(later);
                if free == 0 {
                    return Finding::DeadEnd(later);
                }
                if self.strategy == Strategy::Fewest && free.count_ones() < options.count_ones() {
                    (row, options) = (later, free);
                }
            }
        }
        Finding::Branch { slot: row.into(), options }
    }

    #[inline]
    fn rejects(&self, board: &Board, tried: Move) -> bool {
        self.strategy == Strategy::Plain && board.free_squares(tried.slot as u8) >> tried.option & 1 == 0
    }

    #[inline]
    fn apply(&self, board: &mut Board, made: Move) {
        board.place((made.slot as u8, made.option));
    }

    fn all_rejected(&self, row: u16) -> u8 {
        row as u8
    }
}
