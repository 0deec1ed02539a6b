//! The progress bar of every long command.
//!
//! It is drawn on standard error, only if that is a terminal and the job outlasts [`DELAY`]. A
//! thread draws it, so the elapsed time advances while the job blocks, and an update is cheap
//! enough to make on every tick.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// What a job counts.
#[derive(Clone, Copy)]
pub enum Unit {
    /// The bar shows the position, the length and this plural noun.
    Named(&'static str),
    /// The bar shows only a percentage.
    Percent,
}

pub struct Progress {
    bar: ProgressBar,
    position: AtomicU64,
}

impl Progress {
    /// Runs `job`, which counts up to at most `length`, and then clears the bar.
    pub fn track<T>(length: u64, unit: Unit, job: impl FnOnce(&Self) -> T) -> T {
        let counter = match unit {
            Unit::Named(noun) => format!("{{human_pos}}/{{human_len}} {noun}"),
            Unit::Percent => "{percent}%".to_owned(),
        };
        let style = ProgressStyle::with_template(&format!("{{wide_bar}} {counter}, {{elapsed}}"));
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden());
        bar.set_style(style.expect("the template is valid"));
        let progress = Self { bar, position: AtomicU64::new(0) };
        thread::scope(|scope| {
            // Dropping the sender stops the thread, also when `job` panics.
            let (_sender, receiver) = mpsc::channel();
            // If no thread can be started, the job runs without a bar.
            _ = thread::Builder::new().spawn_scoped(scope, || progress.draw_until_closed(receiver));
            job(&progress)
        })
    }

    pub fn set_position(&self, position: u64) {
        self.position.store(position, Ordering::Relaxed);
    }

    pub fn advance(&self, count: u64) {
        self.position.fetch_add(count, Ordering::Relaxed);
    }

    /// Hides the bar while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn draw_until_closed(&self, receiver: Receiver<()>) {
        let is_running_after =
            |timeout| receiver.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout);
        if !is_running_after(DELAY) {
            return;
        }
        self.bar.set_draw_target(ProgressDrawTarget::stderr());
        loop {
            self.bar.set_position(self.position.load(Ordering::Relaxed));
            if !is_running_after(REDRAW_INTERVAL) {
                break;
            }
        }
        self.bar.finish_and_clear();
    }
}
