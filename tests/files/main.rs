//! The commands that read and write a player's files, run as a script would run them.

#[cfg(unix)]
mod bot_command;
#[cfg(unix)]
mod bot_timeout;
mod joining;
mod outputs;
mod packs;
#[path = "../common/process.rs"]
mod process;
#[cfg(unix)]
mod progress;
mod refusals;
mod replays;
mod saves;
mod serve;
mod simulate;
#[cfg(unix)]
mod terminal;
mod warnings;

use std::path::Path;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mothloom");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const LEVEL: &str = "name = \"Mine\"\n[[cast]]\nmoths = \"D D D\"\n";

/// Runs `mothloom` in `folder` with the words of `line`, and holds it to `status`. Gives standard
/// output if that is 0, and otherwise standard error.
#[track_caller]
fn run(folder: impl AsRef<Path>, line: &str, status: i32) -> String {
    let [out, error] = both_streams(folder, line, status);
    assert_eq!(if status == 0 { &error } else { &out }, "", "{line}");
    if status == 0 { out } else { error }
}

/// The same, but gives standard output and standard error.
#[track_caller]
fn both_streams(folder: impl AsRef<Path>, line: &str, status: i32) -> [String; 2] {
    let mut command = cargo_bin_cmd!("mothloom");
    // The time limit is only there so that a hang fails.
    command.current_dir(folder).args(line.split(' ')).timeout(Duration::from_secs(120));
    let done = command.env("CLICOLOR_FORCE", "1").env_remove("RUST_LOG").output().unwrap();
    let [out, error] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(done.status.code(), Some(status), "{line}: {out}{error}");
    [out, error]
}

#[track_caller]
fn assert_says(said: &str, wanted: &str) {
    assert!(said.contains(wanted), "{wanted:?} is not in: {said}");
}
