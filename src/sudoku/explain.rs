//! The reasons and the picture of a Sudoku search.

use super::clues::canonical_line;
use super::{Cause, Grid, Sudoku, Unit};
use crate::Square;
use crate::bits::members;
use crate::search::{Explain, Move, Placement, Scene, Site};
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

impl Sudoku {
    /// For each (cell, digit), the first peer that rules it out: in reading order, each once.
    fn witnesses(&self, grid: &Grid, ruled_out: &mut dyn Iterator<Item = (u8, u8)>) -> Vec<Square> {
        let geometry = self.geometry();
        let peers: Vec<u8> = ruled_out
            .filter_map(|(cell, digit)| geometry.first_peer_with(grid.digits(geometry), cell, digit))
            .map(|(peer, _)| peer)
            .collect();
        geometry.cells().filter(|cell| peers.contains(cell)).map(|cell| geometry.square(cell)).collect()
    }

    /// The grid as it was before the scene's move.
    fn grid_before(&self, scene: &Scene<Grid>) -> Grid {
        let mut grid = scene.state().clone();
        if let Some(made) = scene.placed {
            grid.erase(self.geometry(), made.slot as u8);
        }
        grid
    }

    fn eliminated(&self, scene: &Scene<Grid>) -> Vec<Square> {
        let (geometry, before, after) = (self.geometry(), self.grid_before(scene), scene.state());
        let lost_one = |&cell: &u8| before.candidates(geometry, cell) != after.candidates(geometry, cell);
        after.open_cells().filter(lost_one).map(|cell| geometry.square(cell)).collect()
    }
}

impl Explain for Sudoku {
    type Reason = Reason;
    /// The canonical line.
    type Solution = String;
    type Detail = Detail;

    fn size(&self) -> u8 {
        self.geometry().size
    }

    fn locate(&self, cell: u16) -> (u8, Option<u8>) {
        let (row, col) = self.geometry().square(cell as u8);
        (row, Some(col))
    }

    fn label(&self, option: u8) -> u8 {
        option + 1
    }

    fn placement(&self, made: Move) -> Placement {
        let (row, col) = self.geometry().square(made.slot as u8);
        Placement { row, col, digit: Some(made.option + 1) }
    }

    fn clash(&self, scene: &Scene<Grid>, tried: Move) -> Option<Reason> {
        let geometry = self.geometry();
        let digits = scene.state().digits(geometry);
        let (peer, unit) = geometry.first_peer_with(digits, tried.slot as u8, tried.option + 1)?;
        Some(Reason::Clash { unit, cells: [geometry.square(peer)] })
    }

    fn justify(&self, scene: &Scene<Grid>, cause: Cause) -> (Site, Reason) {
        let (geometry, grid, is_deduction) =
            (self.geometry(), self.grid_before(scene), scene.placed.is_some());
        match cause {
            Cause::CandidatesOf { cell } => {
                let (row, col) = geometry.square(cell);
                let cells = self.witnesses(&grid, &mut (1..=geometry.size).map(|digit| (cell, digit)));
                let reason = if is_deduction {
                    Reason::OnlyCandidate { cells }
                } else {
                    Reason::NoCandidate { cells }
                };
                (Site { row: Some(row), col: Some(col), digit: None }, reason)
            }
            Cause::PlacesFor { digit, unit } => {
                let empty = geometry.cells_of(unit).iter().filter(|&&cell| grid.is_open(cell));
                let cells = self.witnesses(&grid, &mut empty.map(|&cell| (cell, digit)));
                let unit = geometry.describe(unit);
                let reason = if is_deduction {
                    Reason::OnlyPlace { unit, cells }
                } else {
                    Reason::NoPlace { unit, cells }
                };
                (Site { digit: Some(digit), ..Site::default() }, reason)
            }
        }
    }

    fn solution(&self, scene: &Scene<Grid>) -> String {
        canonical_line(scene.state().digits(self.geometry()))
    }

    fn board(&self, scene: &Scene<Grid>) -> Vec<u8> {
        scene.state().digits(self.geometry()).to_vec()
    }

    fn detail(&self, scene: &Scene<Grid>) -> Detail {
        let (geometry, grid) = (self.geometry(), scene.state());
        let candidates = |cell| {
            let set = if grid.is_open(cell) { grid.candidates(geometry, cell) } else { 0 };
            members(set.into()).map(|option| option + 1).collect()
        };
        let layer = |cell| scene.states.iter().position(|copy| !copy.is_open(cell)).unwrap_or(0) as u16;
        Detail {
            box_rows: geometry.box_rows,
            box_cols: geometry.box_cols,
            clues: self.clues.to_string(),
            candidates: geometry.cells().map(candidates).collect(),
            eliminated: self.eliminated(scene),
            layers: geometry.cells().map(layer).collect(),
            copies: scene.states.iter().map(|copy| canonical_line(copy.digits(geometry))).collect(),
        }
    }
}
