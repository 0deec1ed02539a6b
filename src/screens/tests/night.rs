//! The results of a Long Night.

use super::*;
use crate::storage::Difficulty;

fn keepsakes(visit: &mut Visit) -> Vec<usize> {
    visit.game().world().keepsakes.held().collect()
}

#[test]
fn the_results_say_how_far_dawn_was_and_list_the_keepsakes_which_are_then_met() {
    let (mut visit, _folder) = Visit::first();
    visit.tap("Enter Down Enter");
    let has_offer = |visit: &mut Visit| visit.game().world().offer().is_some();
    assert!(has_offer(visit.play_well_to(AN_AGE, has_offer)));
    visit.screens.context_mut().store.settings.auto_throw = true;
    assert!(!visit.wait(60).next_buttons()[0].throw, "automatic throwing must not choose");
    assert!(visit.tap("Space").wait(120).next_buttons()[0].throw && !has_offer(&mut visit));
    let held = &game::built_in().rulebook.keepsakes[keepsakes(&mut visit)[0]];
    visit.screens.context_mut().store.settings.auto_throw = false;
    visit
        .wait_for("GameOver")
        .look("night-lost")
        .reads("Dawn was still 11 watches away.")
        .reads(&held.name);
    assert!(visit.progress().has_met(&format!("keepsake/{}", held.id)));
}

#[test]
fn the_results_say_that_dawn_was_reached() {
    let setup = Setup::of_mode(game::built_in(), game::Mode::LongNight);
    let setup = Setup { practice: true, difficulty: Difficulty::Gentle, ..setup };
    let mut visit = Visit::with(no_store(), StartScreen::Game(setup));
    let dawn = game::built_in().rulebook.tuning.night.watches;
    visit.play_well_to(3 * AN_AGE, |it| it.game().world().progress.levels_cleared() == dawn);
    visit
        .wait(160)
        .hold("Left", 150)
        .tap("Space")
        .wait_for("GameOver")
        .look("night-dawn")
        .reads("You reached the dawn!");
    assert!(keepsakes(&mut visit).len() > 5);
}

#[test]
fn two_players_each_get_a_tally() {
    let (mut visit, _folder) = Visit::first();
    visit.tap("Enter").click("Shuttles").click("Long Night").hold("W", 900).wait_for("GameOver");
    let score = crate::screens::widgets::format::score(visit.game().world().tally.share(0).score);
    visit
        .look("night-two")
        .reads(&format!("Player 1: {score} from"))
        .reads("Player 2: 0 from 0 moths");
}
