//! The unpacker, which `www/core/unpack.ts` runs. It reads only the build's own output, and so checks nothing.

use crate::{CHANCE_BITS, LEAST_STATE, Memory, Model};
use core::mem::MaybeUninit;

#[link(wasm_import_module = "bytes")]
unsafe extern "C" {
    safe fn read() -> u8;
    /// Takes a byte or a boundary, and says whether more is to come.
    safe fn write(byte: u16) -> bool;
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Writes `length` bytes. An instance does so once.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) {
    static mut MEMORY: MaybeUninit<Memory> = MaybeUninit::zeroed();
    // SAFETY: zeros are a valid `Memory`, and an instance has one thread, on which nothing else names this.
    let memory = unsafe { &mut *(&raw mut MEMORY).cast::<Memory>() };
    let mut model = Model::new(memory, length, read() == 1);
    let mut state = 0;
    let mut has_more = true;
    while has_more {
        has_more = write(model.byte(0, |sizes, _| {
            while state < LEAST_STATE {
                state = state << 8 | u64::from(read());
            }
            let (mut value, mut offset) = (0, state as u32 % (1 << CHANCE_BITS));
            while value < 15 && offset >= sizes[value] {
                offset -= sizes[value];
                value += 1;
            }
            state = u64::from(sizes[value]) * (state >> CHANCE_BITS) + u64::from(offset);
            value
        }));
    }
}
