//! The unpacker, which `www/core/unpack.ts` runs. It reads only the build's own output, and so checks nothing.

use crate::{CHANCE_BITS, LEAST_STATE, Memory, Model};
use core::mem::MaybeUninit;

#[link(wasm_import_module = "bytes")]
unsafe extern "C" {
    safe fn read() -> u8;
    /// Takes a byte or a boundary, and says whether to go on.
    safe fn write(byte: u16) -> bool;
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Goes on with a file of `length` bytes, until `write` says to stop. An instance unpacks one file.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) {
    static mut MEMORY: MaybeUninit<Memory> = MaybeUninit::zeroed();
    static mut PROGRESS: Option<(Model, u64)> = None;
    let (memory, progress) = ((&raw mut MEMORY).cast::<Memory>(), &raw mut PROGRESS);
    // SAFETY: zeros are a valid `Memory`, and an instance has one thread, on which nothing else names these.
    let (model, state) =
        unsafe { (*progress).get_or_insert_with(|| (Model::new(&mut *memory, length, read() == 1), 0)) };
    let mut has_more = true;
    while has_more {
        has_more = write(model.byte(0, |sizes, _| {
            while *state < LEAST_STATE {
                *state = *state << 8 | u64::from(read());
            }
            let (mut value, mut offset) = (0, *state as u32 % (1 << CHANCE_BITS));
            while value < 15 && offset >= sizes[value] {
                offset -= sizes[value];
                value += 1;
            }
            *state = u64::from(sizes[value]) * (*state >> CHANCE_BITS) + u64::from(offset);
            value
        }));
    }
}
