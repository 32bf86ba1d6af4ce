//! Takes panics out of a module, with all that only they need. Stable Rust has no flag for that, and `wasm-opt` drops
//! neither dead data nor a function that only dead data names.

use crate::linked::Piece;
use std::mem::replace;

const UNREACHABLE: u8 = 0x00;
const END: u8 = 0x0b;

fn is_constant(piece: &Piece) -> bool {
    piece.address.is_some() && piece.name.starts_with(".rodata")
}

/// A `panic::Location` is four words: the address and length of a file's name, a line and a column.
fn is_location(file: &[u8], pieces: &[Piece], piece: &Piece) -> bool {
    let [name] = &piece.references[..] else { return false };
    let names = &pieces[name.piece];
    if !is_constant(piece) || !is_constant(names) || piece.bytes.len() != 16 {
        return false;
    }
    let word = |index: usize| read(&file[piece.bytes.start + 4 * index..][..4]);
    let end = word(0).wrapping_add(word(1)).wrapping_sub(names.address.unwrap_or(0)) as usize;
    name.bytes.start == piece.bytes.start
        && file[names.bytes.clone()].get(..=end).is_some_and(|text| text.ends_with(b".rs\0"))
}

/// The pieces that the exports can reach without a panic. Data comes in the order in which the code first names it.
fn needed(pieces: &[Piece], mut is_passed: Vec<bool>) -> Vec<usize> {
    let mut waiting: Vec<_> = (0..pieces.len()).filter(|&index| pieces[index].is_exported).collect();
    let mut needed = Vec::new();
    while let Some(index) = waiting.pop() {
        if !replace(&mut is_passed[index], true) {
            needed.push(index);
            waiting.extend(pieces[index].references.iter().rev().map(|reference| reference.piece));
        }
    }
    needed
}

/// Makes a function trap if it has one of the `traps` in its name, or if nothing else can call it. Moves the constants
/// that are still needed together, and gives the new first contents of the memory.
pub fn prune(file: &mut [u8], pieces: &[Piece], traps: &[String]) -> Vec<u8> {
    let is_panic = |piece: &Piece| match piece.address {
        None => traps.iter().any(|part| piece.name.contains(part)),
        Some(_) => is_location(file, pieces, piece),
    };
    let needed = needed(pieces, pieces.iter().map(is_panic).collect());
    let addresses = addresses(pieces, &needed);
    let mut memory = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        if !needed.contains(&index) {
            if let (None, [filler @ .., last]) = (piece.address, &mut file[piece.bytes.clone()]) {
                // The first byte, also 0, says that there are no locals.
                filler.fill(UNREACHABLE);
                *last = END;
            }
            continue;
        }
        for reference in &piece.references {
            let Some(old) = pieces[reference.piece].address else { continue };
            let number = &mut file[reference.bytes.clone()];
            // Only a location has no new address. It is handed on to a panic, and never read.
            write(number, addresses[reference.piece].map_or(0, |new| read(number) + new - old));
        }
        if let Some(address) = addresses[index] {
            let (start, end) = (address as usize, address as usize + piece.bytes.len());
            memory.resize(memory.len().max(end), 0);
            memory[start..end].copy_from_slice(&file[piece.bytes.clone()]);
        }
    }
    memory
}

/// Variables stay where they are.
fn addresses(pieces: &[Piece], needed: &[usize]) -> Vec<Option<u32>> {
    let mut addresses: Vec<_> =
        pieces.iter().map(|piece| piece.address.filter(|_| !is_constant(piece))).collect();
    let mut constants: Vec<_> = needed.iter().copied().filter(|&index| is_constant(&pieces[index])).collect();
    // So there is no padding, and the texts are side by side.
    constants.sort_by_key(|&index| std::cmp::Reverse(pieces[index].alignment));
    let mut next = pieces.iter().find_map(|piece| piece.address).unwrap_or(0);
    for index in constants {
        let address = next.next_multiple_of(pieces[index].alignment);
        (addresses[index], next) = (Some(address), address + pieces[index].bytes.len() as u32);
    }
    let mut variables = pieces.iter().filter(|piece| !is_constant(piece)).filter_map(|piece| piece.address);
    assert!(variables.all(|address| address >= next), "the constants come first");
    addresses
}

/// A number's bits in each byte: 7 in the five bytes of LEB128, or else 8.
fn bits_per_byte(number: &[u8]) -> usize {
    if number.len() == 5 { 7 } else { 8 }
}

fn read(number: &[u8]) -> u32 {
    let bits = bits_per_byte(number);
    number.iter().rev().fold(0, |value, &byte| (value << bits) | (u32::from(byte) % (1 << bits)))
}

fn write(number: &mut [u8], value: u32) {
    assert!(value < 1 << 31, "an address has the same bytes with a sign as without");
    let bits = bits_per_byte(number);
    for (index, byte) in number.iter_mut().enumerate() {
        let mask = u8::MAX >> (8 - bits);
        *byte = *byte & !mask | (value >> (bits * index)) as u8 & mask;
    }
}
