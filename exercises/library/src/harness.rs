//! Runs an exercise's checks inside the sandbox. The runner's `sandbox` module is the other side.
//!
//! The runner calls [`run_check`] once for each check, and a check passes only if that call returns.
//! A panic is reported to the runner and then aborts the instance, as WebAssembly does not unwind.

use std::cell::Cell;
use std::io::{self, Write};
use std::panic;

use crate::game::Dice;
pub use crate::pattern::Pattern;

/// A check's name, and a function that panics if the check fails. It draws its inputs from the dice.
pub type Check = (&'static str, fn(&mut Dice));

/// The size of the buffer that receives a panic report. A longer report is truncated.
const MAX_REPORT_BYTES: usize = 4096;

// These functions only read or write the given range of the instance's own memory.
#[expect(unsafe_code, reason = "an import can be declared in no other way")]
#[link(wasm_import_module = "marker")]
unsafe extern "C" {
    /// Sends a panic report: the file and line, a newline, and the message.
    safe fn report_panic(report: *const u8, length: usize);

    /// Calls [`run_forked`] in a copy of this instance. If that panics, writes the report to
    /// `buffer` and returns its length. Otherwise returns 0.
    safe fn fork(buffer: &mut [u8; MAX_REPORT_BYTES], capacity: usize) -> usize;
}

thread_local! {
    /// The closure that [`catch_panic`] passes to the copy of the instance.
    static FORKED_CLOSURE: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// A panic that [`catch_panic`] caught.
pub struct Panic {
    /// The file and line.
    pub location: String,
    pub message: String,
}

/// Prints the name of each of `checks` on a line.
pub fn list_checks(checks: &[Check]) {
    for (name, _) in checks {
        println!("{name}");
    }
}

/// Runs the check at `index`, with inputs drawn from `seed`.
pub fn run_check(checks: &[Check], index: u32, seed: u64) {
    let (_, check) = checks[index as usize];
    run(|| check(&mut Dice::new(seed, index.into())));
}

/// Runs `function`, and sends the runner its output and any panic.
pub fn run(function: impl FnOnce()) {
    panic::set_hook(Box::new(|info| {
        flush_stdout();
        let location = info.location().map(|source| format!("{}:{}", source.file(), source.line()));
        let message = info.payload_as_str().unwrap_or("a panic");
        let report = format!("{}\n{message}", location.unwrap_or_default());
        report_panic(report.as_ptr(), report.len());
    }));
    function();
    flush_stdout();
}

/// Runs `closure` in a copy of this instance, and returns its panic, if any. Its changes to memory
/// are discarded. It must be `'static`, because the copy starts with an empty stack.
pub fn catch_panic(closure: impl FnOnce() + 'static) -> Option<Panic> {
    flush_stdout();
    FORKED_CLOSURE.set(Some(Box::new(closure)));
    let mut buffer = [0; MAX_REPORT_BYTES];
    let length = fork(&mut buffer, MAX_REPORT_BYTES);
    let report = String::from_utf8_lossy(&buffer[..length]);
    let (location, message) = report.split_once('\n')?;
    Some(Panic { location: location.to_owned(), message: message.to_owned() })
}

/// The entry point of the copy that [`catch_panic`] makes.
pub fn run_forked() {
    if let Some(closure) = FORKED_CLOSURE.take() {
        run(closure);
    }
}

fn flush_stdout() {
    // The sandbox accepts every write to standard output.
    _ = io::stdout().flush();
}
