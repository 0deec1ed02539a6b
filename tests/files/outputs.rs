//! The files that `simulate` writes are whole or absent, whatever happens to it or to its reader.
#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::process::{Child, Command, Stdio};

use super::*;

/// A game that is under way: it has printed some of its trace, and waits to print more.
fn traced(folder: &Path, line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mothloom"));
    command.current_dir(folder).args(line.split(' ')).arg("--trace").stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut vec![0; 200_000]).unwrap();
    child
}

#[test]
fn a_game_that_is_interrupted_leaves_no_sound_and_spoils_no_earlier_one() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("old.wav"), "earlier").unwrap();
    for name in ["old.wav", "new.wav"] {
        let mut child = traced(home.path(), &format!("simulate --audio {name}"));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    assert_eq!(fs::read(home.path().join("old.wav")).unwrap(), b"earlier");
}

#[test]
fn a_file_that_is_sent_down_the_pipe_is_all_that_goes_down_it() {
    let home = tempfile::tempdir().unwrap();
    for flag in ["--audio", "--record", "--screenshot"] {
        let result = run(&home, &format!("simulate --max-ticks 99 --json {flag} file"), 0);
        let mut command = cargo_bin_cmd!("mothloom");
        command.args(["simulate", "--max-ticks", "99", "--json", flag, "/dev/stdout"]);
        let done = command.assert().success().stderr(result);
        assert!(done.get_output().stdout == fs::read(home.path().join("file")).unwrap(), "{flag}");
    }
}

#[test]
fn the_files_are_written_though_nobody_reads_the_rest_of_the_trace() {
    let home = tempfile::tempdir().unwrap();
    let mut child = traced(home.path(), "simulate --level dusk-2 --record a.replay");
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    let whole_game = run(&home, "simulate --level dusk-2 --json", 0);
    assert_eq!(run(&home, "replay --verify --json a.replay", 0), whole_game);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_game() {
    let home = tempfile::tempdir().unwrap();
    for flag in ["--audio", "--record", "--screenshot"] {
        // `run` holds that nothing was traced.
        let said = run(&home, &format!("simulate --trace {flag} no/file"), 1);
        assert_says(&said, "no/file: cannot be written: there is no such folder");
    }
}
