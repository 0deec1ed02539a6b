//! A failure at each stage of a save, a kill at any moment, and copies that run at once.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use strum::VariantArray;

use super::failing_disk::FailingDisk::{self, FlushFolder, SetAside, Write};
use super::failing_disk::unfinished;
use super::*;

/// Names the folder that a run of the kill test is to save in until it is killed.
const VICTIM: &str = "MOTHLOOM_KILL_VICTIM";

#[test]
fn a_failure_at_any_stage_loses_nothing_and_the_next_save_makes_up_for_it() {
    for &stage in FailingDisk::VARIANTS {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("progress.jsonl");
        let mut store = open(&home);
        clear(&mut store, "earlier", 1);
        if stage == SetAside {
            fs::write(&path, fs::read_to_string(&path).unwrap() + "garbled").unwrap();
        }
        let before = fs::read(&path).unwrap();

        store.files.host = Box::new(stage);
        clear(&mut store, "during", 2);
        assert_matches!(store.take_notices()[..], [Notice::CannotSave { .. }], "{stage:?}");
        // By the last stage the new file is in place, though it might not last a power cut.
        assert_eq!(fs::read(&path).unwrap() == before, stage != FlushFolder, "{stage:?}");
        assert_eq!(unfinished(home.path()).len(), 0, "{stage:?}");

        store.files.host = Box::new(Desktop);
        clear(&mut store, "later", 3);
        let saved = open(&home);
        assert!(
            ["earlier", "during", "later"].iter().all(|level| saved.progress().is_cleared(level))
        );
    }
}

#[test]
fn copies_that_run_at_once_keep_each_others_scores_and_settings() {
    let home = tempfile::tempdir().unwrap();
    let both_open = std::sync::Barrier::new(2);
    let changes: [fn(&mut Settings); 2] = [|it| it.mute = true, |it| it.shake = false];
    thread::scope(|scope| {
        for change in changes {
            let (home, both_open) = (&home, &both_open);
            scope.spawn(move || {
                let mut copy = open(home);
                change(&mut copy.settings);
                both_open.wait();
                copy.save_settings();
                let initials = if copy.settings.mute { "ONE" } else { "TWO" };
                for score in 1..=5 {
                    copy.record_score(
                        ScoreTable::Sampler,
                        Score::new(initials, score, Difficulty::Gentle, 1, false),
                    );
                }
            });
        }
    });
    let saved = open(&home);
    assert_eq!(saved.progress().scores(&ScoreTable::Sampler).len(), 10);
    assert!(saved.settings.mute && !saved.settings.shake);
}

/// Runs this same test in a child that saves without end. `MOTHLOOM_KILLS` sets how many times.
#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_saved() {
    if let Some(folder) = env::var_os(VICTIM) {
        save_until_killed(open(folder));
    }
    let kills: u64 = env::var("MOTHLOOM_KILLS").map_or(30, |count| count.parse().unwrap());
    let home = tempfile::tempdir().unwrap();
    let mut mid_write = 0;
    for kill in 0..kills {
        let promised = kill_a_saver(home.path(), Duration::from_micros(kill * 397 % 5000));
        assert!(unfinished(home.path()).len() <= 1, "half-written files pile up");
        mid_write += unfinished(home.path()).len();
        let mut store = open(&home);
        assert_eq!(store.take_notices(), [], "kill {kill}");
        assert!(best(&store) >= promised && !store.settings.shake, "kill {kill}");
    }
    println!("{kills} kills, {mid_write} of them in the middle of a write");
}

fn best(store: &Store) -> u64 {
    store.progress().best(&category("level")).map_or(0, |best| best.score)
}

fn save_until_killed(mut store: Store) -> ! {
    store.settings.shake = false;
    loop {
        let score = best(&store) + 1;
        clear(&mut store, "level", score);
        store.settings.mute.toggle();
        store.save_settings();
        assert_eq!(store.take_notices(), []);
        // Should the parent die, this fails on the closed pipe and ends the child.
        println!("\nsaved {score}");
    }
}

/// Kills a child `delay` after its first save, and gives the last score that it said was saved.
fn kill_a_saver(folder: &Path, delay: Duration) -> u64 {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["a_kill_at_any_moment_loses_nothing_that_was_saved", "--nocapture"])
        .env(VICTIM, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut saves = lines.filter_map(|line| line.strip_prefix("saved ")?.parse().ok());
    let first = saves.next();
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    saves.last().or(first).expect("the child saved at least once")
}

#[test]
fn all_that_could_not_be_saved_is_saved_at_the_next_chance() {
    use crate::storage::replay::tests::{first_level, recorded};
    let home = tempfile::tempdir().unwrap();
    let (mut store, size) = (open(&home), WindowSize { width: 800, height: 600, maximised: false });
    store.files.host = Box::new(Write);
    store.settings.mute = true;
    store.set_window_size(size);
    clear(&mut store, "dusk-1", 1);
    store.save_replay(&ReplaySlot::Last, &recorded(&first_level(), 1));
    store.save_all();
    assert_eq!(open(&home).window_size(), None);

    store.files.host = Box::new(Desktop);
    store.save_all();
    let saved = open(&home);
    assert!(saved.settings.mute && saved.progress().is_cleared("dusk-1"));
    assert_eq!((saved.replays().len(), saved.window_size()), (1, Some(size)));
}
