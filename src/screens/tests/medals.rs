//! Medals: how they are won and shown, and what they unlock.

use super::*;
use crate::storage::settings::Floss;
use crate::storage::{Difficulty, Settings};
use crate::view::FLOSSES;

fn held(visit: &Visit) -> [bool; 3] {
    Medal::ALL.map(|medal| visit.progress().has_medal("mine/1", medal))
}

/// Throws once up the wall, and comes back to where it began.
fn waste_a_throw(visit: &mut Visit) -> &mut Visit {
    visit.wait(200).hold("Left", 30).tap("Space").wait(150).hold("Right", 30)
}

#[test]
fn medals_are_won_in_separate_games_on_any_difficulty_and_the_map_says_what_is_missing() {
    let (mut visit, folder) = Visit::in_pack(&[EASY, EASY]);
    visit.look("map-no-medals").reads("Lose no spool").reads("Take 1 throw or fewer");
    waste_a_throw(visit.reads("Spear no more than 1 moth").tap("Enter")).tap("Space");
    visit.wait_for("LevelCleared").look("cleared-medals").reads("Par is 1 throw; you took 2");
    assert_eq!(held(visit.reads("No spool lost. Won!")), [true, false, true]);
    visit.tap("Escape").click("Leave").look("left-with-medals").reads("2 medals won in this game");
    visit.tap("Enter").wait(40).reads("Take 1 throw or fewer").lacks("Lose no spool");

    visit.screens.context_mut().store.settings.difficulty = Difficulty::Gentle;
    visit
        .tap("Enter")
        .wait(200)
        .tap("Space")
        .wait_for("LevelCleared")
        .wait(40)
        .reads("you took 1. Won!");
    visit.lacks("No spool lost. Won!").tap("Escape").click("Leave").wait(40).tap("Enter");
    visit.wait(40).reads("Every medal here is yours.");
    assert_eq!(held(&Visit::to(StartScreen::Title, folder.path())), [true; 3]);
    assert_eq!(visit.progress().medal_count(), 0, "a pack's medals unlock nothing");
}

#[test]
fn practice_wins_none_and_says_so() {
    let (mut visit, _folder) = Visit::in_pack(&[EASY]);
    visit.screens.context_mut().options.practice = true;
    visit
        .tap("Enter")
        .wait(200)
        .tap("Space")
        .wait_for("GameOver")
        .wait(40)
        .reads("Practice wins no medals");
    assert_eq!(held(&visit), [false; 3]);
}

#[test]
fn the_last_levels_medals_are_shown_after_the_ending_and_enter_then_leaves() {
    let (mut visit, _folder) = Visit::in_pack(&[EASY]);
    visit.tap("Enter").wait(200).tap("Space").wait_for("Ending");
    (0..200).find(|_| visit.wait(60).tap("Enter").screens.screen() == "GameOver");
    visit.look("finished-medals").reads("No spool lost. Won!").tap("Enter").is_on("Map");
}

#[test]
fn the_rest_waits_to_be_read_and_a_fresh_throw_ends_the_wait() {
    let ticks_of_rest = |presses_at: u32| {
        let (mut visit, _folder) = Visit::in_pack(&[EASY, EASY]);
        visit
            .tap("Enter")
            .wait(200)
            .tap("Space")
            .wait_for("LevelCleared")
            .wait(presses_at)
            .tap("Space");
        presses_at + (1..).find(|_| visit.wait(1).screens.screen() == "Play").unwrap()
    };
    assert!(ticks_of_rest(10) > 500, "a throw that was meant for the moths");
    assert!(ticks_of_rest(60) <= 151);
    assert!((300..330).contains(&ticks_of_rest(300)));
}

#[test]
fn the_third_medal_unlocks_the_second_page_of_puzzles() {
    let (mut visit, _folder) = Visit::first();
    visit.with_medals(2).tap("Enter").click("Puzzles").tap("Right").look("puzzles-locked");
    visit.reads("Needs 3 medals").tap("Enter").is_on("Puzzles").tap("Escape").click("The Sampler");
    visit.play_well_until("LevelCleared").look("cleared-unlock").reads("puzzle page 2");
    visit
        .tap("Escape")
        .click("Leave")
        .wait(40)
        .reads("Unlocked:")
        .tap("Enter")
        .look("map-medals")
        .tap("Escape");
    visit.click("Puzzles").tap("Right").wait(40).lacks("Needs").reads("Three are open at a time");
}

#[test]
fn a_locked_floss_says_what_it_needs_and_is_worn_once_it_is_won() {
    assert_eq!(Vec::from_iter(FLOSSES.iter().map(|it| it.0)), Floss::ALL.map(Floss::name));
    let (mut visit, _folder) = Visit::first();
    let (floss, worn) =
        (Floss::ALL[1], |visit: &mut Visit| visit.screens.context().visuals().floss);
    visit.click("Options").click("Picture").click("Floss").look("floss-locked");
    assert_eq!(*visit.screens.settings(), Settings { floss, ..Settings::default() });
    assert_eq!(worn(visit.reads(&format!("Needs {} medals", floss.medals()))), 0);
    assert_eq!(worn(visit.with_medals(floss.medals() as usize).lacks("Needs")), 1);
}

#[test]
fn long_night_is_told_of_the_players_medals_and_todays_cloth_is_not() {
    for (mode, medals) in [("Long Night", 7), ("Today's Cloth", u32::MAX)] {
        let (mut visit, _folder) = Visit::first();
        visit.with_medals(7).tap("Enter").click(mode).tap("Enter").is_on("Play");
        assert_eq!(visit.game().world().setup.medals, medals);
    }
}
