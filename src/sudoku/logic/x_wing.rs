//! The X-wing: if a digit's places in two rows lie in the same two columns, the rest of those columns can't have it.
//! The same holds with rows and columns swapped.

use super::marks::Sets;
use super::subset::{self, Subset};
use super::{Found, Marks};

pub fn find(marks: &Marks) -> Option<Found> {
    let (first_row, first_column) = (0, marks.geometry.size);
    along(marks, first_row, first_column).or_else(|| along(marks, first_column, first_row))
}

/// `base` is the first of the units that hold the digit twice, and `cross` the first of those that cross them.
fn along(marks: &Marks, base: u8, cross: u8) -> Option<Found> {
    let geometry = marks.geometry;
    (0..usize::from(geometry.size)).find_map(|option| {
        let mut places = Sets::default();
        for line in 0..geometry.size {
            places[usize::from(line)] = marks.places(base + line)[option];
        }
        let Subset { chosen, union } = subset::find(&places, 2)?;
        let (homes, covers) = (u64::from(chosen) << base, u64::from(union) << cross);
        Some(Found { homes, places: union, digits: 1 << option, covers })
    })
}
