//! The least-constraining value: what a digit costs its cell's peers.

use super::{Geometry, Grid};

/// How many peers of a cell have a digit as a candidate. `option` is the digit less one.
pub fn cost(geometry: &Geometry, grid: &Grid, cell: u8, option: u8) -> u16 {
    let units @ [row, col, block] = geometry.units_of(cell);
    let mut count = 0;
    for unit in units {
        for &peer in geometry.cells_of(unit) {
            let [its_row, its_col, _] = geometry.units_of(peer);
            let is_counted_in_a_line = unit == block && (its_row == row || its_col == col);
            if peer != cell && !is_counted_in_a_line && grid.is_open(peer) {
                count += grid.candidates(geometry, peer) >> option & 1;
            }
        }
    }
    count
}
