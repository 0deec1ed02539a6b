//! `simulate` and `levels`.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{LEVEL, ROOT, assert_says, run};

fn lines(folder: impl AsRef<std::path::Path>, line: &str) -> Vec<Value> {
    run(folder, line, 0).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_run_is_one_line_with_the_promised_fields_in_order() {
    let line = run(ROOT, "simulate --level dusk-1 --seed 7 --max-ticks 100 --bot idle --json", 0);
    let start = r#"{"level":"dusk-1","seed":7,"outcome":"stopped","ticks":100,"score":0,"throws":0,"cuts":0,"spools":3,"checksum":""#;
    let checksum = line.strip_prefix(start).and_then(|rest| rest.strip_suffix("\"}\n")).unwrap();
    assert!(checksum.len() == 16 && u64::from_str_radix(checksum, 16).is_ok(), "{line}");
}

#[test]
fn runs_print_in_seed_order_and_the_same_whatever_the_jobs() {
    let play = |jobs| {
        lines(ROOT, &format!("simulate --level dusk-2 --seed 5 --runs 6 --jobs {jobs} --json"))
    };
    let alone = play(1);
    assert_eq!(alone, play(3));
    assert_eq!(
        alone.iter().map(|run| run["seed"].as_u64().unwrap()).collect::<Vec<_>>(),
        [5, 6, 7, 8, 9, 10]
    );
    assert_eq!(lines(ROOT, "simulate --level dusk-2 --seed 7 --json")[0], alone[2]);
    assert_ne!(alone[0]["checksum"], alone[1]["checksum"]);
}

#[test]
fn a_trace_shows_the_wall_states_the_beat_and_delayed_removals() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), LEVEL.replace("D D D", "D D D D D D D")).unwrap();
    fs::write(folder.path().join("keys.txt"), "80 right # to the wall\n30 left\n300 throw\n")
        .unwrap();
    let mut trace = lines(&folder, "simulate --level mine.toml --inputs keys.txt --trace --json");
    let last = trace.pop().unwrap();
    assert_eq!((&last["outcome"], &last["ticks"]), (&json!("stopped"), &json!(410)));
    let renamed = trace.iter().find(|line| line["name"] == "NeedleObserver").unwrap();
    assert_eq!(renamed["type"], "MissileObserver");
    trace.iter_mut().for_each(|line| _ = line.as_object_mut().unwrap().remove("type").unwrap());
    for wanted in [
        json!({"tick": 1, "pattern": "command", "name": "AlienGridMoveCommand", "by": "TimerManager"}),
        json!({"tick": 53, "pattern": "state", "name": "ShipStateRightWall", "from": "ShipStateReady"}),
        json!({"tick": 81, "pattern": "state", "name": "ShipStateReady", "from": "ShipStateRightWall"}),
    ] {
        assert!(trace.contains(&wanted), "{wanted}");
    }
    let has = |key, value| trace.iter().any(|line| line[key] == value);
    assert!(has("by", "DelayedManager") && has("pattern", "observer") && has("answer", "hit"));
}

#[test]
fn every_mode_and_difficulty_plays_with_two_shuttles() {
    for (mode, level) in [("sampler", "dusk-1"), ("long-night", "watch-1"), ("today", "today")] {
        let play = |difficulty| {
            let line = format!(
                "simulate --mode {mode} --difficulty {difficulty} --players 2 --seed 3 --max-ticks 500 --json"
            );
            lines(ROOT, &line).remove(0)
        };
        let (gentle, fierce) = (play("gentle"), play("fierce"));
        assert_eq!(gentle["level"], level);
        assert_ne!(gentle["checksum"], fierce["checksum"]);
    }
}

#[test]
fn a_screenshot_is_1280_by_720_and_the_sound_is_as_long_as_the_game() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, "simulate --max-ticks 120 --screenshot a.png --audio a.wav", 0);
    let png = fs::read(folder.path().join("a.png")).unwrap();
    assert_eq!(png[16..24], [1280_u32.to_be_bytes(), 720_u32.to_be_bytes()].concat());
    let mut wav = hound::WavReader::open(folder.path().join("a.wav")).unwrap();
    assert_eq!(wav.duration() / wav.spec().sample_rate, 2);
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 2000));
}

