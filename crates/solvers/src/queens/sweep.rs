//! Counts the completions of one position, a vector of boards at a time and with no branch on a board.
//!
//! Each open row has a level: a pile of boards that wait for a queen in that row. A sweep gives every board of a
//! batch its next queen. The children that can go on move to the next level, and the boards that have squares left
//! to try stay.

use super::lanes::{Lanes, PACKINGS, Packings, VECTOR_BYTES};
use super::position::Position;
use crate::Instructions;
use bytemuck::{bytes_of, pod_read_unaligned};

/// The bytes of each field that one sweep reads. A level is swept into only while it holds less than a batch, so it
/// never holds two.
const BATCH: usize = 512;
const CAPACITY: usize = 2 * BATCH;
/// About a tenth of a millisecond.
const SWEEPS_IN_A_BURST: u32 = 512;

/// A sweeper of either width of lane.
pub trait Sweep: Send {
    /// Starts on a position that has an open row, with its columns counted from `first_column`.
    fn start(&mut self, position: &Position, first_column: u32);

    /// Works for a moment. Says how many completions it found, and whether they were the last.
    fn burst(&mut self) -> (u64, bool);
}

/// An open row, seen from the open row above it.
#[derive(Clone, Copy, Default)]
struct Row {
    distance: u32,
    free: u32,
}

#[derive(Clone)]
struct Level {
    /// For each board, in this row: the attacked columns, the two kinds of attacked diagonal, and the squares
    /// still to try, which are never none.
    fields: [[u8; CAPACITY + VECTOR_BYTES]; 4],
    /// In bytes of a field.
    len: usize,
    row: Row,
}

impl Level {
    // The remainders change no offset. They let the compiler drop its bounds checks.
    #[inline(always)]
    fn read<V: Lanes>(&self, at: usize) -> [V; 4] {
        let read = |field: usize| pod_read_unaligned(&self.fields[field][at % CAPACITY..][..VECTOR_BYTES]);
        [read(0), read(1), read(2), read(3)]
    }

    #[inline(always)]
    fn write(&mut self, at: usize, vectors: [impl bytemuck::Pod; 4]) {
        for (field, vector) in self.fields.iter_mut().zip(&vectors) {
            field[at % CAPACITY..][..VECTOR_BYTES].copy_from_slice(bytes_of(vector));
        }
    }

    /// Sweeps the newest batch into `next`. A child that leaves nothing free in the row after that is dropped too.
    #[inline(always)]
    fn sweep<V: Lanes>(
        &mut self,
        next: &mut Self,
        after: Row,
        packings: &Packings,
        instructions: Instructions,
    ) {
        let (start, end) = (self.len.saturating_sub(BATCH), self.len);
        if end < BATCH {
            // Fills up the last vector with boards that have no child and nothing to try.
            self.write(end, [!V::zeroed(), V::zeroed(), V::zeroed(), V::zeroed()]);
        }
        let (distance, next_free, after_free) =
            (next.row.distance, V::repeat(next.row.free), V::repeat(after.free));
        let (mut at, mut stayed, mut moved) = (start, start, next.len);
        while at < end {
            let [columns, rising, falling, untried] = self.read::<V>(at);
            at += VECTOR_BYTES;
            let queen = untried.lowest();
            let untried = untried ^ queen;
            let (boards, bytes) =
                packings.pack(instructions, [columns, rising, falling, untried], untried.empty());
            self.write(stayed, boards);
            stayed += bytes;

            let (columns, rising, falling) =
                (columns | queen, (rising | queen) >> distance, (falling | queen) << distance);
            let options = next_free & !(columns | rising | falling);
            let later = after_free & !(columns | rising >> after.distance | falling << after.distance);
            let (children, bytes) = packings.pack(
                instructions,
                [columns, rising, falling, options],
                options.empty() | later.empty(),
            );
            next.write(moved, children);
            moved += bytes;
        }
        (self.len, next.len) = (stayed, moved);
    }
}

pub struct Sweeper<V> {
    levels: Vec<Level>,
    /// The level of the last open row. A board there has one column left, so it is a completion.
    last: usize,
    /// All levels above this one are empty.
    top: usize,
    current: usize,
    instructions: Instructions,
    lanes: std::marker::PhantomData<V>,
}

impl<V: Lanes> Sweeper<V> {
    pub fn new(instructions: Instructions) -> Self {
        Self {
            levels: Vec::new(),
            last: 0,
            top: 0,
            current: 0,
            instructions,
            lanes: std::marker::PhantomData,
        }
    }

    #[inline(always)]
    fn sweep_levels(&mut self, instructions: Instructions) -> (u64, bool) {
        let packings = &**PACKINGS;
        let levels = &mut self.levels[..=self.last];
        let (mut found, mut sweeps) = (0, 0);
        while sweeps < SWEEPS_IN_A_BURST {
            match &mut levels[self.current..] {
                [level, next, rest @ ..]
                    if level.len >= BATCH || (self.current == self.top && level.len > 0) =>
                {
                    let after = rest.first().map_or(Row { distance: 0, ..next.row }, |level| level.row);
                    if next.len < BATCH {
                        level.sweep::<V>(next, after, packings, instructions);
                        sweeps += 1;
                    }
                    self.current += usize::from(next.len >= BATCH);
                    continue;
                }
                [last] => found += (std::mem::take(&mut last.len) / V::LANE_BYTES) as u64,
                _ => {}
            }
            if self.current > self.top {
                self.current -= 1;
            } else if self.top == self.last {
                return (found, true);
            } else {
                self.top += 1;
                self.current += 1;
            }
        }
        (found, false)
    }
}

impl<V: Lanes> Sweep for Sweeper<V> {
    fn start(&mut self, position: &Position, first_column: u32) {
        let rows = position.open.count_ones() as usize;
        while self.levels.len() < rows {
            self.levels.push(Level {
                fields: [[0; CAPACITY + VECTOR_BYTES]; 4],
                len: 0,
                row: Row::default(),
            });
        }
        let mut above = 0;
        for (level, row) in self.levels.iter_mut().zip(position.open_rows()) {
            level.row =
                Row { distance: (row - above).into(), free: position.free[usize::from(row)] >> first_column };
            above = row;
        }
        let root = &mut self.levels[0];
        root.write(0, [V::zeroed(), V::zeroed(), V::zeroed(), V::repeat(root.row.free)]);
        root.len = V::LANE_BYTES;
        (self.last, self.top, self.current) = (rows - 1, 0, 0);
    }

    fn burst(&mut self) -> (u64, bool) {
        self.instructions.run(
            #[inline(always)]
            |instructions| self.sweep_levels(instructions),
        )
    }
}
