//! The rules and strategies of Sudoku, spelled out cell by cell.

use super::{Rules, cell_of, number, only_cited};
use crate::common::canonical_line;
use serde_json::{Value, json};

struct Unit {
    name: Value,
    cells: Vec<usize>,
}

pub struct SudokuRules {
    size: usize,
    strategy: &'static str,
    /// Rows, then columns, then boxes.
    units: Vec<Unit>,
    /// For each cell, in reading order.
    peers: Vec<Vec<usize>>,
}

impl SudokuRules {
    pub fn new(box_rows: usize, box_cols: usize, strategy: &'static str) -> Self {
        let size = box_rows * box_cols;
        let homes = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            [row, col, row / box_rows * (size / box_cols) + col / box_cols]
        };
        let mut units = Vec::new();
        for (k, kind) in ["row", "column", "box"].iter().enumerate() {
            for index in 0..size {
                let cells = (0..size * size).filter(|&cell| homes(cell)[k] == index).collect();
                units.push(Unit { name: json!({ "kind": kind, "index": index }), cells });
            }
        }
        let sees = |a, b| a != b && (0..3).any(|k| homes(a)[k] == homes(b)[k]);
        let peers = (0..size * size).map(|a| (0..size * size).filter(|&b| sees(a, b)).collect()).collect();
        Self { size, strategy, units, peers }
    }

    fn first_clash(&self, board: &[u8], cell: usize, digit: usize) -> Option<usize> {
        self.peers[cell].iter().copied().find(|&peer| usize::from(board[peer]) == digit)
    }

    pub fn candidates(&self, board: &[u8], cell: usize) -> Vec<usize> {
        let fits = |&digit: &usize| board[cell] == 0 && self.first_clash(board, cell, digit).is_none();
        (1..=self.size).filter(fits).collect()
    }

    /// The empty cells of a unit where no digit of `blockers` rules the digit out.
    fn places(&self, board: &[u8], blockers: &[u8], unit: &Unit, digit: usize) -> Vec<usize> {
        let fits = |&cell: &usize| board[cell] == 0 && self.first_clash(blockers, cell, digit).is_none();
        unit.cells.iter().copied().filter(fits).collect()
    }

    fn first_cell_with(&self, board: &[u8], candidates: usize) -> Option<usize> {
        let cell = empty_cells(board).find(|&cell| self.candidates(board, cell).len() == candidates);
        cell.filter(|_| self.strategy != "plain")
    }

    fn first_digit_with(&self, board: &[u8], places: usize) -> Option<(&Unit, usize)> {
        let units = self.units.iter().filter(|_| self.strategy == "hidden");
        units.flat_map(|unit| (1..=self.size).map(move |digit| (unit, digit))).find(|&(unit, digit)| {
            let is_missing = unit.cells.iter().all(|&cell| usize::from(board[cell]) != digit);
            is_missing && self.places(board, board, unit, digit).len() == places
        })
    }

    fn locate(&self, cell: usize) -> Value {
        json!({ "row": cell / self.size, "col": cell % self.size })
    }
}

fn empty_cells(board: &[u8]) -> impl Iterator<Item = usize> {
    (0..board.len()).filter(|&cell| board[cell] == 0)
}

impl Rules for SudokuRules {
    fn size(&self) -> usize {
        self.size
    }

    fn solution(&self, board: &[u8]) -> Option<Value> {
        (!board.contains(&0)).then(|| canonical_line(board).into())
    }

    fn dead_end(&self, board: &[u8]) -> Option<Value> {
        let cell = self.first_cell_with(board, 0).map(|cell| self.locate(cell));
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
        Some(json!({ "row": cell / self.size, "col": cell % self.size, "digit": digit }))
    }

    fn choice(&self, board: &[u8]) -> (Value, Vec<usize>) {
        let cell = match self.strategy {
            "plain" | "reduce" => empty_cells(board).next(),
            _ => empty_cells(board).min_by_key(|&cell| self.candidates(board, cell).len()),
        };
        let (cell, all) = (cell.unwrap(), (1..=self.size).collect());
        (self.locate(cell), if self.strategy == "plain" { all } else { self.candidates(board, cell) })
    }

    fn option_field(&self) -> &'static str {
        "digit"
    }

    fn clashes(&self, board: &[u8], place: &Value) -> bool {
        self.first_clash(board, cell_of(place, self.size), number(&place["digit"])).is_some()
    }

    fn check_reason(&self, board: &[u8], event: &Value) {
        let reason = &event["reason"];
        let cell = || cell_of(event, self.size);
        let digit = || number(&event["digit"]);
        let mut before = board.to_vec();
        if event["type"] == "deduce" {
            before[cell()] = 0;
        }
        let cited = only_cited(&before, reason, self.size);
        let check_places = |expected: &[usize]| {
            let (unit, _) = self.first_digit_with(&before, expected.len()).unwrap();
            assert_eq!(reason["unit"], unit.name);
            assert_eq!(self.places(&before, &cited, unit, digit()), expected, "{event}");
        };
        match (event["type"].as_str().unwrap(), reason["rule"].as_str().unwrap()) {
            ("reject", "clash") => {
                let peer = self.first_clash(board, cell(), digit()).unwrap();
                assert_eq!(reason["cells"], json!([[peer / self.size, peer % self.size]]));
                let unit = self.units.iter().find(|unit| unit.name == reason["unit"]).unwrap();
                assert!(unit.cells.contains(&cell()) && unit.cells.contains(&peer), "{event}");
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
