//! The generators' source of chance. A seed must give the same throws in every release and on every platform, so
//! nothing here may change, or depend on the width of `usize`.

use crate::bits;
use fnv::FnvHasher;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::hash::Hasher;

#[derive(Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    /// `purpose` keeps one seed's puzzles of different sizes and grades unlike each other.
    pub fn new(seed: &str, purpose: [u8; 2]) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(seed.as_bytes());
        hasher.write(&purpose);
        Self(Pcg32::new(hasher.finish(), 0))
    }

    /// With at most 256 faces, the bias is under one in 16 million.
    fn below(&mut self, faces: u32) -> usize {
        (self.0.next_u32() % faces) as usize
    }

    /// One member of a set of bits; `None` if it is empty.
    pub fn pick(&mut self, set: u64) -> Option<u8> {
        bits::members(set).nth(self.below(set.count_ones().max(1)))
    }

    /// The numbers from 0 to `last`, by Fisher and Yates's shuffle.
    pub fn shuffled(&mut self, last: u8) -> Vec<u8> {
        let mut numbers: Vec<u8> = (0..=last).collect();
        for place in (1..=last).rev() {
            numbers.swap(place.into(), self.below(u32::from(place) + 1));
        }
        numbers
    }
}
