//! The replays that are kept without asking.

use super::*;
use crate::storage::Replay;
use crate::storage::replay::tests::{first_level, recorded};

pub fn game(ticks: u32) -> Replay {
    recorded(&first_level(), ticks)
}

pub fn lengths(store: &Store) -> Vec<u32> {
    store.replays().iter().map(|it| it.info.as_ref().unwrap().summary.ticks).collect()
}

#[test]
fn each_occasion_keeps_its_latest_and_the_last_game_is_listed_first() {
    let home = tempfile::tempdir().unwrap();
    let (mut store, best) = (open(&home), ReplaySlot::Best(category("dusk-1")));
    for (slot, ticks) in [(&ReplaySlot::Last, 1), (&ReplaySlot::Last, 2), (&best, 3), (&best, 4)] {
        store.save_replay(slot, &game(ticks));
    }
    assert_eq!(lengths(&open(&home)), [2, 4]);
    let path = home.path().join("replays/best-dusk-1-standard-1p.replay");
    assert_eq!(Replay::read(&Desktop, &path).unwrap().verify(), Ok(game(4).summary));
}

#[test]
fn levels_with_awkward_names_stay_apart_and_inside_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let names = ["a/b", "a-b", "A-B", "../../a", "é", "è", &"long".repeat(99)];
    let mut store = open(&home);
    names.iter().for_each(|name| store.save_replay(&ReplaySlot::Best(category(name)), &game(1)));
    assert_eq!((store.replays().len(), store.take_notices()), (names.len(), vec![]));
}

#[test]
fn a_damaged_replay_is_set_aside_and_a_newer_one_left_untouched() {
    let home = tempfile::tempdir().unwrap();
    let (mut store, path) = (open(&home), home.path().join("replays/last.replay"));
    store.save_replay(&ReplaySlot::Last, &game(1));
    let mut bytes = fs::read(&path).unwrap();

    fs::write(&path, &bytes[..99]).unwrap();
    assert_eq!(store.replays()[0].info, Err("damaged"));
    store.save_replay(&ReplaySlot::Last, &game(2));
    assert_eq!(fs::read(path.with_extension("replay.damaged-1")).unwrap(), bytes[..99]);
    assert_eq!(lengths(&store), [2]);

    bytes[16] = 9;
    fs::write(&path, &bytes).unwrap();
    store.save_replay(&ReplaySlot::Last, &game(3));
    assert_eq!(fs::read(&path).unwrap(), bytes);
    assert_eq!(store.replays()[0].info, Err("too new"));
    assert!(told(&mut store)[0].starts_with("last.replay: is in replay format 9"));
}

#[test]
fn a_failed_save_is_told_and_leaves_the_earlier_replay() {
    use super::failing_disk::FailingDisk::*;
    for stage in [MakeFolder, Lock, Read, Create, Write, Flush, Rename] {
        let home = tempfile::tempdir().unwrap();
        let mut store = open(&home);
        store.save_replay(&ReplaySlot::Last, &game(1));
        store.files.host = Box::new(stage);
        store.save_replay(&ReplaySlot::Last, &game(2));
        assert_matches!(store.take_notices()[..], [Notice::CannotSave { .. }], "{stage:?}");
        assert_eq!(lengths(&open(&home)), [1], "{stage:?}");
    }
}

#[test]
fn a_result_that_another_copy_has_beaten_is_no_best_to_keep_a_replay_of() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [open(&home), open(&home)];
    assert!(clear(&mut one, "dusk-1", 90));
    assert!(!clear(&mut other, "dusk-1", 50));
}

#[test]
fn no_best_replay_is_replaced_while_the_progress_cannot_be_read() {
    let home = tempfile::tempdir().unwrap();
    let best = ReplaySlot::Best(category("dusk-1"));
    open(&home).save_replay(&best, &game(1));
    fs::write(home.path().join("progress.jsonl"), "{\"format\":9}").unwrap();
    let mut store = open(&home);
    store.save_replay(&best, &game(2));
    store.save_replay(&ReplaySlot::Last, &game(3));
    assert_eq!(lengths(&store), [3, 1]);
}

#[test]
fn a_best_on_a_remade_level_neither_blocks_nor_replaces_the_earlier_one() {
    let home = tempfile::tempdir().unwrap();
    let (old, new) = (category("dusk-1"), ScoreCategory { edition: 2, ..category("dusk-1") });
    let mut store = open(&home);
    for (category, score) in [(&old, 50), (&new, 10), (&new, 90)] {
        assert!(store.record_clear(category.clone(), Best { score, ..Best::default() }));
        store.save_replay(&ReplaySlot::Best(category.clone()), &game(score as u32));
    }
    let store = open(&home);
    for (category, score) in [(old, 50), (new, 90)] {
        assert_eq!(store.progress().best(&category).unwrap().score, score);
        assert_eq!(u64::from(store.replay_in(&ReplaySlot::Best(category)).unwrap().ticks()), score);
    }
}
