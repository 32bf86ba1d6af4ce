//! Counts queens solutions on all cores.

use super::{progress, workers};
use backstep::queens::{Completions, Job};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

/// Jobs differ in length, and many small ones keep every core busy to the end.
const JOBS_PER_CORE: usize = 64;
const TICKS_PER_JOB: u64 = 1000;

pub fn on_all_cores(completions: &Completions) -> u64 {
    let jobs = (workers::cores() * JOBS_PER_CORE) as u32;
    progress::expect(u64::from(jobs) * TICKS_PER_JOB);
    progress::show("Counting");
    let next = AtomicU32::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&index| index < jobs).map(|index| finish(completions.job(index, jobs))).sum()
    };
    let count = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers::cores()).map(|_| scope.spawn::<_, u64>(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("counting does not panic")).sum()
    });
    progress::clear();
    count
}

fn finish(mut job: Job) -> u64 {
    let mut shown = 0;
    loop {
        let is_done = job.run(&mut || false);
        let ticks = (job.progress() * TICKS_PER_JOB as f64) as u64;
        if ticks > shown {
            progress::advance(ticks - shown);
            shown = ticks;
        }
        if is_done {
            return job.count();
        }
    }
}
