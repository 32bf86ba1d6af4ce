//! Counts the completions of a position of queens.
//!
//! The queens that stay put become a mask of free squares for each open row (`position`). Each open row then has a pile
//! of partial boards. A sweep gives a vector of boards their next queen without a branch, drops the children that leave
//! nothing free in one of the next two rows (`sweep`), and packs the rest with a shuffle (`lanes`).
//!
//! A vector holds eight boards if the open rows and columns span at most 16, as on empty boards up to n = 18, and
//! otherwise four.

mod lanes;
mod position;
mod sweep;

pub use position::Position;
pub use sweep::Sweep;

use crate::Instructions;
use sweep::Sweeper;
use wide::{u16x8, u32x4};

/// One with eight boards a vector, for those that fit in 16 bits, and one with four.
#[inline(never)] // Inlined, it would take the generic sweepers along into the caller's crate.
pub fn sweepers(instructions: Instructions) -> [Box<dyn Sweep>; 2] {
    [Box::new(Sweeper::<u16x8>::new(instructions)), Box::new(Sweeper::<u32x4>::new(instructions))]
}
