//! A person's techniques for when no single is left. Each finds a pattern that eliminates candidates.

mod hidden;
mod locked;
mod marks;
mod naked;
mod subset;
mod x_wing;

pub use marks::Marks;

use super::Geometry;
use crate::bits::members;
use crate::engine::{Move, Pattern, Struck};

type Technique = fn(&Marks) -> Option<Found>;

/// In the order in which they are tried, each with its rule.
pub const TECHNIQUES: [(&str, Technique); 7] = [
    ("pointing", locked::pointing),
    ("claiming", locked::claiming),
    ("naked-pair", |marks| naked::find(marks, 2)),
    ("hidden-pair", |marks| hidden::find(marks, 2)),
    ("naked-triple", |marks| naked::find(marks, 3)),
    ("hidden-triple", |marks| hidden::find(marks, 3)),
    ("x-wing", x_wing::find),
];

/// Digits that some cells must hold, so that no other cell of some units can.
pub struct Found {
    /// In reading order.
    cells: Vec<u8>,
    digits: u16,
    units: Vec<u8>,
    /// Whether the digits fill the cells, which then have room for no other.
    fills_cells: bool,
}

/// The first pattern that eliminates anything, and its rule.
pub fn first_pattern(marks: &Marks) -> Option<(&'static str, Found)> {
    TECHNIQUES.iter().find_map(|&(rule, find)| Some((rule, find(marks)?)))
}

impl Found {
    /// Strikes what the pattern rules out: in reading order, and in a cell the smallest digit first.
    pub fn strike(&self, marks: &Marks, struck: &mut Struck) {
        let in_units = self.units.iter().fold(0, |set, unit| set | 1u64 << unit);
        for cell in marks.geometry.cells() {
            if marks.unit_set(cell) & in_units == 0 {
                continue;
            }
            let ruled_out = match self.cells.contains(&cell) {
                false => self.digits,
                true if self.fills_cells => !self.digits,
                true => 0,
            };
            for option in members((marks.candidates(cell) & ruled_out).into()) {
                struck.strike(Move { slot: cell.into(), option });
            }
        }
    }

    pub fn describe(&self, rule: &'static str, geometry: &Geometry) -> Pattern {
        Pattern::new(
            rule,
            self.cells.iter().map(|&cell| geometry.square(cell)).collect(),
            members(self.digits.into()).map(|option| option + 1).collect(),
            self.units.iter().map(|&unit| geometry.describe(unit)).collect(),
        )
    }
}
