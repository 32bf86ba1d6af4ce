//! Chooses the processor's instructions at run time, so that one build is both fast and runs on any x86-64.
//!
//! The baseline of x86-64 cannot shuffle bytes or count bits in one instruction. So a hot loop is compiled once for
//! each level of processor, and [`Instructions::run`] calls the right copy. Other targets have just their baseline.
//!
//! `fearless_simd` detects the level and makes the call safe. The vectors are those of `wide`, whose operations are
//! fixed at compile time: the compiler improves most of them by itself, but not a shuffle in a variable order.

use bytemuck::cast;
#[cfg(target_arch = "x86_64")]
use fearless_simd::{Avx2, Level, Simd, SimdInto, Sse4_2};
use wide::u8x16;

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    Baseline,
    /// x86-64-v2, with SSSE3 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    Sse4(Sse4_2),
    /// x86-64-v3. The vectors stay 128 bits wide; it gains by its three operands and its bit instructions.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Instructions {
    /// The best first.
    #[inline(always)]
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let better = [Level::new().as_avx2().map(Self::Avx2), Level::new().as_sse4_2().map(Self::Sse4)];
        #[cfg(not(target_arch = "x86_64"))]
        let better: [Option<Self>; 0] = [];
        better.into_iter().flatten().chain([Self::Baseline])
    }

    #[inline(always)]
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Baseline)
    }

    /// Runs `work` as compiled for these instructions. That reaches only what is inlined, so the closure and the hot
    /// functions under it need `#[inline(always)]`. Its argument is a constant in each copy.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        match self {
            Self::Baseline => work(Self::Baseline),
            #[cfg(target_arch = "x86_64")]
            Self::Sse4(level) => level.vectorize(
                #[inline(always)]
                move || work(Self::Sse4(level)),
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(level) => level.vectorize(
                #[inline(always)]
                move || work(Self::Avx2(level)),
            ),
        }
    }

    /// For each index in `order`, that byte of `bytes`. The order must keep each pair of bytes together, as it is.
    #[inline(always)]
    pub(crate) fn shuffle(self, bytes: u8x16, order: u8x16) -> u8x16 {
        match self {
            Self::Baseline if cfg!(target_arch = "x86_64") => shuffle_pairs(bytes, order),
            Self::Baseline => bytes.shuffle(order),
            #[cfg(target_arch = "x86_64")]
            Self::Sse4(level) => shuffle(level, bytes, order),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(level) => shuffle(level, bytes, order),
        }
    }
}

/// SSE2 can insert a pair of bytes into a vector, but not a single one.
#[inline(always)]
fn shuffle_pairs(bytes: u8x16, order: u8x16) -> u8x16 {
    let (pairs, order): ([u16; 8], [[u8; 2]; 8]) = (cast(bytes), cast(order));
    cast(order.map(|[first, _]| pairs[usize::from(first / 2 % 8)]))
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn shuffle(level: impl Simd, bytes: u8x16, order: u8x16) -> u8x16 {
    let (bytes, order) = (bytes.to_array().simd_into(level), order.to_array().simd_into(level));
    u8x16::from_array(level.swizzle_dyn_within_blocks_u8x16(bytes, order).into())
}

/// Evaluates an expression with the best instructions that the processor has. See [`Instructions::run`].
#[macro_export]
macro_rules! with_best_instructions {
    ($work:expr) => {
        $crate::Instructions::best().run(
            #[inline(always)]
            |_| $work,
        )
    };
}
