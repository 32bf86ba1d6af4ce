//! Learns, while it reads, what is likely to come next. It spells each byte as one or three values below 16.
//!
//! Each context gives scores to the 16 values. Their weighted sum is the logarithm of the chances, and both scores
//! and weights follow the gradient of the error. A guess at the whole byte adds to the score of one value.
//! All arithmetic is in a fixed order, so every platform agrees.

use crate::code::{Code, MOST_GUESSES};
use crate::contexts::{CONTEXTS, Situation, hash};
use crate::text::Text;
use bytemuck::{Zeroable, cast};
use core::array::from_fn;
use wide::{f32x4, i32x4, u8x16};

pub const CHANCE_BITS: u32 = 16;

/// Stands for no byte, but before and after each function's body, whose size is then left out.
pub const BOUNDARY: u16 = 256;

const RARE: usize = 15;

const SLOTS: usize = 1 << 21;
const ROWS: usize = 1 << 18;
const REASONS: usize = 1 << 16;
/// Contexts that were seen this often have the same weight.
const OFTEN: usize = 15;
const MOST_SIGHTINGS: u32 = 127;

const FAVOURITE_RATE: f32 = 0.025;
const WEIGHT_RATE: f32 = 0.003;
const GUESS_RATE: f32 = 0.1;
/// An error below this teaches nothing that is worth the time.
const NEGLIGIBLE: f32 = 0.025;
const SCORE_RATE: f32 = 0.9;
/// How much of its weight a favourite keeps as a score, when another value is seen.
const KEPT: f32 = 0.5;

/// A number for each value.
type Row = [f32x4; 4];

/// What is known of one context: 7 bits of its hash, how often it was seen, and in 18 bits its `opinion`.
#[derive(Clone, Copy)]
struct Slot(u32);

impl Slot {
    fn new(check: u32, sightings: u32, opinion: usize) -> Self {
        Self(check << 25 | sightings.min(MOST_SIGHTINGS) << 18 | opinion as u32)
    }

    fn check(self) -> u32 {
        self.0 >> 25
    }

    fn sightings(self) -> u32 {
        self.0 >> 18 & MOST_SIGHTINGS
    }

    /// Below 16, its favourite: the only value seen in it, as in most contexts. Otherwise its row of scores.
    fn opinion(self) -> usize {
        self.0 as usize % ROWS
    }
}

/// A model's tables, which start as zeros. A short file touches few of their pages.
pub struct Memory {
    slots: [u32; SLOTS],
    rows: [Row; ROWS],
    /// Less 1. By the place in an instruction, the context, the kind of opinion and the sightings.
    weights: [[[[f32; OFTEN + 1]; 2]; CONTEXTS]; 4],
    /// Added to those. By the opcode, and not the sightings.
    opcode_weights: [[[[f32; 2]; CONTEXTS]; 256]; 4],
    /// What a reason adds to the score of its guess.
    reasons: [f32; REASONS],
    code: Code,
    text: Text,
    /// At the next byte: each one's spelling, and its reasons. Here they need no clearing.
    guesses: [(u32, [u32; 2]); MOST_GUESSES],
}

// SAFETY: it holds numbers alone.
unsafe impl Zeroable for Memory {}

pub struct Model<'a> {
    memory: &'a mut Memory,
    is_text: bool,
    slot_mask: usize,
    next_row: usize,
}

fn total(row: Row) -> f32 {
    let [a, b, c, d] = ((row[0] + row[1]) + (row[2] + row[3])).to_array();
    (a + b) + (c + d)
}

/// Two to the power of each lane, roughly: the number, scaled, is read as the bits of a float.
fn power_of_two(exponents: f32x4) -> f32x4 {
    let bounded = exponents.fast_max(f32x4::splat(-30.0)).fast_min(f32x4::splat(30.0));
    cast::<i32x4, _>(((bounded + 127.0) * 8_388_608.0).fast_trunc_int())
}

fn lanes(row: &mut Row) -> &mut [f32; 16] {
    bytemuck::cast_mut(row)
}

/// A common byte is one value. A rare one is `RARE`, and then its two halves. They are read from the top.
fn spelling(byte: u8, common: &[u8; 15]) -> u32 {
    let mut lanes = [byte; 16];
    lanes[..RARE].copy_from_slice(common);
    let rank = u8x16::from_array(lanes).simd_eq(u8x16::splat(byte)).to_bitmask().trailing_zeros();
    rank << 8 | u32::from(byte)
}

impl<'a> Model<'a> {
    /// For a file of `length` bytes.
    pub fn new(memory: &'a mut Memory, length: usize, is_text: bool) -> Self {
        let slots = (8 * length).next_power_of_two().min(SLOTS);
        Self { memory, is_text, slot_mask: slots - 1, next_row: 16 }
    }

