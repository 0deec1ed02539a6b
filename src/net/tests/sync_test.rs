//! ggrs's own test: every tick is taken back and played again, and must give the same full checksum.

use std::assert_matches;

use ggrs::{GgrsError, SessionBuilder};

use super::level;
use crate::bots::BotTeam;
use crate::game::{self, Difficulty, Mode, Setup};
use crate::net::prediction::{GgrsTypes, Prediction, WINDOW};

/// `meddle` is called before each tick. It gives the ticks that were played.
fn sync_test(
    setup: &Setup,
    ticks: u32,
    distance: usize,
    meddle: fn(&mut Prediction),
) -> Result<Prediction, GgrsError> {
    let builder = SessionBuilder::<GgrsTypes>::new().with_max_prediction_window(WINDOW);
    let mut session = builder.with_check_distance(distance).start_synctest_session()?;
    let (mut prediction, mut team) =
        (Prediction::new(setup, 1), BotTeam::new("master", setup).unwrap());
    while prediction.game().ticks() < ticks && prediction.game().outcome().is_none() {
        let input = team.press(prediction.game().world());
        for (player, buttons) in input.0.into_iter().enumerate() {
            session.add_local_input(player, buttons.to_bits())?;
        }
        meddle(&mut prediction);
        prediction.carry_out(session.advance_frame()?);
        prediction.give_out_cues();
    }
    Ok(prediction)
}

fn mode(mode: Mode) -> Setup {
    Setup { players: 2, seed: 3, ..Setup::of_mode(game::built_in(), mode) }
}

#[track_caller]
fn holds(setup: &Setup, ticks: u32, distance: usize) -> Prediction {
    sync_test(setup, ticks, distance, |_| {}).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn the_sampler_stays_in_sync_from_level_to_level() {
    assert!(holds(&mode(Mode::Sampler), 5000, 2).game().world().progress.levels_cleared() > 0);
}

#[test]
fn a_long_night_stays_in_sync_through_a_choice() {
    let prediction = holds(&mode(Mode::LongNight), 9000, 2);
    assert!(prediction.game().world().keepsakes.held().count() > 0);
}

#[test]
fn todays_cloth_practice_help_and_puzzles_stay_in_sync() {
    let practice = Setup { practice: true, difficulty: Difficulty::Fierce, ..level("dawn-5") };
    let helped = Setup { helped: true, ..level("midnight-2") };
    for setup in [mode(Mode::Today), practice, helped, level("puzzle-20")] {
        assert!(holds(&setup, 900, 8).game().summary().throws > 0);
    }
}

#[test]
fn every_level_stays_in_sync() {
    for each in &game::built_in().levels {
        assert!(holds(&level(&each.id), 600, 2).game().summary().score > 0, "{}", each.id);
    }
}

#[test]
fn a_tick_that_plays_differently_the_second_time_is_caught() {
    let meddle = |prediction: &mut Prediction| prediction.spoil_snapshots();
    let caught = sync_test(&level("dusk-1"), 60, 2, meddle).err();
    assert_matches!(caught, Some(GgrsError::MismatchedChecksum { .. }));
}
