//! Seeded random puzzles: a seed gives the same ones on every machine.

use backstep::Square;

pub struct Random(pub u64);

impl Random {
    /// From the high bits of a linear congruential generator with Knuth's MMIX constants.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn permutation(&mut self, length: usize) -> Vec<usize> {
        let mut items = Vec::new();
        for item in 0..length {
            items.insert(self.below(item + 1), item);
        }
        items
    }

    /// Up to `tries` queens that do not attack each other, in no order.
    pub fn queens(&mut self, n: usize, tries: usize) -> Vec<Square> {
        let mut queens: Vec<Square> = Vec::new();
        for _ in 0..tries {
            let (row, col) = (self.below(n) as u8, self.below(n) as u8);
            if queens.iter().all(|&(r, c)| r != row && c != col && r.abs_diff(row) != c.abs_diff(col)) {
                queens.push((row, col));
            }
        }
        queens
    }

    /// An order of rows or columns that keeps each group together.
    pub fn lines(&mut self, groups: usize, group_size: usize) -> Vec<usize> {
        let mut lines = Vec::new();
        for group in self.permutation(groups) {
            lines.extend(self.permutation(group_size).iter().map(|line| group * group_size + line));
        }
        lines
    }

    /// A solved Sudoku: a pattern of shifted rows, shuffled.
    pub fn solved_grid(&mut self, box_rows: usize, box_cols: usize) -> Vec<u8> {
        let size = box_rows * box_cols;
        let (rows, cols) = (self.lines(box_cols, box_rows), self.lines(box_rows, box_cols));
        let digits = self.permutation(size);
        let digit = |row, col| digits[(row % box_rows * box_cols + row / box_rows + col) % size] as u8 + 1;
        (0..size * size).map(|cell| digit(rows[cell / size], cols[cell % size])).collect()
    }
}
