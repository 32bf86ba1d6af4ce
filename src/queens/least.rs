//! The least-constraining value: what a square costs the other rows.

use super::Board;
use crate::Square;
use crate::bits::members;
use backstep_solvers::with_best_instructions;

/// How many free squares of the other open rows a queen on this square would attack.
pub fn cost(board: &Board, (row, col): Square) -> u16 {
    with_best_instructions!({
        let mut cost = 0;
        for other in members(board.open_rows() & !(1 << row)) {
            let lost = board.free_squares(other) & Board::attacked_from(1 << col, other.abs_diff(row));
            cost += lost.count_ones() as u16;
        }
        cost
    })
}
