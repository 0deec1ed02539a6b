//! A game that was closed, taken up again.

use std::fs;
use std::path::PathBuf;

use super::memory_host::MemoryHost;
use super::*;
use crate::storage::{ReplaySlot, ScoreTable};

/// The score of each line, and whether it is unfinished.
fn lines(visit: &Visit, table: ScoreTable) -> Vec<(u64, bool)> {
    visit.progress().scores(&table).iter().map(|it| (it.score, it.unfinished)).collect()
}

fn files_that_begin(start: &str, folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder.join("replays")).unwrap().map(|it| it.unwrap().path());
    paths.filter(|it| it.file_name().unwrap().to_string_lossy().starts_with(start)).collect()
}

/// Closes a pack's game in its second level, and gives the game's checksum.
fn closed_in_a_pack() -> (tempfile::TempDir, u64) {
    let (mut visit, folder) = Visit::in_pack(&[EASY, EASY, EASY]);
    visit.tap("Enter").wait(200).tap("Space").wait_for("LevelCleared").wait_for("Play").wait(200);
    visit.screens.close();
    (folder, visit.game().checksum())
}

#[test]
fn a_closed_game_comes_back_paused_at_its_tick_and_goes_on_counting_with_one_score() {
    let host = MemoryHost::default();
    let mut visit = host.visit();
    visit.wait(60).lacks("Resume").tap("Enter Enter");
    for close in [GameStateManager::close, GameStateManager::save_so_far] {
        let before = visit.play_well(300, "GameOver").game().full_checksum();
        close(&mut visit.screens);
        host.let_pass(60);
        visit = host.visit();
        visit.wait(60).look("title-resume").reads("Resume").tap("Enter").is_on("Pause").wait(60);
        assert_eq!(visit.game().full_checksum(), before);
        visit.tap("Enter");
    }
    visit.play_well_until("LevelCleared").wait(40).reads("A new best!");
    assert!(visit.progress().medal_count() > 0);

    // Even in the rest between two levels.
    visit.screens.close();
    let mut visit = host.visit();
    visit.tap("Enter Enter").wait(40).is_on("LevelCleared").reads("spools kept");
    let played = visit.tap("Escape").click("Leave").wait(40).tap("Enter").game().summary();
    visit.screens.save_so_far();
    let mut visit = host.visit();
    assert_eq!(lines(visit.wait(60).lacks("Resume"), ScoreTable::Sampler), [(played.score, false)]);
    let last = visit.screens.context().store.replay_in(&ReplaySlot::Last).unwrap();
    assert_eq!(last.verify(), Ok(played));
}

#[test]
fn a_resumed_game_keeps_its_marks_its_players_and_its_practice() {
    let host = MemoryHost::default();
    let mut visit = host.visit();
    visit.screens.context_mut().store.settings.game_speed = 50;
    visit.tap("Enter").click("Shuttles").click("Practice").tap("Enter").wait(99).screens.close();
    let mut visit = host.visit();
    visit.screens.context_mut().store.settings.game_speed = 100;
    assert!(visit.tap("Enter").screens.context().session.scorecard().is_slowed());
    let setup = &visit.click("Leave").wait(40).reads("Practice").tap("Enter").game().world().setup;
    assert!(setup.practice && setup.players == 2);
}

#[test]
fn two_copies_keep_a_game_each_and_one_game_that_both_finish_has_one_score() {
    let host = MemoryHost::default();
    for (keys, ticks) in [("Enter Enter", 500), ("Down Enter Down Enter", 600)] {
        host.visit().tap(keys).play_well(ticks, "GameOver").screens.close();
        host.let_pass(1);
    }
    let [mut one, mut other, mut late] = [(); 3].map(|()| host.visit());
    let [less, more] = [(&mut one, 10), (&mut other, 600)].map(|(visit, ticks)| {
        visit.tap("Enter Enter").play_well(ticks, "GameOver").game().summary().score
    });
    for visit in [&mut other, &mut one] {
        visit.tap("Escape").click("Leave").wait(40).tap("Enter");
    }
    assert!(less < more);
    assert_eq!(lines(&host.visit(), ScoreTable::LongNight), [(more, false)]);
    let top = ReplaySlot::Top(ScoreTable::LongNight, crate::storage::Terms::ALL[1]);
    assert_eq!(late.screens.context().store.replay_in(&top).unwrap().summary.score, more);
    late.tap("Enter").is_on("Title").wait(30).reads("finished in another window").tap("Enter");
    assert_eq!(late.is_on("Pause").game().summary().level, "dusk-1");
}

