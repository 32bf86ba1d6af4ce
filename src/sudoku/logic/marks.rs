//! The pencil marks, read both ways: each cell's candidates, and each digit's places in each unit.

use crate::bits::members;
use crate::engine::Struck;
use crate::sudoku::geometry::{MAX_CELLS, MAX_SIZE, MAX_UNITS};
use crate::sudoku::{Geometry, Grid};

/// A set for each of a unit's cells, for each digit, or for each line. Those beyond the grid's size are empty.
pub type Sets = [u16; MAX_SIZE];

pub struct Marks<'a> {
    pub geometry: &'a Geometry,
    /// None for a filled cell.
    candidates: [u16; MAX_CELLS],
    /// By unit, and digit less one. Bit k of a set is the unit's cell k.
    places: [Sets; MAX_UNITS],
}

impl<'a> Marks<'a> {
    pub fn new(geometry: &'a Geometry, grid: &Grid, struck: &Struck) -> Self {
        let mut marks = Self { geometry, candidates: [0; MAX_CELLS], places: [[0; MAX_SIZE]; MAX_UNITS] };
        for cell in grid.open_cells() {
            marks.candidates[usize::from(cell)] = grid.left(geometry, struck, cell);
        }
        for unit in geometry.units() {
            for (place, &cell) in geometry.cells_of(unit).iter().enumerate() {
                for option in members(marks.candidates(cell).into()) {
                    marks.places[usize::from(unit)][usize::from(option)] |= 1 << place;
                }
            }
        }
        marks
    }

    #[inline(always)]
    pub fn candidates(&self, cell: u8) -> u16 {
        self.candidates[usize::from(cell)]
    }

    #[inline(always)]
    pub fn places(&self, unit: u8) -> &Sets {
        &self.places[usize::from(unit)]
    }
}
