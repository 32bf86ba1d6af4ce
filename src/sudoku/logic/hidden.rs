//! Hidden pairs and triples: digits with only as many places in a unit between them as there are digits.

use super::subset::{self, Subset};
use super::{Found, Marks};

pub fn find(marks: &Marks, size: u32) -> Option<Found> {
    marks.geometry.units().find_map(|unit| {
        let Subset { chosen: digits, union: places } = subset::find(marks.places(unit), size)?;
        Some(Found { homes: 1 << unit, places, digits, covers: 0 })
    })
}
