//! 128-bit vectors that hold one row's squares of several boards, a board in each lane.

use crate::Instructions;
use bytemuck::{Pod, cast};
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};
use std::sync::LazyLock;
use wide::{i16x8, u8x16, u16x8, u32x4};

pub const VECTOR_BYTES: usize = 16;

pub trait Lanes:
    Pod
    + Send
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LANE_BYTES: usize;

    /// The same squares in every lane.
    fn repeat(squares: u32) -> Self;

    /// All ones in the lanes that hold no square, and zeros in the others.
    fn empty(self) -> Self;

    /// The lowest square of each lane.
    fn lowest(self) -> Self {
        self & (Self::zeroed() - self)
    }
}

impl Lanes for u16x8 {
    const LANE_BYTES: usize = 2;

    fn repeat(squares: u32) -> Self {
        Self::splat(squares as u16)
    }

    fn empty(self) -> Self {
        self.simd_eq(Self::ZERO)
    }
}

impl Lanes for u32x4 {
    const LANE_BYTES: usize = 4;

    fn repeat(squares: u32) -> Self {
        Self::splat(squares)
    }

    fn empty(self) -> Self {
        self.simd_eq(Self::ZERO)
    }
}

/// For each set of byte pairs to drop, how to move the others to the front. Pairs serve both widths of lane.
pub struct Packings {
    orders: [[u8; VECTOR_BYTES]; 256],
    kept_bytes: [u8; 256],
}

pub static PACKINGS: LazyLock<Box<Packings>> = LazyLock::new(|| {
    let mut packings = Box::new(Packings { orders: [[0; VECTOR_BYTES]; 256], kept_bytes: [0; 256] });
    for (dropped, (order, kept)) in packings.orders.iter_mut().zip(&mut packings.kept_bytes).enumerate() {
        for pair in crate::bits::members(dropped as u64 ^ 255) {
            order[usize::from(*kept)..][..2].copy_from_slice(&[2 * pair, 2 * pair + 1]);
            *kept += 2;
        }
    }
    packings
});

impl Packings {
    /// Moves the lanes that are not `dropped` to the front of each vector, and says how many bytes they fill.
    #[inline(always)]
    pub fn pack<V: Lanes>(
        &self,
        instructions: Instructions,
        [a, b, c, d]: [V; 4],
        dropped: V,
    ) -> ([u8x16; 4], usize) {
        let dropped = usize::from(cast::<V, i16x8>(dropped).to_bitmask() as u8);
        let order = u8x16::from_array(self.orders[dropped]);
        // No closure or `map`: left out of line, it would be compiled for the baseline.
        let packed = [
            instructions.shuffle(cast(a), order),
            instructions.shuffle(cast(b), order),
            instructions.shuffle(cast(c), order),
            instructions.shuffle(cast(d), order),
        ];
        (packed, self.kept_bytes[dropped].into())
    }
}
