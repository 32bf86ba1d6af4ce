//! The wasm-bindgen facade, for any puzzle. Each puzzle's own exports are in its `wasm` module.
//!
//! `www/core` checks the arguments and words the faults. Every element on a page shares this instance, so
//! nothing here may panic.

mod clock;
mod handle;
mod puzzle;
#[cfg(feature = "js-whole")]
mod read;
mod request;
mod value;

pub use clock::budget;
pub use handle::{Exported, Handle};
pub use puzzle::{Puzzle, no_position};
pub use value::to_js;

use crate::{Code, Error};
use serde::Serialize;
use wasm_bindgen::prelude::*;

// A fraction of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What the facade throws. `www/core` turns it into a `BackstepError`.
#[derive(Serialize)]
struct Thrown<'a> {
    code: Code,
    fault: &'a Error,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Thrown { code: error.code(), fault: &error })
    }
}
