//! The fast answers for queens: counting, here or in a worker, and placing as many as possible.

use super::arguments::Argument;
use super::clock::budget;
use crate::queens::{Completions, Job, MAX_COUNT_N, MAX_N, MostQueens};
use crate::{Error, Square};
use js_sys::Array;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

const MOST_WORKERS: u32 = 256;

fn board(options: &Argument, max: u8) -> Result<(u8, Vec<Square>), Error> {
    let n = options.field("n")?.size(max)?;
    Ok((n, options.field("given")?.optional(|given| given.squares(n))?.unwrap_or_default()))
}

fn pairs(squares: &[Square]) -> Array {
    squares.iter().map(|&(row, col)| Array::of2(&row.into(), &col.into())).collect()
}

#[wasm_bindgen]
pub struct Counting {
    given: Vec<Square>,
    job: Job,
}

#[wasm_bindgen]
impl Counting {
    /// Checks all the options of `countQueens`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self, Error> {
        let options = Argument::new("options", options);
        let (n, given) = board(&options, MAX_COUNT_N)?;
        options.field("workers")?.optional(|workers| workers.within(0, MOST_WORKERS))?;
        options.field("signal")?.optional(Argument::signal)?;
        options.field("onProgress")?.optional(Argument::function)?;
        Ok(Self { job: Completions::new(n, &given)?.job(0, 1), given })
    }

    pub fn run(&mut self, budget_ms: JsValue) -> Result<bool, Error> {
        Ok(self.job.run(&mut budget(budget_ms)?))
    }

    pub fn count(&self) -> f64 {
        self.job.count() as f64
    }

    pub fn progress(&self) -> f64 {
        self.job.progress()
    }

    pub fn given(&self) -> Array {
        pairs(&self.given)
    }
}

#[wasm_bindgen]
pub struct Placing(MostQueens);

#[wasm_bindgen]
impl Placing {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self, Error> {
        let (n, given) = board(&Argument::new("options", options), MAX_N)?;
        MostQueens::new(n, &given).map(Self)
    }

    pub fn run(&mut self, budget_ms: JsValue) -> Result<bool, Error> {
        Ok(self.0.run(&mut budget(budget_ms)?))
    }

    pub fn complete(&self) -> bool {
        self.0.is_complete()
    }

    pub fn queens(&self) -> Array {
        pairs(&self.0.queens())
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
