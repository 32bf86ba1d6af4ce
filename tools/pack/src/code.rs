//! The contexts of WebAssembly: follows a module's instructions.
//!
//! It only has to be right most of the time: where it loses its place, as in data, the file packs a little worse.

use crate::contexts::{Situation, hash};
use crate::recent::{Mention, Recent};

/// No fewer than `Code::guesses` makes.
pub const MOST_GUESSES: usize = 16;

const LOCALS: usize = 0;
/// Constants too, since many are offsets.
const OFFSETS: usize = 1;

/// How many numbers follow an opcode.
fn immediates(opcode: u8) -> u8 {
    match opcode {
        0x11 | 0x28..=0x3e => 2,
        0x02..=0x04 | 0x0c..=0x0e | 0x10 | 0x20..=0x26 | 0x3f..=0x42 | 0xfc | 0xfd => 1,
        _ => 0,
    }
}

/// How many operands a common instruction takes, and whether it leaves one.
fn effect(opcode: u8) -> (usize, bool) {
    match opcode {
        0x20 | 0x23 | 0x41 | 0x42 => (0, true),
        0x04 | 0x0d | 0x1a | 0x21 | 0x24 => (1, false),
        0x22 | 0x28..=0x35 | 0x45 | 0x50 | 0x67..=0x69 | 0x79..=0x7b | 0xa7..=0xc4 => (1, true),
        0x36..=0x3e => (2, false),
        0x46..=0xa6 => (2, true),
        0x1b => (3, true),
        _ => (usize::MAX, false),
    }
}

/// Which list of recent numbers an instruction's last number joins.
fn family(opcode: u8) -> Option<usize> {
    match opcode {
        0x20..=0x22 => Some(LOCALS),
        0x28..=0x41 => Some(OFFSETS),
        _ => None,
    }
}

pub struct Code {
    /// The latest bytes, and the latest opcodes of whole instructions, each with the newest lowest.
    bytes: u16,
    opcodes: u64,
    /// A hash of the last eleven opcodes.
    passage: u32,
    /// The opcodes that made the operands on the stack, with the top lowest.
    operands: u64,
    /// Hashes of the latest whole instructions, the newest first; and of the latest with each opcode.
    instructions: [u32; 3],
    precedents: [u32; 256],
    /// The instruction that is being read: its opcode, a hash of it so far, and how many of its numbers are to come.
    opcode: u8,
    so_far: u32,
    numbers_left: u8,
    /// Counts the functions, since each has its own habits with its locals.
    function: u32,
    recent: [Recent; 2],
    /// The role that the latest local had when it was named before.
    role: u32,
    /// `wasm-opt` numbers the rarer locals in the order in which they appear.
    highest_local: u8,
}

impl Code {
    pub fn situation(&self) -> Situation {
        let is_at_number = self.numbers_left > 0;
        let common = match self.opcode {
            _ if !is_at_number => b"\x20\x41\x6a\x21\x22\x0b\x28\x36\x10\x0d\x02\x04\x71\x0c\x2d",
            0x28..=0x41 => &[0, 1, 2, 3, 4, 8, 12, 16, 20, 24, 28, 32, 48, 127, 128],
            _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 64],
        };
        let [last, second, third] = self.instructions;
        let like_this = self.precedents[usize::from(self.opcode)];
        let (four_opcodes, earlier_opcodes) = (self.opcodes as u32, (self.opcodes >> 32) as u32);
        let within = |context| hash(self.so_far, context);
        let contexts = [
            0,
            self.bytes.into(),
            self.so_far,
            within(self.passage),
            within(hash(four_opcodes, earlier_opcodes << 16)),
            within(last),
            within(hash(hash(last, second), third)),
            within(hash(self.role, four_opcodes << 16)),
            within(if is_at_number { like_this } else { four_opcodes << 8 }),
            within(hash((self.operands as u32) << 8, self.operands.leading_zeros().max(40) / 8)),
            within(self.function),
        ];
        Situation { contexts, common, is_at_number, opcode: self.opcode }
    }

    /// The family of the number that begins here, if one does.
    fn family(&self) -> Option<usize> {
        family(self.opcode).filter(|_| self.numbers_left == 1 && self.bytes & 0x80 == 0)
    }

    /// Names bytes that may come next, each with hashes of two reasons for it.
    #[inline(always)]
    pub fn guesses(&self, mut guess: impl FnMut(u8, [u32; 2])) {
        let Some(family) = self.family() else { return };
        let Recent(recent) = &self.recent[family];
        let here = u32::from(self.opcode) << 24;
        // Its extra bit keeps the two kinds of reason apart.
        let last_opcode = self.opcodes as u32 & 0xff | 1 << 16;
        for rank in 0..recent.len() + if family == LOCALS { 1 } else { 4 } {
            let Mention { byte, role } = match rank.checked_sub(recent.len()) {
                None => recent[rank],
                // The first local that has not been named.
                Some(_) if family == LOCALS => Mention { byte: self.highest_local.wrapping_add(1), role: 1 },
                // The fields on either side of the last.
                Some(index) => {
                    let Mention { byte, role } = recent[0];
                    Mention { byte: byte.wrapping_add_signed([4, 8, -4, -8][index % 4]), role: role & 0xff00 }
                }
            };
            let rank = rank as u32;
            let origin = if rank < recent.len() as u32 { role } else { rank };
            guess(byte, [hash(here | rank, role & 0xffff), hash(here | origin, last_opcode)]);
        }
    }

    pub fn begin_function(&mut self) {
        (self.function, self.recent) = (self.function + 1, Default::default());
        (self.opcodes, self.so_far, self.numbers_left, self.highest_local) = (0, 0, 0, 0);
    }

    pub fn follow(&mut self, byte: u8) {
        if let Some(family) = self.family() {
            let role = (self.opcodes as u32 & 0xff) << 16 | u32::from(self.opcode) << 8;
            let earlier = self.recent[family].note(Mention { byte, role });
            if family == LOCALS {
                (self.role, self.highest_local) = (earlier, self.highest_local.max(byte));
            }
        }
        self.bytes = self.bytes << 8 | u16::from(byte);
        self.so_far = hash(self.so_far, byte.into());
        if self.numbers_left > 0 {
            // A number's last byte has its top bit clear.
            self.numbers_left -= u8::from(byte < 0x80);
        } else {
            if let Some(family) = family(self.opcode) {
                self.recent[family].0[0].role |= u32::from(byte);
            }
            (self.opcode, self.numbers_left) = (byte, immediates(byte));
        }
        if self.numbers_left == 0 {
            self.end_instruction();
        }
    }

    fn end_instruction(&mut self) {
        let whole = core::mem::take(&mut self.so_far);
        self.precedents[usize::from(self.opcode)] = whole;
        self.passage = self.passage << 3 ^ hash(0, self.opcode.into());
        self.instructions = [whole, self.instructions[0], self.instructions[1]];
        self.opcodes = self.opcodes << 8 | u64::from(self.opcode);
        let (taken, leaves_one) = effect(self.opcode);
        self.operands = if taken < 8 { self.operands >> (8 * taken) } else { 0 };
        if leaves_one {
            self.operands = self.operands << 8 | u64::from(self.opcode);
        }
    }
}
