//! Games from beginning to end, and what is kept of them.

use super::*;
use crate::storage::replay::tests::recorded;
use crate::storage::{Difficulty, Replay, ScoreTable};

/// A Long Night that has scored something and then been lost, with a key still held.
fn lost_with_a_score(visit: &mut Visit) -> u64 {
    visit
        .tap("Enter Down Enter")
        .sweep()
        .send(InputEvent::Pressed(key("Down")))
        .wait_for("GameOver");
    visit.game().summary().score
}

fn table(folder: &Path) -> Vec<(String, u64, bool)> {
    let store = open_store(Some(folder));
    let scores = store.progress().scores(&ScoreTable::LongNight).iter();
    scores.map(|it| (it.initials.clone(), it.score, it.slowed)).collect()
}

#[test]
fn a_paused_game_stands_still_and_needs_no_ticks() {
    let (mut visit, _folder) = Visit::first();
    let ticks = visit.tap("Enter Enter").wait(200).game().summary().ticks;
    visit.tap("P").look("pause").reads("Paused");
    assert!(!visit.screens.is_moving());
    visit.click("Options").tap("Escape").is_on("Pause");
    assert_eq!(visit.game().summary().ticks, ticks);
    assert_eq!(visit.tap("Escape").game().summary().ticks, ticks + 1);
}

#[test]
fn one_key_tries_again_within_a_second_but_not_by_accident() {
    let (mut visit, folder) = Visit::first();
    let score = lost_with_a_score(&mut visit);
    visit.tap("Space A").is_on("GameOver").wait(50).tap("Enter").is_on("Play");
    assert_eq!(visit.game().summary().score, 0);
    assert_eq!(table(folder.path()), [("---".to_owned(), score, false)]);
}

#[test]
fn a_high_score_takes_initials_and_shows_in_its_table() {
    let (mut visit, folder) = Visit::first();
    let score = lost_with_a_score(&mut visit);
    visit.wait(40).tap("M X Backspace A Up").look("game-over").reads("1st place!");
    visit.tap("Escape").is_on("Scores").look("scores").reads("Long Night").reads("MAA");
    assert_eq!(table(folder.path()), [("MAA".to_owned(), score, false)]);
}

#[test]
fn a_slowed_score_is_marked_and_closing_the_window_keeps_it() {
    let (mut visit, folder) = Visit::first();
    visit.screens.context_mut().store.settings.game_speed = 50;
    assert_eq!(visit.wait(1).screens.speed(), 100, "menus are not slowed");
    let score = lost_with_a_score(&mut visit);
    visit.screens.close();
    assert_eq!(table(folder.path()), [("---".to_owned(), score, true)]);
    assert_eq!(Visit::to(StartScreen::Game(level(0)), folder.path()).screens.speed(), 50);
}

#[test]
fn a_high_score_is_kept_once_however_its_game_is_left() {
    let ways: [fn(&mut Visit) -> &mut Visit; 3] = [
        |visit| visit,
        |visit| visit.tap("Escape").click("Start again"),
        |visit| visit.tap("Escape").click("Leave").wait(40).tap("Enter"),
    ];
    for leave in ways {
        let (mut visit, folder) = Visit::first();
        let score = visit.tap("Enter Down Enter").sweep().game().summary().score;
        leave(&mut visit).screens.close();
        assert_eq!(table(folder.path()), [("---".to_owned(), score, false)]);
        Visit::to(StartScreen::Title, folder.path()).click("Replays").wait(40).reads("1st place");
    }
}

#[test]
fn starting_again_takes_up_a_new_difficulty() {
    let (mut visit, _folder) = Visit::first();
    visit.tap("Enter Enter Escape").screens.context_mut().store.settings.difficulty =
        Difficulty::Fierce;
    assert_eq!(visit.click("Start again").game().world().setup.difficulty, Difficulty::Fierce);
}

