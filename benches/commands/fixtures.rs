//! Input files of a given size, and jobs that run a command.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mothloom");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const HARD_PUZZLE: &str = include_str!("../../tests/samples/hard-puzzle.toml");

pub type Job = Box<dyn FnOnce()>;

pub fn make_job(mut command: Command, expected_status: i32) -> Job {
    Box::new(move || {
        let output = command.stdout(Stdio::null()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(expected_status), "{command:?}: {message}");
    })
}

/// `arguments` are split as a shell would split them.
pub fn make_game_job(directory: &Path, arguments: &str, expected_status: i32) -> Job {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(arguments).unwrap()).current_dir(directory);
    make_job(command, expected_status)
}

/// A Long Night in practice never ends, so it plays exactly `tick_count` ticks.
pub fn make_simulate_job(directory: &Path, tick_count: u32, flags: &str) -> Job {
    let game = format!("simulate --mode long-night --practice --max-ticks {tick_count}");
    make_game_job(directory, &format!("{game} {flags}"), 0)
}

pub fn write_pack(directory: &Path, level_count: u32) {
    let casts = "[[cast]]\nmoths = '''\nB D B D B\nD D D D D\n'''\n".repeat(3);
    fs::create_dir_all(directory.join("levels")).unwrap();
    for index in 0..level_count {
        let level = format!("name = 'Level {index}'\n{casts}");
        fs::write(directory.join(format!("levels/{index:03}.toml")), level).unwrap();
    }
}

/// Writes `saves.json`, with replays that are each a minute long.
pub fn write_saves(directory: &Path, replay_count: u32) {
    make_simulate_job(directory, 3600, "--record a.replay")();
    let replay = BASE64_STANDARD.encode(fs::read(directory.join("a.replay")).unwrap());
    let mut saves: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/samples/saves-1.json")).unwrap();
    saves["replays"] =
        (0..replay_count).map(|index| (format!("{index}.replay"), &*replay)).collect();
    fs::write(directory.join("saves.json"), saves.to_string()).unwrap();
}

/// Gives each student a distinct copy of the model solution `file_name`.
pub fn write_class(directory: &Path, file_name: &str, student_count: u32) {
    let solution = fs::read_to_string(Path::new(ROOT).join("teaching/solutions").join(file_name));
    let solution = solution.unwrap();
    for index in 0..student_count {
        let student = directory.join(format!("student-{index}"));
        fs::create_dir(&student).unwrap();
        fs::write(student.join(file_name), format!("{solution}// {student:?}\n")).unwrap();
    }
}
