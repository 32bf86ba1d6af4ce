//! The locals and the offsets that a function has named lately, which it is likely to name again.

const KEPT: usize = 7;

#[derive(Clone, Copy, Default)]
pub struct Mention {
    /// The first byte of the number.
    pub byte: u8,
    /// The opcodes of the instruction before it, of its own and of the one after it, with the last lowest.
    pub role: u32,
}

/// The newest first, and no byte twice.
#[derive(Default)]
pub struct Recent(pub [Mention; KEPT]);

impl Recent {
    /// Gives the role that this byte had before, or 0.
    pub fn note(&mut self, new: Mention) -> u32 {
        let mut moved = new;
        for known in &mut self.0 {
            moved = core::mem::replace(known, moved);
            if moved.byte == new.byte {
                return moved.role;
            }
        }
        0
    }
}