#[test]
fn a_game_by_a_replays_own_rules_starts_again_as_itself_and_enters_no_score() {
    let ours = GameOptions::default().sampler(3, &no_store());
    let theirs = Replay::decode("theirs", &recorded(&ours, 10).encode()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut visit = Visit::to(StartScreen::Game(theirs.setup), folder.path());
    visit
        .tap("Escape")
        .click("Start again")
        .send(InputEvent::Pressed(key("Space")))
        .hold("Left", 400);
    let summary = visit.game().summary();
    assert!(summary.level == "dusk-4" && summary.score > 0, "{summary:?}");
    visit.screens.close();
    assert_eq!(*open_store(Some(folder.path())).progress(), Default::default());
}

#[test]
fn a_cleared_level_gains_its_motif_and_opens_the_next() {
    let (mut visit, folder) = Visit::first();
    let [first, second] = [0, 1].map(|index| &game::built_in().levels[index]);
    visit.tap("Enter Enter").play_well_until("LevelCleared").look("cleared").reads("A new best!");
    visit.wait_for("Play");
    assert_eq!(visit.screens.context().session.level().id, second.id);

    let mut visit = Visit::to(StartScreen::Title, folder.path());
    visit.tap("Enter Enter").is_on("Map").wait(40).look("map").reads(&second.name);
    visit.tap("Right Down").reads(&second.name).tap("Left").reads(&first.name).reads("best");
    visit
        .tap("Escape Escape Down Down Enter Enter")
        .is_on("Bests")
        .look("bests")
        .reads(&first.name);
}

#[test]
fn practice_enters_no_score_and_clears_nothing() {
    let (mut visit, folder) = Visit::first();
    visit.tap("Enter").click("Practice").tap("Enter").play_well_until("GameOver");
    assert!(visit.look("practice-over").find("initials").is_none());
    visit.tap("Escape").is_on("Map");
    has_earned_nothing(open_store(Some(folder.path())).progress());
}

#[track_caller]
pub fn has_earned_nothing(progress: &Progress) {
    assert!(!progress.is_cleared("dusk-1"));
    assert_eq!(
        (progress.categories().count(), progress.tables().count(), progress.medal_count()),
        (0, 0, 0)
    );
}

#[test]
fn clearing_the_last_level_is_the_ending() {
    let (mut visit, _folder) = Visit::first();
    let context = visit.screens.context_mut();
    let last = game::built_in().levels.len() - 1;
    context.store.settings.difficulty = Difficulty::Gentle;
    for index in 0..last {
        let result = crate::storage::Best { score: 4810, ticks: 3120, ..Default::default() };
        context.store.record_clear(context.options.category(index, Difficulty::Gentle), result);
    }
    visit.tap("Enter Enter").wait(60).look("map-full").tap("Enter").play_well_until("Ending");
    visit.tap("Space").is_on("Ending").wait(400).tap("Enter").look("ending");
    visit.reads("The cloth is whole");
    visit.tap("Enter").is_on("GameOver").look("finished").reads("1st place!");
}

#[test]
fn initials_are_capitals_in_any_alphabet_and_the_keypad_types_figures() {
    for (keys, initials) in
        [("LeftBracket Semicolon Apostrophe", "ÜÖÄ"), ("Num7 Num0 NumPlus Minus", "70ß")]
    {
        let (mut visit, folder) = Visit::first();
        let german =
            [("LeftBracket", 'ü'), ("Semicolon", 'ö'), ("Apostrophe", 'ä'), ("Minus", 'ß')];
        visit.screens.set_layout(german.map(|(us, local)| (KeyCode::named(us).unwrap(), local)));
        lost_with_a_score(&mut visit);
        visit.wait(40).tap(keys).tap("Escape").look("initials").reads(initials);
        assert_eq!(table(folder.path())[0].0, initials);
    }
}

#[test]
fn the_screen_saver_is_blocked_only_in_play_and_in_a_replay() {
    let (mut visit, _folder) = Visit::first();
    let blocks = |visit: &mut Visit| visit.screens.blocks_screen_saver();
    assert!(!blocks(&mut visit) && !blocks(visit.wait_for("Demo")));
    assert!(blocks(visit.tap("Enter Enter").wait(99).is_on("Play")));
    assert!(!blocks(visit.tap("Escape").is_on("Pause")));
    visit.click("Leave").back_to_title().click("Replays");
    assert!(blocks(visit.click("Last game").is_on("Watch")));
    assert!(!blocks(visit.tap("Enter")), "a paused replay");
}
