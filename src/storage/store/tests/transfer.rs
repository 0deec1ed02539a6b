//! Exported saves, and two copies of the game that have no lock between them.

use super::replays::{game, lengths};
use super::*;
use crate::storage::SavesFile;

const SAMPLE: &str = include_str!("../../../../tests/samples/saves-1.json");

fn clear_with_replay(store: &mut Store, level: &str, score: u32) {
    clear(store, level, score.into());
    store.save_replay(&ReplaySlot::Best(category(level)), &game(score));
}

fn through_a_file(store: &mut Store) -> SavesFile {
    let text = store.export().unwrap().encode("saves.json").unwrap();
    SavesFile::decode("saves.json", text.as_bytes()).unwrap()
}

fn sorted_lengths(store: &Store) -> Vec<u32> {
    let mut lengths = lengths(store);
    lengths.sort_unstable();
    lengths
}

#[test]
fn an_import_adds_to_what_is_there_and_each_best_keeps_its_own_replay() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut theirs, mut ours] = homes.each_ref().map(open);
    for (level, their_score, our_score) in [("dusk-1", 10, 11), ("dusk-2", 22, 21)] {
        clear_with_replay(&mut theirs, level, their_score);
        clear_with_replay(&mut ours, level, our_score);
    }
    clear_with_replay(&mut theirs, "dusk-3", 30);
    for (store, home, ticks) in [(&mut theirs, &homes[0], 40), (&mut ours, &homes[1], 41)] {
        store.save_replay(&ReplaySlot::Last, &game(ticks));
        fs::write(home.path().join("replays/mine.replay"), game(ticks + 10).encode()).unwrap();
    }
    (theirs.settings.music_volume, theirs.settings.full_screen) = (5, true);
    ours.settings.shake = false;

    for _ in 0..2 {
        ours.import(&through_a_file(&mut theirs));
        let again = open(&homes[1]);
        let best = |level| again.progress().best(&category(level)).unwrap().score;
        assert_eq!(["dusk-1", "dusk-2", "dusk-3"].map(best), [11, 22, 30]);
        assert_eq!(sorted_lengths(&again), [11, 22, 30, 41, 50, 51]);
        assert_eq!(
            again.settings,
            Settings { music_volume: 5, shake: false, ..Settings::default() }
        );
    }
}

#[test]
fn what_could_not_be_saved_is_still_exported() {
    let mut store = Store::open(Box::new(Desktop), None);
    clear_with_replay(&mut store, "dusk-1", 10);
    assert_eq!(
        through_a_file(&mut store).to_string(),
        "the settings, 0 high scores, 1 best and 1 replay"
    );
}

#[test]
fn a_replays_name_cannot_lead_out_of_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let names = ["../../a.replay", "/b.replay", "..\\c.replay", "../settings.toml", "", ".\n"];
    let replays =
        names.iter().zip(1..).map(|(name, ticks)| (name.to_string(), game(ticks).encode()));
    let (settings, progress) = Default::default();
    let mut store = open(home.path().join("in/deep"));
    store.import(&SavesFile { settings, progress, replays: replays.collect() });
    assert_eq!((sorted_lengths(&store), told(&mut store)), (vec![1, 2, 3, 4, 5, 6], vec![]));
    for folder in ["", "in", "in/deep"] {
        assert_eq!(fs::read_dir(home.path().join(folder)).unwrap().count(), 1, "{folder}");
    }
}

#[test]
fn the_sample_of_format_1_still_reads_however_an_editor_saved_it() {
    let saves = SavesFile::decode("saves.json", SAMPLE.as_bytes()).unwrap();
    assert_eq!(saves.to_string(), "the settings, 1 high score, 0 bests and 1 replay");
    assert_eq!((saves.settings.music_volume, saves.progress.last_initials()), (35, Some("ZOË")));
    let marked = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        assert_eq!(SavesFile::decode("saves.json", bytes).as_ref(), Ok(&saves));
    }
}

#[test]
fn a_faulty_file_is_refused_whole_with_its_cause() {
    for (text, cause) in [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "saves.json:1: has been cut short or altered"),
        ("{\"format\":1}".to_owned(), "saves.json: is not a file of exported saves"),
        (
            "{\"mothloom\":\"saves\",\"format\":2}".to_owned(),
            "is in format 2, from a newer Mothloom",
        ),
        (
            SAMPLE.replace("{\\\"score", "{\\\"scone"),
            "carries a bad file: progress.jsonl:2: is not a record",
        ),
        (
            SAMPLE.replace("TW90aGxv", "TW90aGx!"),
            "carries a bad file: \"last.replay\": is not Base64",
        ),
        (SAMPLE.replace("TW90aGxv", "TW90aGxw"), "\"last.replay\": is not a Mothloom replay"),
        (" ".repeat((64 << 20) + 1), "is over the limit of 64 MiB"),
    ] {
        let said = SavesFile::decode("saves.json", text.as_bytes()).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_save_that_was_written_over_is_put_back_once_and_then_both_copies_rest() {
    let (home, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let [mut one, mut other] = [&home, &elsewhere].map(open);
    clear(&mut one, "dusk-1", 10);
    // The other read the file before that save, and wrote it afterwards.
    clear(&mut other, "dusk-2", 20);
    let file = home.path().join("progress.jsonl");
    fs::copy(elsewhere.path().join("progress.jsonl"), &file).unwrap();
    one.follow_progress();
    assert!(["dusk-1", "dusk-2"].iter().all(|level| open(&home).progress().is_cleared(level)));

    let marked = fs::read_to_string(&file).unwrap() + "\n";
    fs::write(&file, &marked).unwrap();
    one.follow_progress();
    assert_eq!(fs::read_to_string(&file).unwrap(), marked);
}

#[test]
fn an_export_carries_every_kind_of_record_and_each_first_place_keeps_its_replay() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let sample = include_str!("../../../../tests/samples/progress-2.jsonl");
    fs::write(homes[0].path().join("progress.jsonl"), sample).unwrap();
    let [mut theirs, mut ours] = homes.each_ref().map(open);
    let [gentle, standard] = [0, 1].map(|it| ReplaySlot::Top(ScoreTable::Sampler, Terms::ALL[it]));
    let mixed = ReplaySlot::MixedTop(ScoreTable::Sampler);
    for (slot, ticks) in [(&gentle, 1), (&standard, 2), (&mixed, 3)] {
        theirs.save_replay(slot, &game(ticks));
    }
    ours.record_score(
        ScoreTable::Sampler,
        Score::new("ME", 30_000, Difficulty::Standard, 1, false),
    );
    ours.save_replay(&standard, &game(4));

    ours.import(&through_a_file(&mut theirs));
    let written = fs::read_to_string(homes[1].path().join("progress.jsonl")).unwrap();
    assert!(sample.lines().skip(1).all(|line| written.contains(line)), "{written}");
    let ours = open(&homes[1]);
    assert_eq!([gentle, standard, mixed].map(|it| ours.replay_in(&it).unwrap().ticks()), [1, 4, 3]);
}
