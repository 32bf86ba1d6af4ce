//! The inner loops of the fast solvers. They are a crate so that they are compiled for speed, where the rest of the
//! WebAssembly is compiled for size. Use them through `backstep`, which checks their input.

pub mod bits;
mod instructions;
pub mod queens;
pub mod sudoku;

pub use instructions::Instructions;
