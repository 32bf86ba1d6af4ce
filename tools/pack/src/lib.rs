//! Packs WebAssembly or text for inlining in a script. Compiled to WebAssembly itself, this library is the unpacker.
//!
//! Both sides run the same [`Model`], which gives the chance of each value of 16 that may come next. The packed file is
//! those values in the code called rANS, where a likely one takes a small part of a bit. "Size" in
//! docs/performance.md compares it with the general compressors, which know nothing of instructions.
#![no_std]

mod code;
mod contexts;
mod model;
mod recent;
mod text;
#[cfg(target_arch = "wasm32")]
mod unpack;

pub use model::{BOUNDARY, CHANCE_BITS, Memory, Model};

/// The coder's state stays between this and 256 times this.
pub const LEAST_STATE: u64 = 1 << 24;
