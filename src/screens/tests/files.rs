//! Level files, packs and replays, and what the player is told about them.

use std::assert_matches;
use std::fs;

use super::*;
use crate::screens::WatchedFiles;
use crate::storage::{Recordings, Replay, ReplaySlot};

pub fn level_called(name: &str) -> String {
    format!("name = \"{name}\"\n[[cast]]\nmoths = \"DDD\"\n")
}

#[test]
fn a_level_file_is_played_again_when_saved_and_its_faults_are_shown() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    let name = |visit: &mut Visit| visit.screens.context().session.level().name.clone();
    fs::write(&file, level_called("First")).unwrap();
    let mut visit =
        Visit::to(StartScreen::Files(WatchedFiles::level(&file, None, 0)), folder.path());
    assert_eq!(name(visit.is_on("Play")), "First");
    assert!(!visit.screens.follow_files());

    fs::write(&file, level_called("Second") + "sway = \"riple\"\n").unwrap();
    assert!(visit.screens.follow_files());
    visit.is_on("ErrorScreen").look("trouble").reads("mine.toml:4:").reads("ripple?");

    fs::write(&file, level_called("The Third")).unwrap();
    assert!(visit.screens.follow_files());
    assert_eq!(name(visit.is_on("Play")), "The Third");

    visit.tap("Escape").click("Leave").is_on("Modes");
    fs::write(&file, level_called("Too Late")).unwrap();
    assert!(!visit.screens.follow_files());
}

#[test]
fn a_level_files_pack_is_read_again_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let [pack, file] = ["pack", "pack/one.toml"].map(|name| folder.path().join(name));
    fs::create_dir(&pack).unwrap();
    fs::write(&file, level_called("First")).unwrap();
    let opening = StartScreen::Files(WatchedFiles::level(&file, Some(pack.clone()), 0));
    let mut visit = Visit::to(opening, folder.path());
    let kind = "[[kind]]\nletter = 'Z'\nname = 'Zed'\nsprite = 'plume'\npoints = 5";
    fs::write(pack.join("kinds.toml"), kind).unwrap();
    fs::write(&file, level_called("Second").replace("DDD", "Z")).unwrap();
    assert!(visit.screens.follow_files());
    visit.is_on("Play");
}

#[test]
fn packs_in_the_data_folder_are_in_the_menu() {
    let (mut visit, folder) = Visit::first();
    visit.tap("Enter").click("Level packs").look("packs-empty").reads("none yet").tap("Escape");
    for (pack, text) in [("broken", "name = 3".to_owned()), ("homespun", level_called("Attic"))] {
        let pack = folder.path().join("packs").join(pack);
        fs::create_dir_all(&pack).unwrap();
        fs::write(pack.join("one.toml"), text).unwrap();
    }
    visit.click("Level packs").look("packs").click("broken").is_on("ErrorScreen").tap("Escape");
    visit.click("homespun").is_on("Map").look("pack-map").reads("Attic");
    visit.tap("Enter").play_well_until("Ending");
    assert!(open_store(Some(folder.path())).progress().is_cleared("homespun/one"));
}

#[test]
fn a_save_that_fails_is_told_once_and_the_game_goes_on() {
    let (mut visit, folder) = Visit::first();
    fs::remove_dir(folder.path()).unwrap();
    fs::write(folder.path(), "a file where the folder should be").unwrap();
    visit.tap("F11").look("notice").reads("Cannot save").wait(600);
    assert!(visit.tap("F11").find("Cannot save").is_none());
    visit.tap("Enter Enter").is_on("Play");
    fs::remove_file(folder.path()).unwrap();
}

#[test]
fn a_misspelt_setting_is_told_on_the_title() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "shaek = false\n").unwrap();
    Visit::to(StartScreen::Title, folder.path()).reads("shake?");
}

