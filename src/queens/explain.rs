//! The reasons and the picture of a queens search.

use super::board::first_attacker;
use super::{Board, Line, Queens};
use crate::Square;
use crate::search::{Explain, Move, Placement, Scene, Site};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "QueensReason"))]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Reason {
    /// The queen in `cells` attacks the square along `line`.
    Attacked { line: Line, cells: [Square; 1] },
    /// The queens in `cells` attack every square of the row between them.
    NoFreeSquare { cells: Vec<Square> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "QueensDetail"))]
pub struct Detail {
    pub given: Vec<Square>,
    /// For each square in reading order, whether it has no queen and none attacks it.
    pub free: Vec<bool>,
}

impl Queens {
    /// The given and the guessed queens, in reading order.
    fn queens(&self, scene: &Scene<Board>) -> Vec<Square> {
        let mut queens = self.given.clone();
        for guess in &scene.guesses {
            let queen = (guess.slot as u8, guess.option);
            queens.insert(queens.partition_point(|&earlier| earlier < queen), queen);
        }
        queens
    }
}

impl Explain for Queens {
    type Reason = Reason;
    /// Each row's column.
    type Solution = Vec<u8>;
    type Detail = Detail;

    fn size(&self) -> u8 {
        self.n
    }

    fn locate(&self, row: u16) -> (u8, Option<u8>) {
        (row as u8, None)
    }

    fn label(&self, col: u8) -> u8 {
        col
    }

    fn placement(&self, made: Move) -> Placement {
        Placement { row: made.slot as u8, col: made.option, digit: None }
    }

    fn clash(&self, scene: &Scene<Board>, tried: Move) -> Option<Reason> {
        let (queen, line) = first_attacker(&self.queens(scene), (tried.slot as u8, tried.option))?;
        Some(Reason::Attacked { line, cells: [queen] })
    }

    fn justify(&self, scene: &Scene<Board>, row: u8) -> (Site, Reason) {
        let mut cells = self.queens(scene);
        let attackers: Vec<_> = (0..self.n).filter_map(|col| first_attacker(&cells, (row, col))).collect();
        cells.retain(|queen| attackers.iter().any(|(attacker, _)| attacker == queen));
        (Site { row: Some(row), ..Site::default() }, Reason::NoFreeSquare { cells })
    }

    fn solution(&self, scene: &Scene<Board>) -> Vec<u8> {
        self.queens(scene).iter().map(|&(_, col)| col).collect()
    }

    fn board(&self, scene: &Scene<Board>) -> Vec<u8> {
        let n = usize::from(self.n);
        let mut board = vec![0; n * n];
        for (row, col) in self.queens(scene) {
            board[usize::from(row) * n + usize::from(col)] = 1;
        }
        board
    }

    fn detail(&self, scene: &Scene<Board>) -> Detail {
        let board = scene.state();
        let free_in = |row: u8| {
            let free = if board.open_rows() >> row & 1 == 1 { board.free_squares(row) } else { 0 };
            (0..self.n).map(move |col| free >> col & 1 == 1)
        };
        Detail { given: self.given.clone(), free: (0..self.n).flat_map(free_in).collect() }
    }
}
