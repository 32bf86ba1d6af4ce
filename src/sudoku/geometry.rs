//! Cells, units and peers. A cell is its index in reading order; a unit is a row, a column or a box; a
//! cell's peers share a unit with it.

use crate::Square;
use crate::engine::{Unit, UnitKind};
use backstep_solvers::sudoku::Shape;

pub use backstep_solvers::sudoku::{MAX_CELLS, MAX_SIZE, MAX_UNITS};

/// The shape of one size of Sudoku. Units are numbered rows first, then columns, then boxes.
#[derive(Debug, PartialEq, Eq)]
pub struct Geometry {
    pub size: u8,
    pub box_rows: u8,
    pub box_cols: u8,
    pub(super) shape: Shape,
}

// Built on first use: as constants, the tables would add to the size of the wasm.
static GEOMETRIES: std::sync::LazyLock<Vec<Geometry>> = std::sync::LazyLock::new(|| {
    [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4)].iter().map(|&(rows, cols)| Geometry::new(rows, cols)).collect()
});

impl Geometry {
    fn new(box_rows: u8, box_cols: u8) -> Self {
        Self { size: box_rows * box_cols, box_rows, box_cols, shape: Shape::new(box_rows, box_cols) }
    }

    /// `None` unless the size is 4, 6, 9, 12 or 16.
    pub fn of_size(size: usize) -> Option<&'static Self> {
        GEOMETRIES.iter().find(|geometry| usize::from(geometry.size) == size)
    }

    /// The geometry that has this many cells.
    pub fn of_cell_count(count: usize) -> Option<&'static Self> {
        GEOMETRIES.iter().find(|geometry| geometry.cell_count() == count)
    }

    pub fn cell_count(&self) -> usize {
        usize::from(self.size).pow(2)
    }

    pub fn cells(&self) -> impl Iterator<Item = u8> + use<> {
        self.shape.cells()
    }

    pub fn units(&self) -> std::ops::Range<u8> {
        self.shape.units()
    }

    /// The set of all digits: digit d is bit d - 1.
    #[inline]
    pub fn all_digits(&self) -> u16 {
        self.shape.all_digits()
    }

    pub fn square(&self, cell: u8) -> Square {
        (cell / self.size, cell % self.size)
    }

    /// In reading order.
    pub(super) fn squares_where(&self, holds: &dyn Fn(u8) -> bool) -> Vec<Square> {
        self.cells().filter(|&cell| holds(cell)).map(|cell| self.square(cell)).collect()
    }

    /// The numbers of a cell's row, column and box.
    #[inline]
    pub fn units_of(&self, cell: u8) -> [u8; 3] {
        self.shape.units_of(cell)
    }

    /// The same, as a bit for each.
    pub(super) fn unit_set(&self, cell: u8) -> u64 {
        self.shape.unit_set(cell)
    }

    /// A unit's cells, in reading order.
    #[inline]
    pub fn cells_of(&self, unit: u8) -> &[u8] {
        self.shape.cells_of(unit)
    }

    pub fn describe(&self, unit: u8) -> Unit {
        let kind = [UnitKind::Row, UnitKind::Column, UnitKind::Box][usize::from(unit / self.size)];
        Unit { kind, index: unit % self.size }
    }

    /// The first peer of a cell, in reading order, that holds a digit, and the first unit that they share.
    pub fn first_peer_with(&self, digits: &[u8], cell: u8, digit: u8) -> Option<(u8, Unit)> {
        let holds_it = |&&peer: &&u8| peer != cell && digits[usize::from(peer)] == digit;
        let in_unit = |unit: u8| self.cells_of(unit).iter().find(holds_it).map(|&peer| (peer, unit));
        let (peer, unit) = self.units_of(cell).into_iter().filter_map(in_unit).min()?;
        Some((peer, self.describe(unit)))
    }
}
