//! The rules and strategies of n-queens, spelled out square by square.

use super::{Rules, number, only_cited};
use serde_json::{Value, json};

pub struct QueensRules {
    pub n: usize,
    pub strategy: &'static str,
}

fn attacker(queens: &[(usize, usize)], row: usize, col: usize) -> Option<(usize, usize)> {
    queens.iter().copied().find(|&(r, c)| r == row || c == col || r.abs_diff(row) == c.abs_diff(col))
}

impl QueensRules {
    fn queens(&self, board: &[u8]) -> Vec<(usize, usize)> {
        (0..board.len()).filter(|&cell| board[cell] == 1).map(|cell| (cell / self.n, cell % self.n)).collect()
    }

    /// The open rows from the top, each with its free columns.
    fn open_rows(&self, board: &[u8]) -> Vec<(usize, Vec<usize>)> {
        let queens = self.queens(board);
        let free = |row| (0..self.n).filter(|&col| attacker(&queens, row, col).is_none()).collect();
        let open = (0..self.n).filter(|&row| queens.iter().all(|queen| queen.0 != row));
        open.map(|row| (row, free(row))).collect()
    }
}

impl Rules for QueensRules {
    fn size(&self) -> usize {
        self.n
    }

    fn solution(&self, board: &[u8]) -> Option<Value> {
        let queens = self.queens(board);
        (queens.len() == self.n).then(|| queens.iter().map(|queen| queen.1).collect())
    }

    fn dead_end(&self, board: &[u8]) -> Option<Value> {
        let rows_seen = match self.strategy {
            "plain" => 0,
            "skip" => 1,
            _ => self.n,
        };
        let (row, _) = self.open_rows(board).into_iter().take(rows_seen).find(|(_, free)| free.is_empty())?;
        Some(json!({ "row": row }))
    }

    fn deduction(&self, _: &[u8]) -> Option<Value> {
        None
    }

    fn choice(&self, board: &[u8]) -> (Value, Vec<usize>) {
        let mut rows = self.open_rows(board);
        if self.strategy == "fewest" {
            rows.sort_by_key(|(row, free)| (free.len(), *row));
        }
        let (row, free) = rows.remove(0);
        (json!({ "row": row }), if self.strategy == "plain" { (0..self.n).collect() } else { free })
    }

    fn option_field(&self) -> &'static str {
        "col"
    }

    fn clashes(&self, board: &[u8], place: &Value) -> bool {
        attacker(&self.queens(board), number(&place["row"]), number(&place["col"])).is_some()
    }

    fn check_reason(&self, board: &[u8], event: &Value) {
        let (reason, row) = (&event["reason"], number(&event["row"]));
        if event["type"] == "reject" {
            let col = number(&event["col"]);
            let first = attacker(&self.queens(board), row, col).unwrap();
            let line = if first.1 == col { "column" } else { "diagonal" };
            assert_eq!(*reason, json!({ "rule": "attacked", "line": line, "cells": [first] }));
        } else {
            let cited = self.queens(&only_cited(board, reason, self.n));
            assert_eq!(reason["rule"], "no-free-square");
            assert!((0..self.n).all(|col| attacker(&cited, row, col).is_some()), "{event}");
        }
    }

    fn check_detail(&self, board: &[u8], detail: &Value) {
        let queens = self.queens(board);
        let free = (0..board.len()).map(|cell| attacker(&queens, cell / self.n, cell % self.n).is_none());
        assert_eq!(detail["free"], free.collect::<Value>());
    }
}
