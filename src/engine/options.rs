//! A set of a slot's options.

/// Options, which are numbered below 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options(u64);

impl Options {
    /// Option k is bit k.
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The options `0..count`, for any count up to 64.
    #[inline]
    pub fn first(count: u8) -> Self {
        Self(1u64.checked_shl(count.into()).map_or(u64::MAX, |next| next - 1))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn insert(&mut self, option: u8) {
        self.0 |= 1 << option;
    }

    #[inline]
    pub fn remove(&mut self, option: u8) {
        self.0 &= !(1 << option);
    }

    #[inline]
    pub fn take_lowest(&mut self) -> Option<u8> {
        crate::bits::take_lowest(&mut self.0)
    }

    /// Takes out the option that costs least; the lowest on a tie.
    pub fn take_cheapest(&mut self, cost: &dyn Fn(u8) -> u16) -> Option<u8> {
        let cheapest = self.iter().min_by_key(|&option| cost(option))?;
        self.remove(cheapest);
        Some(cheapest)
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        crate::bits::members(self.0)
    }
}

impl FromIterator<u8> for Options {
    fn from_iter<I: IntoIterator<Item = u8>>(options: I) -> Self {
        Self(options.into_iter().fold(0, |bits, option| bits | 1 << option))
    }
}
