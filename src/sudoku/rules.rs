//! No digit may be twice in a row, a column or a box.

use super::clues::canonical_line;
use super::{Clues, Geometry, Grid, Unit};
use crate::bits::members;
use crate::engine::{Layout, Picture, Placement, Rules, Slot};
use crate::{Error, Square};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SudokuReason"))]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Reason {
    /// The cell in `cells` already holds the digit, in the same `unit`.
    Clash { unit: Unit, cells: [Square; 1] },
    /// The peers in `cells` hold every other digit.
    OnlyCandidate { cells: Vec<Square> },
    /// The peers in `cells` hold every digit.
    NoCandidate { cells: Vec<Square> },
    /// The copies of the digit in `cells` rule out every other empty cell of `unit`.
    OnlyPlace { unit: Unit, cells: Vec<Square> },
    /// The copies of the digit in `cells` rule out every empty cell of `unit`.
    NoPlace { unit: Unit, cells: Vec<Square> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SudokuDetail"))]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    pub box_rows: u8,
    pub box_cols: u8,
    /// The puzzle's canonical line.
    pub clues: String,
    /// For each cell, its candidates; none for a filled cell.
    pub candidates: Vec<Vec<u8>>,
    /// The cells that lost this step's digit as a candidate.
    pub eliminated: Vec<Square>,
    /// For each cell, how many guesses its digit rests on; 0 for a clue or an empty cell.
    pub layers: Vec<u16>,
    /// The canonical line of the root's grid, then of the copy that each guess on the board made.
    pub copies: Vec<String>,
}

/// A Sudoku with its clues, which may clash.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SudokuRules {
    clues: Clues,
}

impl SudokuRules {
    pub fn new(clues: Clues) -> Self {
        Self { clues }
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        self.clues.geometry()
    }

    /// For each (cell, digit), the first peer that rules it out: in reading order, each once.
    pub(super) fn witnesses(
        &self,
        digits: &[u8],
        ruled_out: &mut dyn Iterator<Item = (u8, u8)>,
    ) -> Vec<Square> {
        let geometry = self.geometry();
        let mut is_witness = vec![false; digits.len()];
        for (cell, digit) in ruled_out {
            if let Some((peer, _)) = geometry.first_peer_with(digits, cell, digit) {
                is_witness[usize::from(peer)] = true;
            }
        }
        geometry.squares_where(&|cell| is_witness[usize::from(cell)])
    }

    /// The peers that keep digits out of a cell.
    pub(super) fn blockers(&self, digits: &[u8], cell: u8) -> Vec<Square> {
        self.witnesses(digits, &mut (1..self.geometry().size + 1).map(|digit| (cell, digit)))
    }
}

/// The canonical line of the grid as it is under the oldest `depth` guesses.
fn copy_at(picture: &Picture, depth: u16) -> String {
    // The top copy is the board, even if a replay has left deeper digits on it.
    let shown = |(&digit, &layer)| if layer <= depth || depth == picture.depth { digit } else { 0 };
    canonical_line(&picture.cells.iter().zip(&picture.layers).map(shown).collect::<Vec<_>>())
}

impl Rules for SudokuRules {
    type Reason = Reason;
    /// The canonical line.
    type Solution = String;
    type Detail = Detail;

    fn layout(&self) -> Layout {
        Layout::Cells(self.geometry().size)
    }

    fn givens(&self) -> Vec<u8> {
        self.clues.digits().to_vec()
    }

    fn clash(&self, digits: &[u8], Placement { row, col, digit }: Placement) -> Option<Reason> {
        let geometry = self.geometry();
        let (peer, unit) = geometry.first_peer_with(digits, row * geometry.size + col, digit?)?;
        Some(Reason::Clash { unit, cells: [geometry.square(peer)] })
    }

    fn no_option(&self, digits: &[u8], Slot { row, col }: Slot) -> Reason {
        Reason::NoCandidate { cells: self.blockers(digits, row * self.geometry().size + col.unwrap_or(0)) }
    }

    fn solution(&self, digits: &[u8]) -> String {
        canonical_line(digits)
    }

    fn detail(&self, picture: &Picture) -> Detail {
        let geometry = self.geometry();
        let (before, grid) =
            (Grid::new(geometry, &picture.cells_before()), Grid::new(geometry, &picture.cells));
        let candidates = |grid: &Grid, cell| {
            if grid.is_open(cell) { grid.left(geometry, &picture.struck, cell) } else { 0 }
        };
        let digits = |cell| members(candidates(&grid, cell).into()).map(|option| option + 1).collect();
        let lost_one = |cell| grid.is_open(cell) && candidates(&before, cell) != candidates(&grid, cell);
        Detail {
            box_rows: geometry.box_rows,
            box_cols: geometry.box_cols,
            clues: canonical_line(self.clues.digits()),
            candidates: geometry.cells().map(digits).collect(),
            eliminated: geometry.squares_where(&lost_one),
            layers: picture.layers.clone(),
            copies: (0..picture.depth + 1).map(|depth| copy_at(picture, depth)).collect(),
        }
    }

    fn conflict(&self) -> Option<Error> {
        self.clues.clash()
    }
}
