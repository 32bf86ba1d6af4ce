//! Naked pairs and triples: cells of a unit with only as many candidates between them as there are cells.

use super::marks::Sets;
use super::subset::{self, Subset};
use super::{Found, Marks};

pub fn find(marks: &Marks, size: u32) -> Option<Found> {
    marks.geometry.units().find_map(|unit| {
        let mut candidates = Sets::default();
        for (set, &cell) in candidates.iter_mut().zip(marks.geometry.cells_of(unit)) {
            *set = marks.candidates(cell);
        }
        let Subset { chosen: places, union: digits } = subset::find(&candidates, size)?;
        Some(Found { homes: 1 << unit, places, digits, covers: 0 })
    })
}
