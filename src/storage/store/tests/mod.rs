//! The store on a real folder.

mod failing_disk;
mod faults;
mod packs;
mod replays;
mod transfer;
mod unfinished;

use std::assert_matches;
use std::fs;
use std::path::Path;

use super::*;
use crate::platform::desktop::{Desktop, open_store};
use crate::storage::{Difficulty, Medal, Terms};

fn category(level: &str) -> ScoreCategory {
    ScoreCategory {
        level: level.to_owned(),
        difficulty: Difficulty::Standard,
        players: 1,
        edition: 1,
    }
}

fn clear(store: &mut Store, level: &str, score: u64) -> bool {
    store.record_clear(category(level), Best { score, ticks: 100, ..Default::default() })
}

fn open(folder: impl AsRef<Path>) -> Store {
    open_store(Some(folder.as_ref()))
}

fn told(store: &mut Store) -> Vec<String> {
    store.take_notices().iter().map(Notice::to_string).collect()
}

#[test]
fn opening_creates_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(home.path().join("new"));
    store.save_all();
    assert_eq!((store.take_notices(), store.packs()), (vec![], vec![]));
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn only_a_better_result_is_a_new_best() {
    let home = tempfile::tempdir().unwrap();
    let news = [50, 40, 50, 60].map(|score| clear(&mut open(&home), "dusk-1", score));
    assert_eq!(news, [true, false, false, true]);
    assert_eq!(
        open(&home).progress().best(&ScoreCategory { players: 2, ..category("dusk-1") }),
        None
    );
}

#[test]
fn a_damaged_file_is_set_aside_once_and_its_good_values_live_on() {
    let home = tempfile::tempdir().unwrap();
    for (number, damaged) in [(1, "mute = true # hush\nshake = fal"), (2, "mute = true\n= =")] {
        fs::write(home.path().join("settings.toml"), damaged).unwrap();
        let kept_as = format!("settings.toml.damaged-{number}");
        let notices = open(&home).take_notices();
        assert_eq!(fs::read_to_string(home.path().join(&kept_as)).unwrap(), damaged);
        assert_eq!(
            notices,
            [Notice::Damaged { file: "settings.toml".into(), kept_as: Some(kept_as) }]
        );
        let mut again = open(&home);
        assert!(again.settings.mute && again.take_notices().is_empty());
    }
}

#[test]
fn empty_and_oversized_files_are_set_aside_whole() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "").unwrap();
    fs::write(home.path().join("progress.jsonl"), vec![b'x'; 2 << 20]).unwrap();
    assert_eq!(open(&home).take_notices().len(), 2);
    assert_eq!(fs::metadata(home.path().join("progress.jsonl.damaged-1")).unwrap().len(), 2 << 20);
    assert_eq!(open(&home).take_notices(), []);
}

#[test]
fn what_was_asked_for_one_run_is_not_in_the_first_settings_file() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(&home);
    store.override_settings(|settings| settings.mute = true);
    store.settings.shake = false;
    store.save_settings();
    assert_eq!(open(&home).settings, Settings { shake: false, ..Settings::default() });
}

#[test]
fn files_from_a_newer_release_are_named_and_left_untouched() {
    let home = tempfile::tempdir().unwrap();
    let files =
        [("settings.toml", "format = 9\nshake = false"), ("progress.jsonl", "{\"format\":9}\n?")];
    files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
    let mut store = open(&home);
    assert_eq!(store.settings, Settings::default());
    store.settings.mute = true;
    store.save_settings();
    clear(&mut store, "dusk-1", 1);
    let notices = told(&mut store);
    assert_eq!(notices.len(), 2);
    for ((name, text), notice) in files.iter().zip(notices) {
        assert!(notice.starts_with(&format!("{name}: is in format 9")), "{notice}");
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), *text);
    }
}

#[test]
fn with_nowhere_to_save_it_remembers_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for mut store in [Store::open(Box::new(Desktop), None), open(file.path().join("under a file"))]
    {
        clear(&mut store, "dusk-1", 1);
        assert_matches!(store.take_notices()[..], [Notice::CannotSave { .. }]);
        store.settings.mute = true;
        store.save_settings();
        assert_eq!(store.save_picture(b"png"), None);
        assert_eq!(store.take_notices(), []);
        assert!(store.progress().is_cleared("dusk-1"));
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, "mute = false").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut store = open(&home);
    store.settings.mute = true;
    store.save_settings();
    assert_eq!(
        told(&mut store),
        ["Cannot save: settings.toml: permission denied. You can play on."]
    );
    assert!(!open(&home).settings.mute);
}

#[cfg(target_os = "linux")]
#[test]
fn a_linked_crlf_file_in_a_folder_that_is_not_utf8_stays_all_three() {
    use std::os::unix::ffi::OsStrExt;
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    let target = home.path().join("mine.toml");
    fs::create_dir(&folder).unwrap();
    fs::write(&target, "format = 1\r\nmute = false\r\n").unwrap();
    std::os::unix::fs::symlink(&target, folder.join("settings.toml")).unwrap();
    let mut store = open(&folder);
    store.settings.mute = true;
    store.save_settings();
    assert_eq!(fs::read_to_string(target).unwrap(), "format = 1\r\nmute = true\r\n");
}

#[test]
fn a_picture_never_replaces_another() {
    let home = tempfile::tempdir().unwrap();
    let names = [b"one", b"two"].map(|png| open(&home).save_picture(png).unwrap());
    assert_eq!(
        names.map(|name| fs::read(home.path().join("pictures").join(name)).unwrap()),
        [b"one", b"two"]
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_what_is_not_there_yet_stays_and_its_target_is_written() {
    for (link, target, written) in [
        ("saves/settings.toml", "../mine.toml", "mine.toml"),
        ("saves/settings.toml", "../dotfiles/games/mine.toml", "dotfiles/games/mine.toml"),
        ("saves/settings.toml", "../onward", "mine.toml"),
        ("saves", "dotfiles/games", "dotfiles/games/settings.toml"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let link = home.path().join(link);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, &link).unwrap();
        std::os::unix::fs::symlink("mine.toml", home.path().join("onward")).unwrap();
        let mut store = open(home.path().join("saves"));
        store.settings.mute = true;
        store.save_settings();
        assert!(link.is_symlink() && home.path().join("onward").is_symlink(), "{target}");
        assert!(fs::read_to_string(home.path().join(written)).unwrap().contains("mute = true"));
    }
}

#[test]
fn the_window_size_is_read_from_its_sample_and_a_garbled_one_is_forgotten() {
    let home = tempfile::tempdir().unwrap();
    let sample = WindowSize { width: 1001, height: 703, maximised: true };
    for (text, size, notices) in [
        (include_str!("../../../../tests/samples/window-1.json"), Some(sample), 0),
        ("{\"format\":1,\"width\":-", None, 0),
        ("{\"format\":2}", None, 1),
    ] {
        fs::write(home.path().join("window.json"), text).unwrap();
        let mut store = open(&home);
        assert_eq!((store.window_size(), store.take_notices().len()), (size, notices), "{text}");
    }
}
