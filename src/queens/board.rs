//! Which squares the queens on a board attack.

use crate::{Square, bits};
use serde::Serialize;
use std::fmt;

/// A way in which one queen attacks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Row,
    Column,
    Diagonal,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        })
    }
}

/// The first of `queens`, other than one on the square itself, that attacks a square.
pub fn first_attacker(queens: &[Square], (row, col): Square) -> Option<(Square, Line)> {
    queens.iter().find_map(|&queen| match (queen.0.abs_diff(row), queen.1.abs_diff(col)) {
        (0, 0) => None,
        (0, _) => Some((queen, Line::Row)),
        (_, 0) => Some((queen, Line::Column)),
        (down, across) => (down == across).then_some((queen, Line::Diagonal)),
    })
}

/// One bit for each of up to 127 diagonals, numbered so that the squares of a row are consecutive bits.
/// Two words and not a `u128`, whose shifts are function calls in wasm.
#[derive(Clone, Copy, Debug, Default)]
struct Diagonals {
    low: u64,
    high: u64,
}

impl Diagonals {
    /// `offset` is the number of the diagonal through the row's first square, at most 63.
    #[inline]
    fn in_row(self, offset: u8) -> u64 {
        self.low >> offset | self.high << 1 << (63 - offset)
    }

    #[inline]
    fn add(&mut self, offset: u8, square: u64) {
        self.low |= square << offset;
        self.high |= square >> 1 >> (63 - offset);
    }
}

/// The rows and lines that the queens have taken.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    open_rows: u64,
    free_columns: u64,
    rising: Diagonals,
    falling: Diagonals,
}

impl Board {
    pub(super) fn with(n: u8, queens: &[Square]) -> Self {
        let (all, none) = (bits::first(n), Diagonals::default());
        let mut board = Self { open_rows: all, free_columns: all, rising: none, falling: none };
        queens.iter().for_each(|&queen| board.place(queen));
        board
    }

    /// The rows without a queen.
    #[inline]
    pub(super) fn open_rows(&self) -> u64 {
        self.open_rows
    }

    /// The columns of an open row that no queen attacks.
    #[inline]
    pub(super) fn free_squares(&self, row: u8) -> u64 {
        self.free_columns & !(self.rising.in_row(row) | self.falling.in_row(63 - row))
    }

    /// The squares that a queen attacks in a row some way off. `square` has one bit, for her column.
    #[inline(always)]
    pub(super) fn attacked_from(square: u64, rows_away: u8) -> u64 {
        square | square << rows_away | square >> rows_away
    }

    #[inline]
    pub(super) fn place(&mut self, (row, col): Square) {
        self.open_rows &= !(1 << row);
        self.free_columns &= !(1 << col);
        self.rising.add(row, 1 << col);
        self.falling.add(63 - row, 1 << col);
    }
}
