//! `--record` and `replay --verify`.

use std::fs;

use super::*;

/// `scripts/record-replays` makes these. If one fails, players' replays would too.
#[test]
fn every_recorded_game_still_prints_its_line() {
    let listing = |folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let files = listing("tests/replays").chain(listing("tests/samples"));
    let mut replayed = 0;
    for path in files.map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.ends_with(".replay") {
            let line = run(path.parent().unwrap(), &format!("replay {name} --verify --json"), 0);
            assert_eq!(line, fs::read_to_string(path.with_extension("json")).unwrap());
            replayed += 1;
        }
    }
    assert!(replayed >= 8);
}

#[test]
fn a_replay_prints_what_its_run_printed_after_its_level_and_pack_are_gone() {
    for game in [
        "--level mine.toml --bot novice",
        "--level mine.toml --inputs inputs.txt",
        "--level mine.toml --max-ticks 0",
        "--pack meadow --players 2 --difficulty fierce --max-ticks 2000",
        "--mode today --forbid-cuts --practice --max-ticks 600",
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("mine.toml"), LEVEL).unwrap();
        fs::write(home.path().join("inputs.txt"), "50 left\n90 throw").unwrap();
        run(&home, "new-pack meadow", 0);
        let line = run(&home, &format!("simulate {game} --record a.replay --json"), 0);
        fs::remove_file(home.path().join("mine.toml")).unwrap();
        fs::remove_dir_all(home.path().join("meadow")).unwrap();
        assert_eq!(run(&home, "replay a.replay --verify --json --data-dir data", 0), line);
        assert_eq!(fs::read_dir(&home).unwrap().count(), 2, "nothing else is written");
    }
}

#[test]
fn a_replay_that_is_cut_altered_newer_or_too_long_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let sound = fs::read(Path::new(ROOT).join("tests/samples/replay-1.replay")).unwrap();
    let with = |at: usize, byte: u8| [&sound[..at], &[byte], &sound[at + 1..]].concat();
    for (bytes, cause) in [
        (sound[..sound.len() - 1].to_vec(), "has been cut short or altered"),
        (with(500, !sound[500]), "has been cut short or altered"),
        (with(16, 2), "is in replay format 2"),
        (with(27, 1), "is over the limit of 24 hours"),
        (LEVEL.into(), "is not a Mothloom replay"),
    ] {
        fs::write(home.path().join("a.replay"), bytes).unwrap();
        assert_says(&run(&home, "replay a.replay --verify", 1), &format!("a.replay: {cause}"));
    }
}

#[test]
fn a_recording_that_cannot_be_made_is_an_error() {
    let home = tempfile::tempdir().unwrap();
    let said = run(&home, "simulate --max-ticks 5 --record no/a.replay", 1);
    assert_says(&said, "no/a.replay: cannot be written");
    assert_says(&run(&home, "simulate --max-ticks 5184001 --record a.replay", 2), "24 hours");
}
