//! Counts queens solutions on all cores, with a progress bar if standard error is a terminal.

use backstep::queens::{Completions, Job};
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

/// Jobs differ in length, and many small ones keep every core busy to the end.
const JOBS_PER_CORE: usize = 64;
const TICKS_PER_JOB: u64 = 1000;
const REDRAW: Duration = Duration::from_millis(200);
const BAR: &str = "Counting [{wide_bar}] {percent:>3}%  {elapsed_precise}";

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub fn on_all_cores(completions: &Completions) -> u64 {
    let jobs = (cores() * JOBS_PER_CORE) as u32;
    let style = ProgressStyle::with_template(BAR).expect("the template is valid").progress_chars("=> ");
    let bar = ProgressBar::new(u64::from(jobs) * TICKS_PER_JOB).with_style(style);
    bar.enable_steady_tick(REDRAW);
    let next = AtomicU32::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&index| index < jobs).map(|index| finish(completions.job(index, jobs), &bar)).sum()
    };
    let count = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores()).map(|_| scope.spawn::<_, u64>(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("counting does not panic")).sum()
    });
    bar.finish_and_clear();
    count
}

fn finish(mut job: Job, bar: &ProgressBar) -> u64 {
    let mut shown = 0;
    loop {
        let is_done = job.run(&mut || false);
        let ticks = (job.progress() * TICKS_PER_JOB as f64) as u64;
        if ticks > shown {
            bar.inc(ticks - shown);
            shown = ticks;
        }
        if is_done {
            return job.count();
        }
    }
}
