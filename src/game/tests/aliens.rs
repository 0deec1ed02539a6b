//! What aliens do when they are left alone.

use super::scenario::{NONE, RIGHT, Scenario, setup};
use crate::content::rulebook::RulebookSources;
use crate::content::{Level, Rulebook, Source};
use crate::game::board::{Grip, aliens};
use crate::game::cues::SoundKind;
use crate::game::field::fine;
use crate::game::{Setup, registry};
use crate::patterns::journal::Action;
use crate::patterns::object_pool::ObjectPool;

/// Where each alien is, in stitches.
fn places(scenario: &Scenario) -> Vec<(i32, i32)> {
    let centres = aliens(scenario.world().board.grid()).map(|alien| alien.centre());
    centres.map(|at| (at.x / fine(1), at.y / fine(1))).collect()
}

#[test]
fn one_beat_moves_the_aliens_flaps_their_wings_and_plays_the_tune() {
    let mut scenario = Scenario::of("D");
    let commands = scenario.wait(40).doers(Action::ExecutedBy("TimerManager"));
    assert_eq!(
        commands,
        ["AlienGridMoveCommand", "AnimationCommand", "SoundCommand", "SpawnCommand"]
    );
}

#[test]
fn the_beat_quickens_as_the_wave_thins() {
    let mut scenario = Scenario::of("D/D");
    assert_eq!(scenario.world().board.grid().item.beat, 40);
    assert_eq!(scenario.throw_from(160, NONE).wait(40).world().board.grid().item.beat, 32);
}

#[test]
fn a_pendulum_leans_all_together_and_scissors_lean_apart() {
    let after_two_swings =
        |sway| places(Scenario::with(&format!("sway = '{sway}'\nreach = 10"), "DD").wait(20));
    assert_eq!(after_two_swings("pendulum"), [(153, 46), (185, 46)]);
    assert_eq!(after_two_swings("scissors"), [(153, 46), (166, 46)]);
}

#[test]
fn the_lowest_alien_drops_a_bomb_and_only_after_a_shiver() {
    let mut scenario = Scenario::with("attack_every = 2", "P/P/D");
    scenario.wait_for(SoundKind::Shiver);
    let shivering =
        aliens(scenario.world().board.grid()).map(|alien| alien.item.strikes_at.is_some());
    assert_eq!(shivering.collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(scenario.wait(32).world().board.bombs().active(), 0);
    assert_eq!(scenario.wait(1).world().board.bombs().active(), 1);
}

#[test]
fn an_alien_that_is_taken_while_it_shivers_drops_nothing() {
    let mut scenario = Scenario::with("attack_every = 5", "D/D");
    scenario.wait_for(SoundKind::Shiver).throw_from(160, NONE);
    assert_eq!((scenario.grid(), scenario.heard(SoundKind::Drop)), ("D".into(), 0));
}

#[test]
fn a_dustlings_bomb_falls_straight_a_plumes_drifts_and_an_ermines_slants() {
    let strays = |picture| {
        let mut scenario = Scenario::with("attack_every = 5", picture);
        scenario.stand_at(40).wait_for(SoundKind::Drop);
        let mut x = || {
            scenario.wait(1).world().board.bombs().iter().next().unwrap().1.centre().x / fine(1)
                - 160
        };
        let path: Vec<i32> = (0..80).map(|_| x()).collect();
        (path.iter().any(|x| *x < 0), path.iter().any(|x| *x > 0))
    };
    assert_eq!(["D", "P", "E"].map(strays), [(false, false), (true, true), (true, false)]);
}

#[test]
fn a_hawk_dives_at_the_ship_and_climbs_back_if_it_misses() {
    let mut scenario = Scenario::with("attack_every = 8", "H");
    scenario.stand_at(100).wait_for(SoundKind::Dive).hold(RIGHT, 60);
    let grip =
        |scenario: &Scenario| aliens(scenario.world().board.grid()).next().unwrap().item.grip;
    scenario.hold_until(NONE, |scenario| grip(scenario) == Grip::Climbing);
    assert!((98..=101).contains(&places(&scenario)[0].0), "{:?}", places(&scenario));
    scenario.hold_until(NONE, |scenario| grip(scenario) == Grip::Thread);
    assert_eq!((places(&scenario)[0].0, scenario.world().tally.lives()), (160, 3));
}

#[test]
fn a_diving_hawk_costs_a_life() {
    let mut scenario = Scenario::with("attack_every = 8", "H");
    assert_eq!(scenario.stand_at(100).wait_for(SoundKind::Dive).wait(120).world().tally.lives(), 2);
}

#[test]
fn a_cocoon_is_harmless_until_it_hatches_into_two() {
    let mut scenario = Scenario::with("attack_every = 0.5", "C");
    scenario.stand_at(40).wait_for(SoundKind::Hatch);
    assert_eq!((scenario.grid(), scenario.heard(SoundKind::Shiver)), ("PP".into(), 0));
    assert_eq!(
        scenario.wait(10).world().board.grid().item.row_gap / fine(1),
        places(&scenario)[1].1 - places(&scenario)[0].1
    );
}

#[test]
fn a_luna_spins_a_cut_thread_again_unless_she_is_taken_first() {
    let mut scenario = Scenario::of("D D/L D");
    assert_eq!(scenario.throw_from(162, RIGHT).grid(), "DL .");
    assert_eq!(scenario.wait(600).grid(), "DL D");

    let mut scenario = Scenario::of("D D/L D");
    assert_eq!(scenario.throw_from(162, RIGHT).throw_from(144, NONE).wait(600).grid(), "D .");
}

#[test]
fn aliens_that_reach_the_bottom_together_cost_one_life_and_wind_back_up() {
    let mut scenario = Scenario::with("pay_out = 5", "D D D");
    scenario.stand_at(40).wait_for(SoundKind::LifeLost).wait(120);
    assert_eq!(scenario.world().tally.lives(), 2);
    assert!(places(&scenario).iter().all(|(_, y)| *y < 75), "{:?}", places(&scenario));
}

#[test]
fn a_new_kind_that_mixes_behaviours_needs_only_a_file() {
    let kinds = "[[kind]]\nletter = 'T'\nname = 'Tiger'\nsprite = 'hawk'\nbehaviours = ['dive', 'hatch']\nbrood = 'E'";
    let mut sources = RulebookSources::built_in();
    sources.kinds.push(Source::new("kinds.toml", kinds));
    let rulebook = Rulebook::read(sources, registry::vocabulary()).unwrap();
    let level =
        Source::new("tiger.toml", "name = 'Tiger'\nattack_every = 3\n[[cast]]\nmoths = 'T'");
    let levels = vec![Level::parse("tiger", &level, &rulebook).unwrap().into()];
    let mut scenario =
        Scenario::from(&Setup { rulebook: rulebook.into(), levels, ..setup("", &["D"]) });
    assert_eq!(scenario.wait_for(SoundKind::Dive).wait_for(SoundKind::Hatch).grid(), "EE");
}
