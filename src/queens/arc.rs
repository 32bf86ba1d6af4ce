//! Arc consistency: a free square goes if a queen on it would starve another open row.

use super::Board;
use crate::bits::members;
use crate::engine::{Finding, Move, Options, Pattern, Struck, Unit, UnitKind};

/// The rule of an elimination.
pub const STARVES: &str = "starves";

/// A queen attacks at most three squares of another row, so only a row with no more can starve.
const MOST_ATTACKED: u32 = 3;

/// The squares of an open row that are neither attacked nor eliminated.
#[inline(always)]
fn left(board: &Board, struck: &Struck, row: u8) -> u64 {
    board.free_squares(row) & !struck.of(row.into()).bits()
}

/// The first square, in reading order, that attacks every square left in a row.
#[inline(always)]
fn starver(board: &Board, struck: &Struck, victim: u8) -> Option<Move> {
    let squares = left(board, struck, victim);
    // With one or two squares, some of these are the same.
    let (first, last) = (squares & squares.wrapping_neg(), 1 << squares.ilog2());
    let middle = if squares == first | last { first } else { squares ^ first ^ last };
    for row in members(board.open_rows() & !(1 << victim)) {
        let attacks = |square| Board::attacked_from(square, row.abs_diff(victim));
        let starvers = attacks(first) & attacks(middle) & attacks(last);
        if starvers != 0
            && let Some(option) = members(starvers & left(board, struck, row)).next()
        {
            return Some(Move { slot: row.into(), option });
        }
    }
    None
}

/// As `lookahead`, but before it chooses it strikes one square that starves a row: the topmost such row, which is
/// the finding's cause.
#[inline(always)]
pub fn propagate(board: &Board, struck: &mut Struck) -> Finding<u8> {
    let Some(topmost) = members(board.open_rows()).next() else { return Finding::Solved };
    let mut hungry = 0;
    for row in members(board.open_rows()) {
        match left(board, struck, row).count_ones() {
            0 => return Finding::DeadEnd(row),
            count => hungry |= u64::from(count <= MOST_ATTACKED) << row,
        }
    }
    for victim in members(hungry) {
        if let Some(square) = starver(board, struck, victim) {
            struck.strike(square);
            return Finding::Eliminated(victim);
        }
    }
    Finding::Branch { slot: topmost.into(), options: Options::from_bits(left(board, struck, topmost)) }
}

/// The row that would starve, and the squares that it has left.
pub fn pattern(board: &Board, struck: &Struck, victim: u8) -> Pattern {
    let cells = members(left(board, struck, victim)).map(|col| (victim, col)).collect();
    Pattern::new(STARVES, cells, Vec::new(), vec![Unit { kind: UnitKind::Row, index: victim }])
}
