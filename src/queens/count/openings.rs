//! Cuts a count into openings: ways to place the first few queens, each counted on its own. A job is a run of them.
//!
//! On an empty board, an opening places the queens of the four edges. Of the openings that the eight symmetries turn
//! into each other, one is counted and weighted. With given queens, an opening fills up to four rows.

use backstep_solvers::queens::Position;

/// An opening leaves at least this many rows open, so that it has enough boards to fill the vectors.
const ROWS_LEFT: u32 = 12;
const MOST_QUEENS: u32 = 4;
/// A prime above every n, so multiplying by it permutes the openings. Costly and cheap ones then come evenly
/// mixed, which makes jobs equally long and progress steady.
const SCATTER: u64 = 2_654_435_761;

#[derive(Clone, Copy, Debug)]
pub struct Openings {
    given: Position,
    /// How many queens an opening places.
    queens: u32,
    on_border: bool,
}

impl Openings {
    pub fn new(given: Position) -> Self {
        let open = given.open.count_ones();
        let on_border = open == u32::from(given.n);
        let queens = if on_border { 4 } else { open.saturating_sub(ROWS_LEFT).min(MOST_QUEENS) };
        Self { given, queens, on_border }
    }

    pub fn len(&self) -> u32 {
        u32::from(self.given.n).pow(self.queens)
    }

    /// An opening, and how many solutions each of its completions stands for. None if its queens clash, or if
    /// another opening stands for it.
    pub fn get(&self, index: u32) -> Option<(Position, u64)> {
        let n = u32::from(self.given.n);
        let mut digits = (u64::from(index) * SCATTER % u64::from(self.len())) as u32;
        let places: [u8; 4] = std::array::from_fn(|_| {
            let place = digits % n;
            digits /= n;
            place as u8
        });
        if self.on_border {
            let ([top, bottom, left, right], last) = (places, self.given.n - 1);
            let weight = images_if_first(places, last)?;
            return Some((self.given.with(&[(0, top), (last, bottom), (left, 0), (right, last)])?, weight));
        }
        let mut queens = self.given.open_rows().zip(places).take(self.queens as usize);
        Some((queens.try_fold(self.given, |position, queen| position.with(&[queen]))?, 1))
    }
}

/// A border is the columns of the top and bottom queens, and the rows of the left and right ones. The board's
/// eight symmetries turn it into borders with as many completions. Says how many different ones, if this is
/// the first of them.
fn images_if_first(border: [u8; 4], last: u8) -> Option<u64> {
    // Any order is correct. Of those tried, the fastest puts first the border whose side queens are lowest.
    let rank = |[top, bottom, left, right]: [u8; 4]| {
        !u64::from_be_bytes([0, 0, 0, left.min(right), left, right, top, bottom])
    };
    let (mut image, mut unchanged) = (border, 0);
    // Mirroring and transposing in turn passes through all eight.
    for turn in 0..8 {
        let [top, bottom, left, right] = image;
        image =
            if turn % 2 == 0 { [last - top, last - bottom, right, left] } else { [left, right, top, bottom] };
        if rank(image) < rank(border) {
            return None;
        }
        unchanged += u64::from(image == border);
    }
    Some(8 / unchanged)
}
