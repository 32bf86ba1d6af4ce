//! The fast answers for queens: counting, here or in a worker, and placing as many as possible.

use super::arguments::Argument;
use super::clock::budget;
use crate::queens::{Completions, Job, MAX_COUNT_N, MAX_N, MostQueens};
use crate::{Error, Square};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

const MOST_WORKERS: u32 = 256;

fn board(options: &Argument, max: u8) -> Result<(u8, Vec<Square>), Error> {
    let n = options.field("n")?.size(max)?;
    Ok((n, options.field("given")?.optional(|given| given.squares(n))?.unwrap_or_default()))
}

#[wasm_bindgen]
pub struct Counting {
    n: u8,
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
        Ok(Self { n, job: Completions::new(n, &given)?.job(0, 1), given })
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

    /// The given queens, for a worker's `worker_give`: each is `row * n + col`.
    pub fn given(&self) -> JsValue {
        let cell = |&(row, col): &Square| u64::from(row) * u64::from(self.n) + u64::from(col);
        super::to_js(&self.given.iter().map(cell).collect::<Vec<_>>())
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

    pub fn queens(&self) -> JsValue {
        super::to_js(&self.0.queens())
    }
}

// A worker has the compiled module but not its JavaScript bindings. So what follows takes and gives plain numbers,
// and calls no import.

thread_local! {
    static WORKER: RefCell<(Vec<Square>, Option<Job>)> = const { RefCell::new((Vec::new(), None)) };
}

#[wasm_bindgen]
pub fn worker_give(n: u32, cell: u32) {
    WORKER.with_borrow_mut(|(given, _)| given.push(((cell / n) as u8, (cell % n) as u8)));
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
