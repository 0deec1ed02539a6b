//! The files of games that can be resumed.

use super::replays::game;
use super::*;

fn ids(store: &Store) -> Vec<u64> {
    store.unfinished_games().iter().map(|it| it.id).collect()
}

#[test]
fn the_three_newest_are_kept_and_an_old_one_takes_the_note_of_its_pack_with_it() {
    let home = tempfile::tempdir().unwrap();
    for id in 1..=4 {
        open(&home).save_unfinished(id, &game(1), Some(Path::new("somewhere")));
    }
    let store = open(&home);
    assert_eq!(ids(&store), [4, 3, 2]);
    assert_eq!([1, 2].map(|id| store.pack_of_unfinished(id)), [None, Some("somewhere".into())]);
}

#[test]
fn one_from_a_newer_release_is_neither_offered_nor_dropped() {
    let home = tempfile::tempdir().unwrap();
    let (mut store, mut bytes) = (open(&home), game(1).encode());
    bytes[16] = 9;
    fs::create_dir(home.path().join("replays")).unwrap();
    let path = home.path().join("replays/unfinished-1.replay");
    fs::write(&path, &bytes).unwrap();
    (2..=6).for_each(|id| store.save_unfinished(id, &game(1), None));
    assert_eq!((ids(&store), fs::read(path).unwrap()), (vec![6, 5, 4], bytes));
}
