//! The wasm-bindgen facade: the only Rust that knows JavaScript.
//!
//! Every element on a page shares this instance, so nothing here may panic: arguments arrive as raw
//! values, and are checked before the engine sees them.

mod arguments;
mod clock;
mod puzzles;
mod queens;
mod read;
mod search;
mod solve;

use crate::{Code, Error};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> JsValue {
    const PLAIN_OBJECTS: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&PLAIN_OBJECTS).unwrap_or(JsValue::NULL)
}

/// What the facade throws. The typed API turns it into a `BackstepError`.
#[derive(Serialize)]
struct Thrown<'a> {
    code: Code,
    message: String,
    fault: &'a Error,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Thrown { code: error.code(), message: error.to_string(), fault: &error })
    }
}
