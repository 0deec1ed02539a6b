//! A bot that answers at once and presses nothing. It is the benchmark's own executable.

use std::io::{BufRead, Write};

pub const FLAG: &str = "--as-bot";

pub fn is_requested() -> bool {
    std::env::args().any(|argument| argument == FLAG)
}

/// Returns the value for `--bot-command` that starts this executable with `flag`.
pub fn format_command(flag: &str) -> String {
    shlex::try_join([std::env::current_exe().unwrap().to_str().unwrap(), flag]).unwrap()
}

pub fn answer_lines() {
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    while input.skip_until(b'\n').unwrap() > 0 {
        output.write_all(b"\n").unwrap();
    }
}
