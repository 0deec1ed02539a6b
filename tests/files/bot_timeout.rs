//! `--bot-timeout`, and bots that are slow, suspended, or unable to start.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

use super::terminal::TerminalSession;
use super::{ROOT, assert_says as assert_contains, run};

const ANSWER_LOOP: &str = "while read -r line; do echo; done";

/// Starts a game of three ticks with `script` as its bot.
fn start_game(script: &str, timeout: &str) -> (TerminalSession, TempDir) {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("bot.sh"), script).unwrap();
    let arguments =
        format!("simulate --max-ticks 3 --json --bot-command 'sh bot.sh' --bot-timeout {timeout}");
    (TerminalSession::start(&directory, &arguments), directory)
}

#[track_caller]
fn assert_game_completes(session: TerminalSession) {
    let output = session.wait_for_exit();
    assert!(output.status.success(), "{output:?}");
    assert_contains(str::from_utf8(&output.stdout).unwrap(), r#""ticks":3,"#);
}

#[track_caller]
fn assert_game_fails(script: &str, timeout: &str, expected: &[&str]) {
    let (session, _directory) = start_game(script, timeout);
    let output = session.wait_for_exit();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    let message = String::from_utf8(output.stderr).unwrap();
    expected.iter().for_each(|text| assert_contains(&message, text));
}

#[test]
fn timeout_applies_to_first_answer_and_error_names_flag() {
    assert_game_fails("sleep 90", "0.25", &["tick 0: ", "no answer in 250ms", "--bot-timeout"]);
}

#[test]
fn timeout_allows_later_answer_that_exceeds_default() {
    let script = format!("read -r line; echo; sleep 5.5; {ANSWER_LOOP}");
    let (session, _directory) = start_game(&script, "1e15");
    assert_game_completes(session);
}

#[test]
fn invalid_timeout_is_usage_error() {
    for command in ["simulate", "play"] {
        for value in ["0", "-1", "nan", "inf", "1e30", "1e-30", "soon"] {
            let line = format!("{command} --bot-command sh --bot-timeout {value}");
            assert_contains(&run(ROOT, &line, 2), "expected a positive number of seconds");
        }
        assert_contains(&run(ROOT, &format!("{command} --bot-timeout 1"), 2), "--bot-command");
    }
}

#[test]
fn suspended_time_does_not_count_towards_timeout() {
    let script = format!(
        "read -r line; echo waiting >&2; until [ -e resumed ]; do sleep 0.05; done; echo; \
         {ANSWER_LOOP}"
    );
    let (mut session, directory) = start_game(&script, "3");
    session.wait_for_text("waiting");
    session.suspend_for(Duration::from_millis(3200));
    fs::write(directory.path().join("resumed"), "").unwrap();
    assert_game_completes(session);
}

#[test]
fn bot_that_uses_terminal_times_out() {
    for script in ["read -r password </dev/tty", "stty -echo </dev/tty", "kill -s STOP 0"] {
        assert_game_fails(script, "0.5", &["no answer in 500ms", "read the terminal"]);
    }
}

#[test]
fn crlf_in_shebang_is_named_in_error() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("bot");
    for (shebang, has_crlf) in
        [("#!/bin/sh\r", true), ("#!/usr/bin/env sh\r", true), ("#!/no/such/shell", false)]
    {
        fs::write(&path, format!("{shebang}\n{ANSWER_LOOP}\n")).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
        let search_path = format!("{}:/usr/bin:/bin", directory.path().display());
        for program in ["./bot", "bot"] {
            let mut command = cargo_bin_cmd!("mothloom");
            command.current_dir(&directory).env("PATH", &search_path);
            let result = command.args(["simulate", "--bot-command", program]).assert().code(1);
            let message = String::from_utf8_lossy(&result.get_output().stderr);
            assert_eq!(message.contains("CRLF (Windows) line ending"), has_crlf, "{message}");
        }
    }
}
