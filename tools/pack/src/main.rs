//! `backstep-pack FROM TO`: writes a file's length, as four bytes from the lowest, whether it is text, and its packed contents.

use backstep_pack::{BOUNDARY, CHANCE_BITS, LEAST_STATE, Memory, Model};
use std::fs;
use std::io::{Error, Result};

/// A value's part of the range of `CHANCE_BITS` bits.
struct Share {
    start: u64,
    size: u64,
}

fn widened(bytes: &[u8]) -> Vec<u16> {
    bytes.iter().map(|&byte| byte.into()).collect()
}

/// Takes a number in LEB128 from the start of some bytes.
fn take_number(rest: &mut &[u8]) -> usize {
    let length = 1 + rest.iter().take_while(|&&byte| byte >= 0x80).count();
    let bytes = rest.split_off(..length).expect("a module is whole");
    bytes.iter().rev().fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f))
}

/// A module's bytes, with boundaries in place of the sizes of its functions. Those cost over a byte each to pack.
fn with_boundaries(module: &[u8]) -> Vec<u16> {
    const HEADER_BYTES: usize = 8;
    const CODE_SECTION: u8 = 10;
    let mut rest = &module[HEADER_BYTES..];
    loop {
        let (id, size) = (*rest.split_off_first().expect("a module has code"), take_number(&mut rest));
        if id == CODE_SECTION {
            break;
        }
        rest = &rest[size..];
    }
    let functions = take_number(&mut rest);
    let mut parts = vec![&module[..module.len() - rest.len()]];
    for _ in 0..functions {
        let size = take_number(&mut rest);
        parts.extend(rest.split_off(..size));
    }
    parts.push(rest);
    parts.into_iter().map(widened).collect::<Vec<_>>().join(&BOUNDARY)
}

fn shares(bytes: &[u8], is_text: bool) -> Vec<Share> {
    let mut memory = bytemuck::zeroed_box::<Memory>();
    let mut model = Model::new(&mut memory, bytes.len(), is_text);
    let mut shares = Vec::new();
    for byte in if is_text { widened(bytes) } else { with_boundaries(bytes) } {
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
