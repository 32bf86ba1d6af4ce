//! A grid in the middle of a search, and the candidates that its digits leave.

use super::Geometry;
use super::geometry::{MAX_CELLS, MAX_UNITS};
use crate::engine::Struck;

/// Sets of digits have bit d - 1 for digit d.
#[derive(Clone, Debug)]
pub struct Grid {
    digits: [u8; MAX_CELLS],
    /// The digits placed in each unit.
    used: [u16; MAX_UNITS],
    /// One bit for each empty cell.
    open: [u64; MAX_CELLS / 64],
}

impl Grid {
    pub(super) fn new(geometry: &Geometry, digits: &[u8]) -> Self {
        let mut grid = Self { digits: [0; MAX_CELLS], used: [0; MAX_UNITS], open: [0; MAX_CELLS / 64] };
        for (cell, &digit) in geometry.cells().zip(digits) {
            match digit {
                0 => grid.open[usize::from(cell / 64)] |= 1 << (cell % 64),
                _ => grid.place(geometry, cell, digit),
            }
        }
        grid
    }

    pub(crate) fn digits(&self, geometry: &Geometry) -> &[u8] {
        &self.digits[..geometry.cell_count()]
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: u8) -> bool {
        self.digits[usize::from(cell)] == 0
    }

    /// The empty cells, in reading order.
    #[inline]
    pub(super) fn open_cells(&self) -> impl Iterator<Item = u8> {
        let (mut word, mut cells) = (0, self.open[0]);
        std::iter::from_fn(move || {
            while cells == 0 {
                word += 1;
                cells = *self.open.get(word)?;
            }
            let cell = word as u32 * 64 + cells.trailing_zeros();
            cells &= cells - 1;
            Some(cell as u8)
        })
    }

    /// The digits that a unit still lacks.
    #[inline]
    pub(super) fn missing(&self, geometry: &Geometry, unit: u8) -> u16 {
        geometry.all_digits() & !self.used[usize::from(unit)]
    }

    /// The digits that no peer of an open cell holds.
    #[inline(always)]
    pub(super) fn candidates(&self, geometry: &Geometry, cell: u8) -> u16 {
        let ([row, col, block], used) = (geometry.units_of(cell), |unit| self.used[usize::from(unit)]);
        geometry.all_digits() & !(used(row) | used(col) | used(block))
    }

    /// Those of an open cell's candidates that are not eliminated.
    #[inline(always)]
    pub(super) fn left(&self, geometry: &Geometry, struck: &Struck, cell: u8) -> u16 {
        self.candidates(geometry, cell) & !(struck.of(cell.into()).bits() as u16)
    }

    #[inline(always)]
    pub(super) fn place(&mut self, geometry: &Geometry, cell: u8, digit: u8) {
        self.digits[usize::from(cell)] = digit;
        self.open[usize::from(cell / 64)] &= !(1 << (cell % 64));
        // No loop: the wasm is compiled for size, and would not unroll it.
        let [row, col, block] = geometry.units_of(cell);
        self.used[usize::from(row)] |= 1 << (digit - 1);
        self.used[usize::from(col)] |= 1 << (digit - 1);
        self.used[usize::from(block)] |= 1 << (digit - 1);
    }
}
