//! `simulate --bot-command`, with bots that are shell scripts.
//!
//! A run is over only when its standard error is closed. A bot and its children share that, so one
//! that was left behind would hold a test up until its time limit, and fail it.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{ROOT, assert_says, run};

const THROWER: &str = "while read -r line; do echo 'Left, throw'; done";

/// `simulate` on dusk-1, with `script` as its bot.
fn command(folder: &TempDir, script: &str, flags: &str) -> Command {
    fs::write(folder.path().join("my bot.sh"), script).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mothloom"));
    command.args(["simulate", "--level", "dusk-1", "--json", "--bot-command", "sh 'my bot.sh'"]);
    command.args(flags.split_whitespace()).current_dir(folder).env_remove("RUST_LOG");
    command
}

/// Fails if `work` hangs. The bots sleep for longer than this waits.
fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (done, result) = mpsc::channel();
    std::thread::spawn(move || done.send(work()));
    result.recv_timeout(Duration::from_secs(60)).expect("something is still running")
}

/// Standard output and standard error.
#[track_caller]
fn play(folder: &TempDir, script: &str, flags: &str, status: i32) -> [String; 2] {
    let mut command = command(folder, script, flags);
    let done = in_time(move || command.output().unwrap());
    let [out, error] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(done.status.code(), Some(status), "{script}: {out}{error}");
    [out, error]
}

fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bot_plays_the_same_game_as_its_buttons_in_a_file_and_its_replay_verifies() {
    let folder = folder();
    fs::write(folder.path().join("held.txt"), "200 left throw").unwrap();
    let [out, error] = play(&folder, THROWER, "--max-ticks 200 --record run.replay", 0);
    assert_eq!(out, run(&folder, "simulate --level dusk-1 --json --inputs held.txt", 0));
    assert_eq!((out, &*error), (run(&folder, "replay run.replay --verify --json", 0), ""));
}

#[test]
fn each_shuttle_has_a_process_that_is_sent_a_line_for_every_tick() {
    let script = "while read -r line; do echo \"$line\" >&2; echo; done";
    let [_, error] = play(&folder(), script, "--max-ticks 2 --players 2", 0);
    let sent: Vec<Value> =
        json_lines(&error).iter().map(|it| json!([it["tick"], it["you"]])).collect();
    assert_eq!(json!(sent), json!([[0, 0], [0, 1], [1, 0], [1, 1]]));
}

#[test]
fn each_run_has_a_fresh_process_with_time_to_finish_whatever_the_jobs() {
    let script = format!("{THROWER}; sleep 0.2; echo goodbye >&2");
    let [alone, together] = [1, 3]
        .map(|jobs| play(&folder(), &script, &format!("--max-ticks 20 --runs 3 --jobs {jobs}"), 0));
    assert_eq!((alone[0].lines().count(), &*alone[1]), (3, &*"goodbye\n".repeat(3)));
    assert_eq!(alone, together);
}

#[test]
fn a_bot_can_be_traced() {
    let [out, _] = play(&folder(), THROWER, "--max-ticks 5 --trace", 0);
    assert_says(&out, "MissileStateFlying");
}

#[test]
fn every_fault_is_reported_with_the_tick_and_the_line() {
    for (then, wanted) in [
        ("echo jump", "answered \"jump\": there is no button \"jump\"; use one of: left, right"),
        (r"printf 'a\033[2J\n'", r#"answered "a\u{1b}[2J""#),
        (r"printf 'left\377\n'", "answered \"left\u{fffd}\": it is not UTF-8"),
        (r"printf 'left\nthrow\n'", "answered \"left\" and then \"throw\""),
        ("yes", "answered \"y\""),
        (r"yes | tr -d '\n'", "yyy...\", which is over the limit of 1024 bytes"),
        ("exit 0", "ended before the game did (exit status: 0); its last answer was \"tug\""),
        ("printf thr; exit 7", "(exit status: 7); it had written \"thr\" with no newline"),
        ("kill -9 $$", "ended before the game did (signal: 9"),
        ("exec >&-", "closed its standard output; its last answer was \"tug\""),
    ] {
        let script = format!("read a; echo; read a; echo tug; read a; {then}; sleep 90");
        let [out, error] = play(&folder(), &script, "", 1);
        assert_says(&error, "error: seed 1: tick 2: the bot `sh 'my bot.sh'` ");
        assert_says(&error, wanted);
        assert!(out.is_empty() && error.len() < 300, "{out}{error}");
    }
}

#[test]
fn a_bot_that_hangs_is_ended_with_all_that_it_started() {
    let [_, error] = play(&folder(), "read a; echo left; sleep 90 & sleep 90", "", 1);
    assert_says(&error, "tick 1: the bot `sh 'my bot.sh'` gave no answer in 5s");
}

#[test]
fn a_bot_that_stays_after_the_game_is_ended_and_the_result_stands() {
    let [out, error] = play(&folder(), &format!("{THROWER}; sleep 90; exit"), "--max-ticks 9", 0);
    assert_eq!((&json_lines(&out)[0]["ticks"], &*error), (&json!(9), ""));
}

#[test]
fn a_bot_does_not_outlive_a_game_that_is_killed() {
    let folder = folder();
    let mut command = command(&folder, "echo started >&2; sleep 90; exit", "");
    let mut game = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut error, mut said) = (BufReader::new(game.stderr.take().unwrap()), String::new());
    error.read_line(&mut said).unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    assert_eq!(
        in_time(move || error.read_to_string(&mut said).map(|_| said).unwrap()),
        "started\n"
    );
}

#[test]
fn the_game_up_to_a_failure_is_recorded() {
    for ticks in [0, 3] {
        let (folder, script) =
            (folder(), "read a; echo left; ".repeat(ticks) + "read a; echo oops");
        play(&folder, &script, "--record run.replay", 1);
        let replayed = run(&folder, "replay run.replay --verify --json", 0);
        assert_says(&replayed, &format!(r#""outcome":"stopped","ticks":{ticks},"#));
    }
}

#[test]
fn the_runs_before_a_failure_are_printed_and_the_error_names_its_seed() {
    let script = format!("echo >> runs; [ $(wc -l < runs) -le 2 ] || exit 1; {THROWER}");
    let folder = folder();
    let [out, error] = play(&folder, &script, "--max-ticks 5 --seed 7 --runs 50 --jobs 1", 1);
    assert_eq!(json!(Vec::from_iter(json_lines(&out).iter().map(|it| &it["seed"]))), json!([7, 8]));
    assert_says(&error, "seed 9: tick 0: ");
    assert_eq!(fs::read_to_string(folder.path().join("runs")).unwrap().lines().count(), 3);
}

#[test]
fn a_command_that_cannot_start_is_a_failure_and_one_that_is_no_command_is_wrong_usage() {
    assert_says(
        &run(ROOT, "simulate --bot-command ./nobody", 1),
        "cannot start the bot `./nobody`",
    );
    for (line, wanted) in [
        ("simulate --bot-command=", "names no program"),
        ("simulate --bot-command ''", "names no program"),
        ("simulate --bot-command 'sh", "unclosed quote"),
        ("play --bot-command \"sh", "unclosed quote"),
        ("simulate --bot-command sh --bot idle", "cannot be used with"),
        ("simulate --bot-command sh --inputs held.txt", "cannot be used with"),
    ] {
        assert_says(&run(ROOT, line, 2), wanted);
    }
}