#[test]
fn a_notice_in_play_is_whole_and_leaves_the_ship_in_view() {
    let lower_half = |settings: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), settings).unwrap();
        let mut visit = Visit::to(StartScreen::Game(level(0)), folder.path());
        let is_told = visit.look("notice-in-play").find("choices").is_some();
        let canvas = visit.screens.draw();
        let half = stitches(canvas.area()).filter(|at| at.y > 90);
        (is_told, half.map(|at| canvas.get(at.x, at.y)).collect::<Vec<_>>())
    };
    assert!(lower_half("foo = 1") == (true, lower_half("mute = false").1));
}

#[test]
fn the_last_game_can_be_watched_paused_hurried_and_sought() {
    let (mut visit, _folder) = Visit::first();
    visit.click("Replays").look("replays-empty").reads("none yet").tap("Escape").click("Play");
    visit.tap("Enter").send(InputEvent::Pressed(key("Space"))).wait(900);
    let played = visit.send(InputEvent::FocusLost).game().summary();
    visit.click("Leave").back_to_title().click("Replays").look("replays");
    visit.click("Last game").is_on("Watch").wait(99);
    let mut now_after = |keys, ticks| visit.tap(keys).wait(ticks).game().ticks();
    assert_eq!(now_after("Enter", 50), 99, "paused");
    assert_eq!(now_after("F1 F1", 50), 99, "still paused");
    assert_eq!(now_after("Right Right Left", 0), 399);
    assert_eq!(now_after("Up Enter", 9), 419, "twice as fast");
    visit.look("watch").send(InputEvent::Clicked(Point::new(0, 175)));
    assert_eq!(visit.game().ticks(), 0);
    assert_eq!(visit.wait(1000).reads("the end").game().summary(), played);
}

#[test]
fn a_best_and_a_recording_are_replays_that_verify() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.replay");
    let mut visit = Visit::to(StartScreen::Game(level(0)), folder.path());
    visit.screens.context_mut().store.recordings = Some(Recordings::new(file.clone()));
    let played = visit.play_well_until("GameOver").look("level-won").game().summary();
    let kept = open_store(Some(folder.path())).replays();
    assert_eq!(kept.len(), 2);
    assert_matches!(kept[1].slot, Some(ReplaySlot::Best(_)));
    for path in kept.into_iter().map(|it| it.path).chain([file]) {
        assert_eq!(Replay::read(&Desktop, &path).unwrap().verify(), Ok(played.clone()));
    }
}

#[test]
fn a_second_game_is_recorded_beside_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut visit = Visit::to(StartScreen::Game(level(0)), folder.path());
    visit.screens.context_mut().store.recordings =
        Some(Recordings::new(folder.path().join("run.replay")));
    visit.wait(50).tap("Escape").click("Start again").wait(7).screens.close();
    let ticks = |name| Replay::read(&Desktop, &folder.path().join(name)).unwrap().ticks();
    assert_eq!(["run.replay", "run-2.replay"].map(ticks), [50, 7]);
}

#[test]
fn a_setting_that_could_not_be_saved_is_saved_at_the_next_screen_or_on_the_way_out() {
    let chances: [fn(&mut Visit); 2] = [|it| _ = it.tap("Enter"), |it| it.screens.close()];
    for next_chance in chances {
        let (mut visit, folder) = Visit::first();
        fs::create_dir(folder.path().join(".lock")).unwrap();
        visit.tap("F11").reads("Cannot save");
        fs::remove_dir(folder.path().join(".lock")).unwrap();
        next_chance(&mut visit);
        assert!(open_store(Some(folder.path())).settings.full_screen);
    }
}

#[test]
fn a_damaged_replay_is_listed_as_such_and_says_why() {
    let (mut visit, folder) = Visit::first();
    fs::create_dir(folder.path().join("replays")).unwrap();
    fs::write(folder.path().join("replays/mine.replay"), "Mothloom rep").unwrap();
    visit.click("Replays").look("replays-damaged").reads("damaged").click("mine.replay");
    visit.is_on("ErrorScreen").wait(40).reads("cut short");
}
