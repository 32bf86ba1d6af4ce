//! `backstep-deflate FROM TO`: deflates a file with Zopfli, which makes the wasm smaller than zlib can.

use std::fs::File;
use std::io::{Error, Result};
use std::num::NonZero;
use zopfli::{Format, Options};

/// Further rounds gain only a few bytes.
const ROUNDS: NonZero<u64> = NonZero::new(5).unwrap();

fn main() -> Result<()> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [from, to] = &paths[..] else { return Err(Error::other("usage: backstep-deflate FROM TO")) };
    let options = Options { iteration_count: ROUNDS, maximum_block_splits: 64, ..Options::default() };
    zopfli::compress(options, Format::Deflate, File::open(from)?, File::create(to)?)
}
