//! Either puzzle as slots, options and pairs that conflict, with the eliminations spelled out from their definitions.

use serde_json::{Value, json};

/// A slot, and a column or a digit.
pub type Pick = (usize, usize);
/// What each slot has left; nothing, if it is filled.
pub type Left = Vec<Vec<usize>>;

pub struct Constraints {
    pub size: usize,
    /// Rows, then columns, then boxes; none for queens.
    pub units: Vec<Vec<usize>>,
    homes: Vec<[usize; 3]>,
}

/// In dictionary order.
fn combinations(items: &[usize], count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![vec![]];
    }
    let from = |first: usize| {
        let rests = combinations(&items[first + 1..], count - 1);
        rests.into_iter().map(move |rest| [vec![items[first]], rest].concat())
    };
    (0..items.len()).flat_map(from).collect()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    Vec::from_iter(items.collect::<std::collections::BTreeSet<_>>())
}

impl Constraints {
    pub fn queens(n: usize) -> Self {
        Self { size: n, units: vec![], homes: vec![] }
    }

    pub fn sudoku((box_rows, box_cols): (usize, usize)) -> Self {
        let size = box_rows * box_cols;
        let home =
            |(row, col): Pick| [row, size + col, 2 * size + row / box_rows * box_rows + col / box_cols];
        let homes: Vec<_> = (0..size * size).map(|cell| home((cell / size, cell % size))).collect();
        let cells = |unit| (0..size * size).filter(|&cell| homes[cell].contains(&unit)).collect();
        Self { size, units: (0..3 * size).map(cells).collect(), homes }
    }

    pub fn is_queens(&self) -> bool {
        self.units.is_empty()
    }

    pub fn slots(&self) -> std::ops::Range<usize> {
        0..if self.is_queens() { self.size } else { self.size * self.size }
    }

    pub fn options(&self) -> Vec<usize> {
        if self.is_queens() { (0..self.size).collect() } else { (1..=self.size).collect() }
    }

    /// Of two different slots.
    pub fn conflict(&self, (a, x): Pick, (b, y): Pick) -> bool {
        if self.is_queens() {
            a != b && (x == y || a.abs_diff(b) == x.abs_diff(y))
        } else {
            x == y && a != b && (0..3).any(|kind| self.homes[a][kind] == self.homes[b][kind])
        }
    }

    pub fn slot(&self, slot: usize) -> Value {
        if self.is_queens() {
            json!({ "row": slot })
        } else {
            json!({ "row": slot / self.size, "col": slot % self.size })
        }
    }

    pub fn place(&self, (slot, option): Pick) -> Value {
        let mut place = self.slot(slot);
        place[if self.is_queens() { "col" } else { "digit" }] = option.into();
        place
    }

    /// A Sudoku's cell, as a reason cites it.
    pub fn square(&self, cell: usize) -> Value {
        json!([cell / self.size, cell % self.size])
    }

    pub fn unit(&self, unit: usize) -> Value {
        let kind = ["row", "column", "box"][unit / self.size];
        json!({ "kind": kind, "index": unit % self.size })
    }

    pub fn places_of(&self, left: &Left, unit: usize, digit: usize) -> Vec<usize> {
        self.units[unit].iter().copied().filter(|&cell| left[cell].contains(&digit)).collect()
    }

    /// What the first elimination removes, and its reason.
    pub fn elimination(&self, left: &Left) -> Option<(Vec<Pick>, Value)> {
        if self.is_queens() {
            return self.starvation(left);
        }
        let size = self.size;
        (self.locked(left, "pointing", 2 * size..3 * size))
            .or_else(|| self.locked(left, "claiming", 0..2 * size))
            .or_else(|| self.naked(left, "naked-pair", 2))
            .or_else(|| self.hidden(left, "hidden-pair", 2))
            .or_else(|| self.naked(left, "naked-triple", 3))
            .or_else(|| self.hidden(left, "hidden-triple", 3))
            .or_else(|| self.x_wing(left, 0))
            .or_else(|| self.x_wing(left, 1))
    }