    /// Goes over one byte or boundary, which the packer knows. `code` gets the sizes of the 16 shares, and the value
    /// if that is known.
    // A browser optimizes a function only between its calls.
    #[inline(never)]
    pub fn byte(&mut self, known: u16, mut code: impl FnMut(&[u32; 16], usize) -> usize) -> u16 {
        let Memory { code: wasm, text, guesses, .. } = &mut *self.memory;
        let situation = if self.is_text { text.situation() } else { wasm.situation() };
        let (common, mut count) = (situation.common, 0);
        wasm.guesses(|byte, reasons| {
            guesses[count % MOST_GUESSES] = (spelling(byte, common), reasons);
            count += 1;
        });
        // A boundary is spelled as a common byte would be if it were rare.
        let boundary = (RARE as u32) << 8 | u32::from(common[0]);
        let known = if known == BOUNDARY { boundary } else { spelling(known as u8, common) };
        let mut path = 0;
        for shift in [8, 4, 0] {
            let value = (known >> shift) as usize % 16;
            path = path << 4 | self.value(&situation, count, path, shift, |sizes| code(sizes, value)) as u32;
            if path < RARE as u32 {
                break;
            }
        }
        if path == boundary {
            self.memory.code.begin_function();
            return BOUNDARY;
        }
        let byte = common.get(path as usize).copied().unwrap_or(path as u8);
        if self.is_text {
            self.memory.text.follow(byte)
        } else {
            self.memory.code.follow(byte)
        }
        byte.into()
    }

    /// `path` holds the values that this byte has had so far, and `shift` is where the next lies in a spelling.
    #[inline(always)]
    fn value(
        &mut self,
        situation: &Situation,
        guess_count: usize,
        path: u32,
        shift: u32,
        code: impl FnOnce(&[u32; 16]) -> usize,
    ) -> usize {
        let Memory { slots, rows, weights, opcode_weights, reasons, guesses, .. } = &mut *self.memory;
        let place = 2 * usize::from(situation.is_at_number) + usize::from(path > 0);
        let (weights, opcode_weights) =
            (&mut weights[place], &mut opcode_weights[place][usize::from(situation.opcode)]);
        let guesses = &guesses[..guess_count % MOST_GUESSES];
        // Those that this byte still agrees with: each one's next value, and where its reasons are.
        let guesses =
            guesses.iter().filter(|(spelling, _)| spelling >> shift >> 4 == path).map(|&(spelling, both)| {
                let value = (spelling >> shift) as usize % 16;
                // `RARE` and each half say less than a common value does, and so are weighed apart.
                let stage = shift as usize + usize::from(spelling >> 8 == RARE as u32);
                (value, both.map(|reason| (reason as usize ^ stage) % REASONS))
            });
        // Apart from their use, so that the processor fetches them all at once.
        let found: [(usize, Slot); CONTEXTS] = from_fn(|context| {
            let key = hash(situation.contexts[context], 256 * context as u32 + path);
            let (index, check) = (key as usize & self.slot_mask & (SLOTS - 1), key >> 25);
            let slot = Slot(slots[index]);
            (index, if slot.check() == check { slot } else { Slot::new(check, 0, 0) })
        });
        let weight_at =
            |slot: Slot| (usize::from(slot.opinion() >= 16), OFTEN.min(slot.sightings() as usize));

        let (mut scores, mut favourites) = (Row::default(), Row::default());
        for (value, [first, second]) in guesses.clone() {
            lanes(&mut favourites)[value] += reasons[first] + reasons[second];
        }
        for (context, &(_, slot)) in found.iter().enumerate() {
            let (kind, sightings) = weight_at(slot);
            let weight = 1.0 + weights[context][kind][sightings] + opcode_weights[context][kind];
            match slot.opinion() {
                _ if sightings == 0 => {}
                favourite @ ..16 => lanes(&mut favourites)[favourite] += weight,
                row => scores = from_fn(|part| scores[part] + rows[row][part] * weight),
            }
        }
        let odds: Row = from_fn(|part| power_of_two(scores[part] + favourites[part]));
        let scale = 1.0 / total(odds);
        let chances = odds.map(|odds| odds * scale);
        // Each value gets at least 1, and rounding can't lift the sum above the range.
        let range = ((1 << CHANCE_BITS) - 17) as f32;
        let value = code(&cast(chances.map(|chance| (chance * range + 1.0).fast_trunc_int()))) % 16;

        let mut errors = chances.map(|chance| -chance);
        lanes(&mut errors)[value] += 1.0;
        if lanes(&mut errors)[value] < NEGLIGIBLE {
            return value;
        }
        for (value, both) in guesses {
            both.iter().for_each(|&reason| reasons[reason] += GUESS_RATE * lanes(&mut errors)[value]);
        }
        for (context, &(index, slot)) in found.iter().enumerate() {
            let (kind, sightings) = weight_at(slot);
            let (weight, opcode_weight) =
                (&mut weights[context][kind][sightings], &mut opcode_weights[context][kind]);
            let (mut opinion, mut change) = (slot.opinion(), 0.0);
            if sightings == 0 {
                opinion = value;
            } else if opinion >= 16 {
                change = WEIGHT_RATE * total(from_fn(|part| errors[part] * rows[opinion][part]));
            } else {
                change = FAVOURITE_RATE * lanes(&mut errors)[opinion];
                if opinion != value && self.next_row < ROWS {
                    lanes(&mut rows[self.next_row])[opinion] = KEPT * (1.0 + *weight + *opcode_weight);
                    (opinion, self.next_row) = (self.next_row, self.next_row + 1);
                }
            }
            (*weight, *opcode_weight) = (*weight + change, *opcode_weight + change);
            if opinion >= 16 {
                let rate = SCORE_RATE / f32x4::splat(slot.sightings() as f32 + 1.5).sqrt();
                rows[opinion] = from_fn(|part| rows[opinion][part] + errors[part] * rate);
            }
            slots[index] = Slot::new(slot.check(), slot.sightings() + 1, opinion).0;
        }
        value
    }
}
