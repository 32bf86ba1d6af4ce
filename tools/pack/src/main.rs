//! `backstep-pack FROM TO`: writes a file's length, as four bytes from the lowest, whether it is text, and its packed contents.

use backstep_pack::{CHANCE_BITS, LEAST_STATE, Memory, Model};
use std::fs;
use std::io::{Error, Result};

/// A value's part of the range of `CHANCE_BITS` bits.
struct Share {
    start: u64,
    size: u64,
}

fn shares(bytes: &[u8], is_text: bool) -> Vec<Share> {
    let mut memory = bytemuck::zeroed_box::<Memory>();
    let mut model = Model::new(&mut memory, bytes.len(), is_text);
    let mut shares = Vec::new();
    for &byte in bytes {
        model.byte(byte, |sizes, value| {
            shares
                .push(Share { start: sizes[..value].iter().sum::<u32>().into(), size: sizes[value].into() });
            value
        });
    }
    shares
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let is_text = !bytes.starts_with(b"\0asm");
    // The code is a stack: what is to be read first goes in last.
    let (mut state, mut packed) = (LEAST_STATE, Vec::new());
    for &Share { start, size } in shares(bytes, is_text).iter().rev() {
        while state >= (LEAST_STATE << 8 >> CHANCE_BITS) * size {
            packed.push(state as u8);
            state >>= 8;
        }
        state = ((state / size) << CHANCE_BITS) + state % size + start;
    }
    packed.extend((state as u32).to_le_bytes());
    packed.push(is_text.into());
    packed.extend((bytes.len() as u32).to_be_bytes());
    packed.reverse();
    packed
}

fn main() -> Result<()> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [from, to] = &paths[..] else { return Err(Error::other("usage: backstep-pack FROM TO")) };
    fs::write(to, pack(&fs::read(from)?))
}