#[test]
fn audio_file_has_correct_chunk_lengths_and_replaces_earlier_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.wav");
    fs::write(&path, vec![1; 5_000_000]).unwrap();
    run(&directory, "simulate --max-ticks 1000 --audio a.wav", 0);
    let bytes = fs::read(&path).unwrap();
    // 800 frames a tick, and six ticks of fade.
    let frame_count = 1006 * 800;
    assert_eq!(hound::WavReader::new(&*bytes).unwrap().duration(), frame_count);
    assert_eq!(bytes.len() as u32, 44 + 4 * frame_count);
    assert_eq!(bytes[4..8], (bytes.len() as u32 - 8).to_le_bytes());
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
fn simulate_writes_only_what_it_is_asked_to() {
    let folder = tempfile::tempdir().unwrap();
    run(&folder, "simulate --level dusk-1 --data-dir saves", 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_sampler_lists_eighteen_levels_in_order_each_with_a_name_of_its_own() {
    let levels = lines(ROOT, "levels --json");
    let ids = ["dusk", "midnight", "dawn"]
        .map(|cloth| (1..=6).map(move |number| json!(format!("{cloth}-{number}"))));
    assert!(levels.iter().map(|level| level["id"].clone()).eq(ids.into_iter().flatten()));
    let names: std::collections::HashSet<_> =
        levels.iter().map(|level| level["name"].as_str().unwrap()).collect();
    assert_eq!(names.len(), 18);
}

#[test]
fn a_bad_file_is_status_1_and_wrong_usage_is_status_2() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("keys.txt"), "5 left\n5 thorw\n").unwrap();
    assert_says(
        &run(&folder, "simulate --inputs keys.txt", 1),
        "keys.txt:2: there is no button \"thorw\"; did you mean throw?",
    );
    assert_says(&run(ROOT, "simulate --level dusk1", 1), "did you mean dusk-1?");
    assert_says(&run(ROOT, "simulate --bot wizard", 2), "steady");
    assert_says(&run(ROOT, "simulate --runs 2 --audio a.wav", 2), "--audio saves one run");
    assert_says(
        &run(ROOT, &format!("simulate --runs 2 --seed {}", u64::MAX), 2),
        "past the last seed",
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mothloom"));
    let mut child = command
        .args(["simulate", "--trace"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_game_can_start_at_a_later_cast_and_its_replay_does_too() {
    let home = tempfile::tempdir().unwrap();
    let last = "[[cast]]\nmoths = 'P P'\nsway = 'gust'\n";
    fs::write(home.path().join("both.toml"), format!("{LEVEL}{last}")).unwrap();
    fs::write(home.path().join("last.toml"), format!("name = 'Mine'\n{last}")).unwrap();
    let result = |game: &str| {
        let line = lines(&home, &format!("simulate --json --level {game}")).remove(0);
        ["outcome", "ticks", "score", "throws"].map(|field| line[field].clone())
    };
    assert_eq!(result("both.toml --cast 2"), result("last.toml"));
    assert_eq!(result("both.toml --cast 1"), result("both.toml"));

    let played = run(&home, "simulate --level dusk-6 --cast 3 --record a.replay --json", 0);
    assert_eq!(run(&home, "replay --verify --json a.replay", 0), played);
    // A boss that began in an earlier phase would be seen to leave it.
    let trace = run(&home, "simulate --level dusk-6 --cast 3 --bot master --trace", 0);
    assert!(!trace.contains("BossPhaseRoused") && !trace.contains("BossPhaseWaking"));

    for command in ["simulate", "play"] {
        let said = run(&home, &format!("{command} --level both.toml --cast 3"), 2);
        assert_says(&said, "there is no cast 3; the last is 2");
        assert_says(&run(&home, &format!("{command} --level both.toml --cast 0"), 2), "--cast");
        assert_says(&run(&home, &format!("{command} --cast 1"), 2), "--level");
    }
}
