//! Locked candidates: if a digit's places in one unit all lie in a second, the rest of the second can't have it.

use super::{Found, Marks};
use crate::bits::members;
use std::ops::Range;

/// From a box to a row or column.
pub fn pointing(marks: &Marks) -> Option<Found> {
    find(marks, 2 * marks.geometry.size..3 * marks.geometry.size)
}

/// From a row or column to a box.
pub fn claiming(marks: &Marks) -> Option<Found> {
    find(marks, 0..2 * marks.geometry.size)
}

fn find(marks: &Marks, units: Range<u8>) -> Option<Found> {
    for unit in units {
        let cells = marks.geometry.cells_of(unit);
        for (option, &places) in marks.places(unit).iter().enumerate().filter(|&(_, &places)| places != 0) {
            let shared = members(places.into()).fold(!(1 << unit), |shared, place| {
                shared & marks.geometry.unit_set(cells[usize::from(place)])
            });
            let has_more = |&other: &u8| marks.places(other)[option].count_ones() > places.count_ones();
            if let Some(other) = members(shared).find(has_more) {
                return Some(Found { homes: 1 << unit, places, digits: 1 << option, covers: 1 << other });
            }
        }
    }
    None
}
