//! Learns, while it reads, what is likely to come next. It spells each byte as one or three values below 16.
//!
//! Each context gives scores to the 16 values. Their weighted sum is the logarithm of the chances, and both scores
//! and weights follow the gradient of the error. All arithmetic is in a fixed order, so every platform agrees.

use crate::code::Code;
use crate::contexts::{CONTEXTS, Situation, hash};
use crate::text::Text;
use bytemuck::{Zeroable, cast};
use core::array::from_fn;
use wide::{f32x4, i32x4};

pub const CHANCE_BITS: u32 = 16;

const RARE: usize = 15;

const SLOTS: usize = 1 << 21;
const ROWS: usize = 1 << 18;
/// Contexts that were seen this often have the same weight.
const OFTEN: usize = 15;
const MOST_SIGHTINGS: u32 = 127;

const FAVOURITE_RATE: f32 = 0.06;
const WEIGHT_RATE: f32 = 0.01;
const SCORE_RATE: f32 = 0.9;
/// How much of its weight a favourite keeps as a score, when another value is seen.
const KEPT: f32 = 0.6;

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
    code: Code,
    text: Text,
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

impl<'a> Model<'a> {
    /// For a file of `length` bytes.
    pub fn new(memory: &'a mut Memory, length: usize, is_text: bool) -> Self {
        let slots = (8 * length).next_power_of_two().min(SLOTS);
        Self { memory, is_text, slot_mask: slots - 1, next_row: 16 }
    }

    /// Goes over one byte, which the packer knows. `code` gets the sizes of the 16 shares, and the value if that is known.
    // A browser optimizes a function only between its calls.
    #[inline(never)]
    pub fn byte(&mut self, known: u8, mut code: impl FnMut(&[u32; 16], usize) -> usize) -> u8 {
        let situation =
            if self.is_text { self.memory.text.situation() } else { self.memory.code.situation() };
        let common = situation.common;
        let rank = common.iter().position(|&byte| byte == known).unwrap_or(RARE);
        // A common byte is one value. A rare one is `RARE`, and then its two halves.
        let mut path = 0;
        for value in [rank, usize::from(known >> 4), usize::from(known & 15)] {
            path = path << 4 | self.value(&situation, path as u32, |sizes| code(sizes, value));
            if path < RARE {
                break;
            }
        }
        let byte = common.get(path).copied().unwrap_or(path as u8);
        self.memory.text.follow(byte);
        self.memory.code.follow(byte);
        byte
    }

    /// `path` holds the values that this byte has had so far.
    #[inline(always)]
    fn value(&mut self, situation: &Situation, path: u32, code: impl FnOnce(&[u32; 16]) -> usize) -> usize {
        let Memory { slots, rows, weights, .. } = &mut *self.memory;
        let weights = &mut weights[2 * usize::from(situation.is_at_number) + usize::from(path > 0)];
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
        for (&(_, slot), weights) in found.iter().zip(&*weights) {
            let (kind, sightings) = weight_at(slot);
            let weight = 1.0 + weights[kind][sightings];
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
        for (&(index, slot), weights) in found.iter().zip(weights) {
            let (kind, sightings) = weight_at(slot);
            let weight = &mut weights[kind][sightings];
            let mut opinion = slot.opinion();
            if sightings == 0 {
                opinion = value;
            } else if opinion >= 16 {
                *weight += WEIGHT_RATE * total(from_fn(|part| errors[part] * rows[opinion][part]));
            } else {
                *weight += FAVOURITE_RATE * lanes(&mut errors)[opinion];
                if opinion != value && self.next_row < ROWS {
                    lanes(&mut rows[self.next_row])[opinion] = KEPT * (1.0 + *weight);
                    (opinion, self.next_row) = (self.next_row, self.next_row + 1);
                }
            }
            if opinion >= 16 {
                let rate = SCORE_RATE / f32x4::splat(slot.sightings() as f32 + 3.0).sqrt();
                rows[opinion] = from_fn(|part| rows[opinion][part] + errors[part] * rate);
            }
            slots[index] = Slot::new(slot.check(), slot.sightings() + 1, opinion).0;
        }
        value
    }
}