#[test]
fn a_packs_game_finds_its_pack_where_it_was_or_among_the_players_packs() {
    let (folder, checksum) = closed_in_a_pack();
    let (was, elsewhere) = (folder.path().join("packs/mine"), folder.path().join("elsewhere/mine"));
    let resumed = || {
        let mut visit = Visit::to(StartScreen::Title, folder.path());
        assert_eq!(visit.tap("Enter").is_on("Pause").game().checksum(), checksum);
        assert_eq!(visit.screens.context().notices.current(), None);
        visit
    };
    resumed();
    fs::remove_file(files_that_begin("unfinished", folder.path()).into_iter().max().unwrap())
        .unwrap();
    resumed()
        .tap("Enter Space")
        .wait_for("LevelCleared")
        .tap("Escape")
        .click("Leave")
        .wait(40)
        .tap("Enter")
        .is_on("Map");
    let visit = Visit::to(StartScreen::Title, folder.path());
    assert!(visit.progress().has_medal("mine/2", Medal::Whole));
    assert_eq!(lines(&visit, ScoreTable::Pack("mine".into())).len(), 1);

    fs::create_dir(elsewhere.parent().unwrap()).unwrap();
    fs::rename(was, &elsewhere).unwrap();
    let mut visit = Visit::to(StartScreen::Title, folder.path());
    visit.screens.open(&elsewhere);
    visit.tap("Enter").wait(200).screens.close();
    let mut visit = Visit::to(StartScreen::Title, folder.path());
    visit.tap("Enter Enter Space").wait_for("Ending");
    assert!(visit.progress().is_cleared("mine/3"));
}

#[test]
fn a_game_whose_levels_have_changed_says_so_plays_on_uncounted_and_loses_nothing() {
    let (folder, checksum) = closed_in_a_pack();
    fs::write(folder.path().join("packs/mine/3.toml"), EASY.replace("'D'", "'DD'")).unwrap();
    let mut visit = Visit::to(StartScreen::Title, folder.path());
    let before = visit.progress().clone();
    assert_eq!(visit.tap("Enter").is_on("Pause").game().checksum(), checksum);
    visit
        .look("resume-changed")
        .reads("have changed")
        .wait(600)
        .tap("Enter Space")
        .wait_for("LevelCleared");
    visit.wait(40).reads("keeps no scores or medals").tap("Escape").click("Leave").screens.close();
    assert_eq!(*open_store(Some(folder.path())).progress(), before);
    assert_eq!((before.tables().count(), files_that_begin("kept", folder.path()).len()), (1, 1));
}

#[test]
fn a_damaged_file_is_told_of_and_kept_and_its_score_stays() {
    let (folder, _) = closed_in_a_pack();
    let file = files_that_begin("unfinished", folder.path()).into_iter().min().unwrap();
    let cut = fs::read(&file).unwrap()[..200].to_vec();
    fs::write(&file, &cut).unwrap();
    let mut visit = Visit::to(StartScreen::Title, folder.path());
    visit.tap("Enter").is_on("Title").look("resume-damaged").reads("is damaged").lacks("Resume");
    assert_eq!(fs::read(&files_that_begin("kept", folder.path())[0]).unwrap(), cut);
    assert_eq!(lines(&visit, ScoreTable::Pack("mine".into())).len(), 1);
}

#[test]
fn a_game_that_has_ended_or_was_changed_on_the_underside_is_not_offered() {
    let ways: [fn(&mut Visit) -> &mut Visit; 3] = [
        |visit| visit.wait_for("GameOver"),
        |visit| visit.tap("Escape").click("Start again"),
        |visit| visit.tap("F1 Comma F1"),
    ];
    for way in ways {
        let host = MemoryHost::default();
        let mut visit = host.visit();
        visit.tap("Enter Down Enter").wait(99).screens.save_so_far();
        way(&mut visit).screens.close();
        host.visit().wait(60).lacks("Resume");
    }
}
