//! The least-constraining value: what a square costs the other rows.

use super::Board;
use crate::Square;
use crate::bits::members;

/// How many free squares of the other open rows a queen on this square would attack.
pub fn cost(board: &Board, (row, col): Square) -> u16 {
    let lost = |other: u8| board.free_squares(other) & Board::attacked_from(1 << col, other.abs_diff(row));
    members(board.open_rows() & !(1 << row)).map(|other| lost(other).count_ones() as u16).sum()
}
