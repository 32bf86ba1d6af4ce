//! Follows a module's instructions, and names the situations in which the next byte stands.
//!
//! It only has to be right most of the time: where it loses its place, as in data, the file packs a little worse.

pub const CONTEXTS: usize = 11;

const END: u8 = 0x0b;

#[inline(always)]
pub fn hash(seed: u32, value: u32) -> u32 {
    let mixed = (seed.rotate_left(13) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    mixed ^ (mixed >> 15)
}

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

#[derive(Default)]
pub struct Contexts {
    /// In text, each byte counts as an instruction, and the letters of the word so far as the operands.
    is_text: bool,
    /// The latest bytes, and the latest opcodes of whole instructions, each with the newest lowest.
    bytes: u16,
    opcodes: u64,
    /// The opcodes that made the operands on the stack, with the top lowest.
    operands: u64,
    /// Hashes of the latest whole instructions, the newest first.
    instructions: [u32; 3],
    /// The instruction that is being read: its opcode, a hash of it so far, and how many of its numbers are to come.
    opcode: u8,
    so_far: u32,
    numbers_left: u8,
    /// Changes where a function seems to begin, since each has its own habits with its locals. In text, the last word.
    function: u32,
}

/// For each opcode, hashes of its last two instructions.
pub type Precedents = [[u32; 2]; 256];

impl Contexts {
    pub fn new(is_text: bool) -> Self {
        Self { is_text, ..Self::default() }
    }

    pub fn is_at_number(&self) -> bool {
        self.numbers_left > 0
    }

    /// The bytes that are most often found in such a place.
    pub fn common_bytes(&self) -> &'static [u8; 15] {
        match self.opcode {
            _ if self.is_text => b" etaoinsrlcdup\xe3",
            _ if !self.is_at_number() => b"\x20\x41\x6a\x21\x22\x0b\x28\x36\x10\x0d\x02\x04\x71\x0c\x2d",
            0x28..=0x41 => &[0, 1, 2, 3, 4, 8, 12, 16, 20, 24, 28, 32, 48, 127, 128],
            _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 64],
        }
    }

    pub fn hashes(&self, precedents: &Precedents) -> [u32; CONTEXTS] {
        let [last, second, third] = self.instructions;
        let [newer, older] = precedents[usize::from(self.opcode)];
        let (four, earlier) = (self.opcodes as u32, (self.opcodes >> 32) as u32);
        let operands = self.operands as u32;
        let [a, b, c, d] = if self.is_text {
            [hash(four, earlier), second, hash(operands, last), hash(operands, self.function)]
        } else {
            let stack = hash(operands << 8, self.operands.leading_zeros().max(40) / 8);
            let [a, b] = if self.is_at_number() {
                [newer, hash(newer, older)]
            } else {
                [four << 8, hash(second, four << 24)]
            };
            [a, b, stack, self.function]
        };
        let [six, three_whole] = [hash(four, earlier << 16), hash(hash(last, second), third)];
        let mut hashes = [0, 0, four, six, last, three_whole, hash(third, four << 16), a, b, c, d];
        hashes.iter_mut().for_each(|context| *context = hash(self.so_far, *context));
        hashes[0] = self.bytes.into();
        hashes
    }

    pub fn follow(&mut self, byte: u8, precedents: &mut Precedents) {
        self.bytes = self.bytes << 8 | u16::from(byte);
        self.so_far = hash(self.so_far, byte.into());
        if self.is_at_number() {
            // A number's last byte has its top bit clear.
            self.numbers_left -= u8::from(byte < 0x80);
        } else {
            self.function += u32::from(self.opcode == END && byte < 4 && self.opcodes as u8 == END);
            (self.opcode, self.numbers_left) = (byte, if self.is_text { 0 } else { immediates(byte) });
        }
        if !self.is_at_number() {
            self.end_instruction(&mut precedents[usize::from(self.opcode)]);
        }
    }

    fn end_instruction(&mut self, precedents: &mut [u32; 2]) {
        let whole = core::mem::take(&mut self.so_far);
        *precedents = [whole, precedents[0]];
        self.instructions = [whole, self.instructions[0], self.instructions[1]];
        self.opcodes = self.opcodes << 8 | u64::from(self.opcode);
        if self.is_text {
            let is_letter = self.opcode.is_ascii_alphabetic();
            self.function =
                if is_letter || self.operands == 0 { self.function } else { self.operands as u32 };
            self.operands = if is_letter { hash(self.operands as u32, whole).into() } else { 0 };
            return;
        }
        let (taken, leaves_one) = effect(self.opcode);
        self.operands = if taken < 8 { self.operands >> (8 * taken) } else { 0 };
        if leaves_one {
            self.operands = self.operands << 8 | u64::from(self.opcode);
        }
    }
}
