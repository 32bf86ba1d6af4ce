//! What only the whole build has of queens: reading squares, generating, counting (here or in a worker) and placing the most.

use crate::queens::{Completions, Job, MostQueens, generate, read_given};
use crate::wasm::{budget, to_js};
use crate::{Error, Square};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readSquares)]
pub fn read_squares(text: &str, n: u8) -> Result<JsValue, Error> {
    Ok(to_js(&read_given(text, n)?))
}

#[wasm_bindgen(js_name = generateQueens)]
pub fn generate_queens(seed: &str, n: u8) -> Result<JsValue, Error> {
    Ok(to_js(&generate(seed, n)?))
}

/// `given` has each queen's row and then its column.
fn squares(given: &[u8]) -> Vec<Square> {
    given.as_chunks().0.iter().map(|&[row, col]| (row, col)).collect()
}

#[wasm_bindgen]
pub struct Counting(Job);

#[wasm_bindgen]
impl Counting {
    #[wasm_bindgen(constructor)]
    pub fn new(n: u8, given: &[u8]) -> Result<Self, Error> {
        Ok(Self(Completions::new(n, &squares(given))?.job(0, 1)))
    }

    pub fn run(&mut self, budget_ms: f64) -> bool {
        self.0.run(&mut budget(budget_ms))
    }

    pub fn count(&self) -> f64 {
        self.0.count() as f64
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

#[wasm_bindgen]
pub struct Placing(MostQueens);

#[wasm_bindgen]
impl Placing {
    #[wasm_bindgen(constructor)]
    pub fn new(n: u8, given: &[u8]) -> Result<Self, Error> {
        MostQueens::new(n, &squares(given)).map(Self)
    }

    pub fn run(&mut self, budget_ms: f64) -> bool {
        self.0.run(&mut budget(budget_ms))
    }

    pub fn complete(&self) -> bool {
        self.0.is_complete()
    }

    pub fn queens(&self) -> JsValue {
        to_js(&self.0.queens())
    }
}

// A worker has the compiled module but not its JavaScript bindings. So what follows takes and gives plain numbers,
// and calls no import.

thread_local! {
    static WORKER: RefCell<(Vec<Square>, Option<Job>)> = const { RefCell::new((Vec::new(), None)) };
}

#[wasm_bindgen]
pub fn worker_give(row: u8, col: u8) {
    WORKER.with_borrow_mut(|(given, _)| given.push((row, col)));
}

#[wasm_bindgen]
pub fn worker_start(n: u8, index: u32, jobs: u32) {
    WORKER.with_borrow_mut(|(given, job)| {
        *job = Completions::new(n, given).ok().map(|all| all.job(index, jobs))
    });
}

/// Works for a few milliseconds, and answers the job's progress.
#[wasm_bindgen]
pub fn worker_run() -> f64 {
    let mut bursts = 0..32;
    WORKER.with_borrow_mut(|(_, job)| {
        job.as_mut().map_or(1.0, |job| {
            job.run(&mut || bursts.next().is_some());
            job.progress()
        })
    })
}

#[wasm_bindgen]
pub fn worker_count() -> f64 {
    WORKER.with_borrow(|(_, job)| job.as_ref().map_or(0, Job::count) as f64)
}
