//! The one line of progress, on standard error if that is a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

/// Also the wait for the first drawing, so that quick work shows nothing.
const REDRAW: Duration = Duration::from_millis(200);
const SHARE: &str = "{prefix} [{wide_bar}] {percent:>3}%  {elapsed_precise}";
/// For a pipe, whose length is not known.
const COUNT: &str = "{prefix} puzzle {human_pos}  {elapsed_precise}";

static BAR: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);

/// `activity` is a word such as "Counting".
pub fn show(activity: &'static str) {
    thread::spawn(move || {
        thread::sleep(REDRAW);
        let template = if BAR.length().is_some() { SHARE } else { COUNT };
        BAR.set_style(ProgressStyle::with_template(template).expect("it is valid").progress_chars("=> "));
        BAR.set_prefix(activity);
        BAR.set_draw_target(ProgressDrawTarget::stderr());
        BAR.enable_steady_tick(REDRAW);
    });
}

pub fn expect(total: u64) {
    BAR.set_length(total);
}

pub fn advance(done: u64) {
    BAR.inc(done);
}

/// Takes the line away while something else is written.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    BAR.suspend(write)
}

pub fn clear() {
    BAR.finish_and_clear();
}