    fn starvation(&self, left: &Left) -> Option<(Vec<Pick>, Value)> {
        self.slots().filter(|&row| !left[row].is_empty()).find_map(|victim| {
            let mut squares = self.slots().flat_map(|row| left[row].iter().map(move |&col| (row, col)));
            let starver = squares
                .find(|&square| left[victim].iter().all(|&col| self.conflict(square, (victim, col))))?;
            let cells: Vec<_> = left[victim].iter().map(|&col| [victim, col]).collect();
            let units = [json!({ "kind": "row", "index": victim })];
            Some((vec![starver], json!({ "rule": "starves", "cells": cells, "digits": [], "units": units })))
        })
    }

    /// A pattern, unless no candidate in its units is `ruled_out`.
    fn pattern(
        &self,
        left: &Left,
        (rule, cells, digits, units): (&str, &[usize], &[usize], &[usize]),
        ruled_out: impl Fn(bool, bool) -> bool,
    ) -> Option<(Vec<Pick>, Value)> {
        let around = units.iter().flat_map(|&unit| &self.units[unit]);
        let candidates = around.flat_map(|&cell| left[cell].iter().map(move |&digit| (cell, digit)));
        let removes = sorted(
            candidates.filter(|(cell, digit)| ruled_out(cells.contains(cell), digits.contains(digit))),
        );
        let cells = cells.iter().map(|&cell| self.square(cell));
        let units = units.iter().map(|&unit| self.unit(unit));
        (!removes.is_empty()).then(|| {
            let (cells, units) = (Value::from_iter(cells), Value::from_iter(units));
            (removes, json!({ "rule": rule, "cells": cells, "digits": digits, "units": units }))
        })
    }

    fn locked(
        &self,
        left: &Left,
        rule: &str,
        mut units: std::ops::Range<usize>,
    ) -> Option<(Vec<Pick>, Value)> {
        units.find_map(|unit| {
            self.options().into_iter().find_map(|digit| {
                let cells = self.places_of(left, unit, digit);
                let holds_all = |other: &usize| {
                    *other != unit && cells.iter().all(|cell| self.units[*other].contains(cell))
                };
                let other = self.homes[*cells.first()?].into_iter().find(holds_all)?;
                self.pattern(left, (rule, &cells, &[digit], &[unit, other]), |own, same| !own && same)
            })
        })
    }

    fn naked(&self, left: &Left, rule: &str, count: usize) -> Option<(Vec<Pick>, Value)> {
        (0..self.units.len()).find_map(|unit| {
            let open: Vec<_> =
                self.units[unit].iter().copied().filter(|&cell| !left[cell].is_empty()).collect();
            combinations(&open, count).into_iter().find_map(|cells| {
                let digits = sorted(cells.iter().flat_map(|&cell| left[cell].clone()));
                (digits.len() == count).then_some(())?;
                self.pattern(left, (rule, &cells, &digits, &[unit]), |own, same| !own && same)
            })
        })
    }

    fn hidden(&self, left: &Left, rule: &str, count: usize) -> Option<(Vec<Pick>, Value)> {
        (0..self.units.len()).find_map(|unit| {
            let missing = sorted(self.units[unit].iter().flat_map(|&cell| left[cell].clone()));
            combinations(&missing, count).into_iter().find_map(|digits| {
                let cells = sorted(digits.iter().flat_map(|&digit| self.places_of(left, unit, digit)));
                (cells.len() == count).then_some(())?;
                self.pattern(left, (rule, &cells, &digits, &[unit]), |own, same| own && !same)
            })
        })
    }

    /// `kind` is 0 for two rows, and 1 for two columns.
    fn x_wing(&self, left: &Left, kind: usize) -> Option<(Vec<Pick>, Value)> {
        self.options().into_iter().find_map(|digit| {
            let lines = kind * self.size..(kind + 1) * self.size;
            let twice: Vec<_> = lines.filter(|&line| self.places_of(left, line, digit).len() == 2).collect();
            combinations(&twice, 2).into_iter().find_map(|lines| {
                let cells = sorted(lines.iter().flat_map(|&line| self.places_of(left, line, digit)));
                let crossing = sorted(cells.iter().map(|&cell| self.homes[cell][1 - kind]));
                (crossing.len() == 2).then_some(())?;
                self.pattern(left, ("x-wing", &cells, &[digit], &[lines, crossing].concat()), |own, same| {
                    !own && same
                })
            })
        })
    }
}
