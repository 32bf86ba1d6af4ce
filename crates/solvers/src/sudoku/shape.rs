//! Which cells make up which rows, columns and boxes.

pub const MAX_SIZE: usize = 16;
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
pub const MAX_UNITS: usize = 3 * MAX_SIZE;

/// A cell is its index in reading order. Units are numbered rows first, then columns, then boxes.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    size: u8,
    units_of: [[u8; 3]; MAX_CELLS],
    cells_of: [[u8; MAX_SIZE]; MAX_UNITS],
}

impl Shape {
    pub fn new(box_rows: u8, box_cols: u8) -> Self {
        let size = box_rows * box_cols;
        let (mut units_of, mut cells_of) = ([[0; 3]; MAX_CELLS], [[0; MAX_SIZE]; MAX_UNITS]);
        for (row, col) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
            let cell = row * size + col;
            let units = [row, size + col, 2 * size + row / box_rows * box_rows + col / box_cols];
            let places = [col, row, row % box_rows * box_cols + col % box_cols];
            units_of[usize::from(cell)] = units;
            for (unit, place) in units.into_iter().zip(places) {
                cells_of[usize::from(unit)][usize::from(place)] = cell;
            }
        }
        Self { size, units_of, cells_of }
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = u8> + use<> {
        (0..usize::from(self.size).pow(2)).map(|cell| cell as u8)
    }

    #[inline]
    pub fn units(&self) -> std::ops::Range<u8> {
        0..3 * self.size
    }

    #[inline]
    pub fn all_digits(&self) -> u16 {
        u16::MAX >> (16 - self.size)
    }

    #[inline]
    pub fn units_of(&self, cell: u8) -> [u8; 3] {
        self.units_of[usize::from(cell)]
    }

    /// The same, as a bit for each.
    #[inline]
    pub fn unit_set(&self, cell: u8) -> u64 {
        let [row, col, block] = self.units_of(cell);
        1 << row | 1 << col | 1 << block
    }

    #[inline]
    pub fn cells_of(&self, unit: u8) -> &[u8] {
        &self.cells_of[usize::from(unit)][..usize::from(self.size)]
    }
}
