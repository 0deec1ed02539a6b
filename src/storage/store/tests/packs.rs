//! Progress follows a pack.

use super::*;

fn info(id: &str, earlier: &[&str]) -> PackInfo {
    let earlier_ids = earlier.iter().map(|it| (*it).to_owned()).collect();
    let title = "The Meadow".to_owned();
    PackInfo { id: id.into(), earlier_ids, title, author: None, manifest: None, ignored: vec![] }
}

fn score(store: &mut Store, pack: &str, points: u64) {
    store.record_score(
        ScoreTable::Pack(pack.into()),
        Score::new("A", points, Difficulty::Gentle, 1, false),
    );
}

fn tables(store: &Store) -> Vec<(&str, usize)> {
    let progress = store.progress();
    let tables = progress.pack_tables().map(|table| match table {
        ScoreTable::Pack(id) => (progress.pack_title(id), progress.scores(table).len()),
        _ => unreachable!(),
    });
    tables.collect()
}

#[test]
fn what_was_kept_under_a_folders_name_is_copied_to_its_id_and_shown_once() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    clear(&mut store, "folder/one", 70);
    clear(&mut store, "folder-2/two", 70);
    score(&mut store, "folder", 900);
    (0..2).for_each(|_| store.migrate_pack(&info("id", &["folder"])));

    let mut store = open(&home);
    for level in ["id/one", "folder/one"] {
        assert!(store.progress().is_cleared(level));
        assert_eq!(store.progress().best(&category(level)).unwrap().score, 70);
    }
    assert!(!store.progress().is_cleared("id/two"));
    assert_eq!(tables(&store), [("The Meadow", 1)]);
    score(&mut store, "folder", 800);
    assert_eq!(tables(&store), [("folder", 2), ("The Meadow", 1)], "another pack has that name");
}

#[test]
fn a_pack_that_has_not_been_played_saves_nothing() {
    let home = tempfile::tempdir().unwrap();
    open(&home).migrate_pack(&info("id", &["folder"]));
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn the_sample_with_a_packs_names_is_read_whole() {
    let home = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../../tests/samples/progress-1-packs.jsonl");
    fs::write(home.path().join("progress.jsonl"), sample).unwrap();
    let store = open(&home);
    assert_eq!(tables(&store), [("The Meadow", 1)]);
    assert_eq!(
        progress::file::write(store.progress()),
        sample.replace("\"format\":1", "\"format\":2")
    );
}

#[test]
fn medals_solutions_and_editions_follow_a_pack_and_unlock_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    store.note(Record::Medal("folder/one".into(), Medal::Own));
    store.note(Record::Solved("folder/two".into(), 3));
    let remade = |level| ScoreCategory { edition: 2, ..category(level) };
    store.record_clear(remade("folder/one"), Best { score: 5, ..Best::default() });
    store.migrate_pack(&info("id", &["folder"]));

    let store = open(&home);
    let progress = store.progress();
    assert!(progress.has_medal("id/one", Medal::Own) && progress.medal_count() == 0);
    assert_eq!(
        (progress.fewest_throws("id/two"), progress.best(&category("id/one"))),
        (Some(3), None)
    );
    assert_eq!(progress.best(&remade("id/one")).unwrap().score, 5);
}
