//! The pigeonhole argument behind pairs, triples and the X-wing: if k sets have only k members between them, and each
//! must take one of its own, then none of those members is left for another set.

use super::marks::Sets;
use crate::bits::{members, take_lowest};
use backstep_solvers::with_best_instructions;

pub struct Subset {
    /// Bit k is set k.
    pub chosen: u16,
    pub union: u16,
}

/// The first `size` sets, in dictionary order, that have `size` members between them and share one with another set.
pub fn find(sets: &Sets, size: u32) -> Option<Subset> {
    let mut small = 0;
    with_best_instructions!({
        for (index, set) in sets.iter().enumerate() {
            small |= u64::from((1..=size).contains(&set.count_ones())) << index;
        }
    });
    extend(sets, size, small, Subset { chosen: 0, union: 0 })
}

fn extend(
    sets: &Sets,
    size: u32,
    mut later: u64,
    so_far @ Subset { chosen, union }: Subset,
) -> Option<Subset> {
    if chosen.count_ones() == size {
        let eliminates = members((!chosen).into()).any(|other| sets[usize::from(other)] & union != 0);
        return (union.count_ones() == size && eliminates).then_some(so_far);
    }
    while let Some(next) = take_lowest(&mut later) {
        let union = union | sets[usize::from(next)];
        if union.count_ones() <= size
            && let found @ Some(_) = extend(sets, size, later, Subset { chosen: chosen | 1 << next, union })
        {
            return found;
        }
    }
    None
}
