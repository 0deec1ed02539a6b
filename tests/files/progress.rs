//! The progress bar of each long command.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use super::terminal::TerminalSession;
use super::{ROOT, run};

const ERASE_LINE: &str = "\r\x1b[2K";

/// Asserts that the command draws a bar that contains `counter`. The command is suspended most of
/// the time, which makes it long on any machine and costs little CPU.
#[track_caller]
fn assert_draws_bar(directory: impl AsRef<Path>, arguments: &str, counter: &str) {
    let mut session = TerminalSession::start(directory, arguments);
    let has_bar = |text: String| text.contains(['█', '░']) && text.contains(counter);
    while !has_bar(session.read_terminal()) {
        assert!(session.is_running(), "{arguments}: {:?}", session.read_terminal());
        session.suspend_for(Duration::from_millis(100));
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn long_solve_and_check_draw_bar() {
    let directory = Path::new(ROOT).join("tests/samples");
    assert_draws_bar(&directory, "solve --level hard-puzzle.toml", "/6,000,000 ticks");
    assert_draws_bar(&directory, "check hard-puzzle.toml", "%");
}

#[test]
fn long_simulate_and_verify_draw_bar() {
    let directory = tempfile::tempdir().unwrap();
    let simulate = "simulate --level dusk-1 --bot idle --practice --max-ticks 200000";
    assert_draws_bar(&directory, simulate, "/200,000 ticks");
    assert_draws_bar(&directory, &format!("{simulate} --runs 9"), "/9 runs");
    run(&directory, &format!("{simulate} --record long.replay"), 0);
    assert_draws_bar(&directory, "replay --verify long.replay", "/200,000 ticks");
}

#[test]
fn long_import_draws_bar() {
    let directory = tempfile::tempdir().unwrap();
    let sample = fs::read(Path::new(ROOT).join("tests/samples/saves-1.json")).unwrap();
    let mut saves: serde_json::Value = serde_json::from_slice(&sample).unwrap();
    let replay = saves["replays"]["last.replay"].take();
    saves["replays"] = (0..2000).map(|index| (format!("{index}.replay"), replay.clone())).collect();
    fs::write(directory.path().join("saves.json"), saves.to_string()).unwrap();
    assert_draws_bar(&directory, "import-saves saves.json --data-dir data", "/2,000 replays");
}

#[test]
fn bar_advances_is_erased_and_stays_out_of_redirected_output() {
    let directory = tempfile::tempdir().unwrap();
    let script = "read -r line; echo; until [ -e seen ]; do sleep 0.05; done; sleep $1; echo";
    fs::write(directory.path().join("bot.sh"), script).unwrap();
    let simulate = "simulate --max-ticks 2 --bot-timeout 60 --bot-command";
    let mut session = TerminalSession::start(&directory, &format!("{simulate} 'sh bot.sh 0'"));
    session.wait_for_text(" 1/2 ticks");
    fs::write(directory.path().join("seen"), "").unwrap();
    let output = session.wait_for_exit();
    assert!(output.stderr.ends_with(ERASE_LINE.as_bytes()), "{output:?}");

    // `run` splits at spaces, and asserts that standard error is empty.
    let redirected = run(&directory, &format!("{simulate} sh\tbot.sh\t0.8"), 0);
    assert_eq!(redirected.as_bytes(), output.stdout);
}

#[test]
fn short_job_draws_nothing() {
    // On a busy machine, any one run can be slow enough to draw a bar.
    let mut outputs =
        (0..10).map(|_| TerminalSession::start(ROOT, "simulate --max-ticks 9").wait_for_exit());
    assert!(outputs.any(|output| output.status.success() && output.stderr.is_empty()));
}
