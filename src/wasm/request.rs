//! The methods of `Timeline` that a [`Handle`](super::Handle) answers, by number: an export for each would need
//! bindings for each. `UPDATE_TYPES=1 cargo test --lib` copies the numbers to `www/core/request.ts`.

pub const STEP: u8 = 0;
pub const ADVANCE: u8 = 1;
pub const SEEK: u8 = 2;
/// Its target is an index into `targets()`.
pub const RUN_TO: u8 = 3;
pub const KEEP_SEARCHING: u8 = 4;
pub const VIEW: u8 = 5;
pub const CURRENT_STEP: u8 = 6;
pub const IS_FINISHED: u8 = 7;
pub const EXTENT: u8 = 8;
pub const EXPLORE: u8 = 9;
pub const SOLUTION_STEPS: u8 = 10;
pub const PEEK: u8 = 11;
pub const LOG: u8 = 12;
pub const OUTLINE: u8 = 13;
