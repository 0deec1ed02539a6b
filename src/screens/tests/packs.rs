//! Packs that are zipped, renamed, dropped on the window, or saved while they are played.

use std::fs;
use std::io::Write;

use super::files::level_called;
use super::*;
use crate::screens::WatchedFiles;
use crate::storage::ScoreTable;

const TUNE: &str = include_str!("../../../tests/samples/format-1.tune");
const MANIFEST: &str = include_str!("../../../tests/samples/pack-1.toml");

fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

fn write_zip(path: &Path, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn progress_made_in_a_folder_follows_it_into_a_manifest_and_then_a_zip() {
    let (mut visit, home) = Visit::first();
    let (packs, level) = (home.path().join("packs"), level_called("Attic"));
    write(&packs, "homespun/one.toml", &level);
    write(&packs, "__MACOSX/homespun/._one.toml", "");
    visit.tap("Enter").click("Level packs").wait(40);
    assert!(visit.find("__MACOSX").is_none());
    visit.click("homespun").tap("Enter").play_well_until("Ending").screens.close();

    write(&packs, "homespun/pack.toml", MANIFEST);
    Visit::to(StartScreen::Title, home.path()).tap("Enter").click("Level packs");
    fs::remove_dir_all(packs.join("homespun")).unwrap();
    write_zip(&packs.join("Other Name.ZIP"), &[("one.toml", &level), ("pack.toml", MANIFEST)]);
    let mut visit = Visit::to(StartScreen::Title, home.path());
    visit.tap("Enter").click("Level packs").look("packs-titled").reads("by A Weaver");
    visit
        .click("The Meadow")
        .is_on("Map")
        .look("pack-map-titled")
        .reads("The Meadow")
        .reads("best");
    visit.tap("Escape Escape Escape").click("High scores").tap("Left").wait(40).reads("The Meadow");
    visit.tap("Left").wait(40).reads("Today's Cloth");
}

#[test]
fn saving_any_file_of_a_pack_reloads_it_and_the_underside_stays_open() {
    let home = tempfile::tempdir().unwrap();
    let pack = home.path().join("pack");
    write(&pack, "levels/one.toml", &level_called("One"));
    let files = WatchedFiles::level(&pack.join("levels/one.toml"), None, 0);
    let mut visit = Visit::to(StartScreen::Files(files), home.path());
    visit.tap("F1 3");
    for (name, text, screen) in [
        ("charts/moth.txt", "chart dustling\nc", "InspectorScreen"),
        ("charts/moth.txt", "chart dustling\n??", "ErrorScreen"),
        ("charts/moth.txt", "chart dustling\nccc", "InspectorScreen"),
        ("tunes/dusk.tune", TUNE, "InspectorScreen"),
        ("kinds.toml", "[[kind]]\nletter = 'D'\nname = 'Dustling'\npoints = 7", "InspectorScreen"),
        ("pack.toml", MANIFEST, "InspectorScreen"),
    ] {
        write(&pack, name, text);
        assert!(visit.wait(9).screens.follow_files(), "{name}");
        visit.is_on(screen);
    }
    let world = visit.game().world();
    let rulebook = &world.setup.rulebook;
    assert_eq!(
        (world.clock.now(), rulebook.charts[0].frames[0].width, rulebook.tunes.len()),
        (0, 3, 1)
    );
    assert_eq!(rulebook.kinds.last().unwrap().points, 7);
    assert_eq!(visit.screens.context().inspector_page, 2);
    assert!((0..99).any(|_| !visit.wait(1).game().world().output.journal.entries().is_empty()));

    for unread in ["levels/.one.toml.swp", "levels/one.toml.bak", "run.replay", "README.md"] {
        write(&pack, unread, "?");
        assert!(!visit.screens.follow_files(), "{unread}");
    }
}

#[test]
fn a_whole_pack_reloads_on_its_map_and_at_the_level_that_was_reached() {
    let (mut visit, home) = Visit::first();
    let zip = home.path().join("pack.zip");
    let save = |second: &str| {
        write_zip(&zip, &[("1.toml", &level_called("One")), ("2.toml", &level_called(second))]);
    };
    save("Two");
    visit.screens.open(&zip);
    save("Second");
    assert!(visit.is_on("Map").screens.follow_files());
    visit.is_on("Map").tap("Enter").play_well_until("LevelCleared").wait_for("Play");
    save("The Second of Two");
    assert!(visit.screens.follow_files());
    assert_eq!(visit.is_on("Play").game().world().progress.level().name, "The Second of Two");
    let progress = visit.screens.context().store.progress();
    assert_eq!(Vec::from_iter(progress.tables()), [&ScoreTable::Pack("pack".into())]);
}

#[test]
fn a_later_wave_is_kept_through_saves_and_tries_and_sets_no_best() {
    let home = tempfile::tempdir().unwrap();
    let (file, one) = (home.path().join("one.toml"), level_called("One"));
    fs::write(&file, one.clone() + "[[cast]]\nmoths = 'D'").unwrap();
    let mut visit = Visit::to(StartScreen::Files(WatchedFiles::level(&file, None, 1)), home.path());
    assert_eq!(visit.tap("Escape").click("Start again").game().world().progress.wave_number(), 1);
    fs::write(&file, &one).unwrap();
    assert!(visit.screens.follow_files());
    visit.is_on("ErrorScreen").wait(40).reads("there is no cast 2");

    let mut visit = Visit::to(StartScreen::Game(level(0).starting_at(1).unwrap()), home.path());
    visit.play_well_until("GameOver");
    super::playing::has_earned_nothing(visit.progress());
}

#[test]
fn a_drop_keeps_the_game_that_it_ends_and_a_bad_one_ends_none() {
    let (mut visit, home) = Visit::first();
    let file = |name| home.path().join(name);
    write(home.path(), "pack/levels/one.toml", &level_called("One"));
    write(home.path(), "bad.toml", "name = 3");
    write(home.path(), "photo.png", "");
    let played = visit.tap("Enter Enter").play_well_until("LevelCleared").game().summary();
    for (name, cause) in [("bad.toml", "bad.toml:1:"), ("photo.png", "is not a pack")] {
        visit.screens.open(&file(name));
        assert_eq!(visit.is_on("Pause").look("bad-drop").reads(cause).game().summary(), played);
    }
    visit.screens.open(&file("pack"));
    let progress = visit.is_on("Map").screens.context().store.progress();
    assert_eq!(progress.scores(&ScoreTable::Sampler)[0].score, played.score);

    write(home.path(), "pack/pack.toml", MANIFEST);
    visit.screens.open(&file("pack/levels/one.toml"));
    assert_eq!(visit.is_on("Play").game().world().progress.level().name, "One");
    fs::copy(file("replays/last.replay"), file("no ending")).unwrap();
    visit.screens.open(&file("no ending"));
    assert_eq!(visit.is_on("Watch").game().world().progress.level().id, "dusk-1");
    write(home.path(), "pack/levels/one.toml", &level_called("Too Late"));
    assert!(!visit.tap("Enter").screens.follow_files());
    visit.tap("Escape Escape").click("High scores").tap("Enter").wait(40).reads("First Thread");
}
