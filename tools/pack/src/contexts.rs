//! What the model is told about the place of the next byte.

pub const CONTEXTS: usize = 11;

pub struct Situation {
    /// Each sums up what came before in its own way. The model learns what tends to follow each.
    pub contexts: [u32; CONTEXTS],
    /// The bytes that are most often found in such a place.
    pub common: &'static [u8; 15],
    /// Whether it is in an instruction's number, where other contexts count than for an opcode.
    pub is_at_number: bool,
    /// Of that instruction, or of the one before. Each has its own trust in each context.
    pub opcode: u8,
}

#[inline(always)]
pub fn hash(seed: u32, value: u32) -> u32 {
    let mixed = (seed.rotate_left(13) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    mixed ^ (mixed >> 15)
}
