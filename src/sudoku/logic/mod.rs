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

/// Digits that some cells must hold, so that no other cell of some units can. Sets of units have a bit for each.
#[derive(Clone, Copy)]
pub struct Found {
    /// The units that the cells are in, and their places in each of them.
    homes: u64,
    places: u16,
    digits: u16,
    /// The other units that lose the digits. With none, the digits fill the cells, which then lose all others.
    covers: u64,
}

/// The first pattern that eliminates anything, and its rule.
#[inline(never)]
pub fn first_pattern(marks: &Marks) -> Option<(&'static str, Found)> {
    TECHNIQUES.iter().find_map(|&(rule, find)| Some((rule, find(marks)?)))
}

impl Found {
    #[inline(never)]
    fn has(&self, geometry: &Geometry, cell: u8) -> bool {
        let is_at = |home| {
            members(self.places.into()).any(|place| geometry.cells_of(home)[usize::from(place)] == cell)
        };
        members(geometry.unit_set(cell) & self.homes).any(is_at)
    }

    /// Strikes what the pattern rules out: in reading order, and in a cell the smallest digit first.
    pub fn strike(&self, marks: &Marks, struck: &mut Struck) {
        let geometry = marks.geometry;
        for cell in geometry.cells().filter(|&cell| geometry.unit_set(cell) & (self.homes | self.covers) != 0)
        {
            let ruled_out = match (self.has(geometry, cell), self.covers) {
                (false, _) => self.digits,
                (true, 0) => !self.digits,
                (true, _) => 0,
            };
            for option in members((marks.candidates(cell) & ruled_out).into()) {
                struck.strike(Move { slot: cell.into(), option });
            }
        }
    }

    pub fn describe(&self, rule: &'static str, geometry: &Geometry) -> Pattern {
        let cells = geometry.squares_where(&|cell| self.has(geometry, cell));
        let mut pattern = Pattern::new(rule, cells, Vec::new(), Vec::new());
        members(self.digits.into()).for_each(|option| pattern.digits.push(option + 1));
        for units in [self.homes, self.covers] {
            members(units).for_each(|unit| pattern.units.push(geometry.describe(unit)));
        }
        pattern
    }
}
