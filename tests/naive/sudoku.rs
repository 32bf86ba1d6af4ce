//! The rules and strategies of Sudoku, spelled out cell by cell.

use super::constraints::Constraints;
use super::{Rules, cell_of, number, only_cited};
use crate::common::canonical_line;
use serde_json::{Value, json};

pub struct SudokuRules {
    puzzle: Constraints,
    strategy: &'static str,
    /// For each cell, in reading order.
    peers: Vec<Vec<usize>>,
}

impl SudokuRules {
    pub fn new(box_rows: usize, box_cols: usize, strategy: &'static str) -> Self {
        let puzzle = Constraints::sudoku((box_rows, box_cols));
        let peers_of =
            |cell| puzzle.slots().filter(|&other| puzzle.conflict((cell, 1), (other, 1))).collect();
        Self { peers: puzzle.slots().map(peers_of).collect(), puzzle, strategy }
    }

    fn first_clash(&self, board: &[u8], cell: usize, digit: usize) -> Option<usize> {
        self.peers[cell].iter().copied().find(|&peer| usize::from(board[peer]) == digit)
    }

    pub fn candidates(&self, board: &[u8], cell: usize) -> Vec<usize> {
        let fits = |&digit: &usize| board[cell] == 0 && self.first_clash(board, cell, digit).is_none();
        (1..=self.puzzle.size).filter(fits).collect()
    }

    /// The empty cells of a unit where no digit of `blockers` rules the digit out.
    fn places(&self, board: &[u8], blockers: &[u8], unit: usize, digit: usize) -> Vec<usize> {
        let fits = |&cell: &usize| board[cell] == 0 && self.first_clash(blockers, cell, digit).is_none();
        self.puzzle.units[unit].iter().copied().filter(fits).collect()
    }

    fn first_cell_with(&self, board: &[u8], candidates: usize) -> Option<usize> {
        let cell = empty_cells(board).find(|&cell| self.candidates(board, cell).len() == candidates);
        cell.filter(|_| self.strategy != "plain")
    }

    fn first_digit_with(&self, board: &[u8], places: usize) -> Option<(usize, usize)> {
        let units = (0..self.puzzle.units.len()).filter(|_| self.strategy == "hidden");
        units.flat_map(|unit| (1..=self.puzzle.size).map(move |digit| (unit, digit))).find(
            |&(unit, digit)| {
                let is_missing =
                    self.puzzle.units[unit].iter().all(|&cell| usize::from(board[cell]) != digit);
                is_missing && self.places(board, board, unit, digit).len() == places
            },
        )
    }
}

fn empty_cells(board: &[u8]) -> impl Iterator<Item = usize> {
    (0..board.len()).filter(|&cell| board[cell] == 0)
}

impl Rules for SudokuRules {
    fn size(&self) -> usize {
        self.puzzle.size
    }

    fn solution(&self, board: &[u8]) -> Option<Value> {
        (!board.contains(&0)).then(|| canonical_line(board).into())
    }

    fn dead_end(&self, board: &[u8]) -> Option<Value> {
        let cell = self.first_cell_with(board, 0).map(|cell| self.puzzle.slot(cell));
        cell.or_else(|| self.first_digit_with(board, 0).map(|(_, digit)| json!({ "digit": digit })))
    }

    fn deduction(&self, board: &[u8]) -> Option<Value> {
        let (cell, digit) = match self.first_cell_with(board, 1) {
            Some(cell) => (cell, self.candidates(board, cell)[0]),
            None => {
                let (unit, digit) = self.first_digit_with(board, 1)?;
                (self.places(board, board, unit, digit)[0], digit)
            }
        };
        Some(self.puzzle.place((cell, digit)))
    }

    fn choice(&self, board: &[u8]) -> (Value, Vec<usize>) {
        let cell = match self.strategy {
            "plain" | "reduce" => empty_cells(board).next(),
            _ => empty_cells(board).min_by_key(|&cell| self.candidates(board, cell).len()),
        };
        let (cell, all) = (cell.unwrap(), self.puzzle.options());
        (self.puzzle.slot(cell), if self.strategy == "plain" { all } else { self.candidates(board, cell) })
    }

    fn option_field(&self) -> &'static str {
        "digit"
    }

    fn clashes(&self, board: &[u8], place: &Value) -> bool {
        self.first_clash(board, cell_of(place, self.puzzle.size), number(&place["digit"])).is_some()
    }

    fn check_reason(&self, board: &[u8], event: &Value) {
        let reason = &event["reason"];
        let cell = || cell_of(event, self.puzzle.size);
        let digit = || number(&event["digit"]);
        let mut before = board.to_vec();
        if event["type"] == "deduce" {
            before[cell()] = 0;
        }
        let cited = only_cited(&before, reason, self.puzzle.size);
        let check_places = |expected: &[usize]| {
            let (unit, _) = self.first_digit_with(&before, expected.len()).unwrap();
            assert_eq!(reason["unit"], self.puzzle.unit(unit));
            assert_eq!(self.places(&before, &cited, unit, digit()), expected, "{event}");
        };
        match (event["type"].as_str().unwrap(), reason["rule"].as_str().unwrap()) {
            ("reject", "clash") => {
                let peer = self.first_clash(board, cell(), digit()).unwrap();
                assert_eq!(reason["cells"], json!([self.puzzle.square(peer)]));
                let unit =
                    (0..self.puzzle.units.len()).find(|&unit| self.puzzle.unit(unit) == reason["unit"]);
                let cells = &self.puzzle.units[unit.unwrap()];
                assert!(cells.contains(&cell()) && cells.contains(&peer), "{event}");
            }
            ("deduce", "only-candidate") => assert_eq!(self.candidates(&cited, cell()), [digit()], "{event}"),
            ("dead-end", "no-candidate") => assert!(self.candidates(&cited, cell()).is_empty(), "{event}"),
            ("deduce", "only-place") => check_places(&[cell()]),
            ("dead-end", "no-place") => check_places(&[]),
            _ => panic!("the reason does not belong to the event: {event}"),
        }
    }

    fn check_detail(&self, board: &[u8], detail: &Value) {
        let candidates = (0..board.len()).map(|cell| self.candidates(board, cell));
        assert_eq!(detail["candidates"], candidates.collect::<Value>());
    }
}
