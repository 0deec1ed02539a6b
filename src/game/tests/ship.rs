//! The ship: its walls, and what costs it a life.

use super::scenario::{LEFT, NONE, RIGHT, Scenario, THROW, setup};
use crate::game::board::aliens;
use crate::game::cues::{EffectKind, SoundKind};
use crate::game::field::fine;
use crate::game::{Buttons, Input, Outcome, Setup};
use crate::patterns::geometry::Point;
use crate::patterns::journal::Action;
use crate::patterns::object_pool::ObjectPool;

#[test]
fn a_ship_starts_and_stops_at_once() {
    let mut scenario = Scenario::of("D");
    assert_eq!(scenario.hold(RIGHT, 20).x(), 160 + 55);
    assert_eq!(scenario.wait(20).x(), 160 + 55);
    assert_eq!(scenario.hold(Buttons { left: true, ..RIGHT }, 20).x(), 160 + 55);
}

#[test]
fn a_ship_stops_at_each_wall_and_is_ready_when_it_comes_away() {
    let mut scenario = Scenario::of("D");
    assert_eq!(scenario.hold(RIGHT, 200).x(), 304);
    assert_eq!(scenario.hold(LEFT, 300).x(), 15);
    scenario.hold(RIGHT, 1);
    assert_eq!(scenario.states("ShipState"), ["RightWall", "Ready", "LeftWall", "Ready"]);
    assert_eq!(scenario.heard(SoundKind::Wall), 2);
}

#[test]
fn a_ship_at_a_wall_can_still_throw() {
    let mut scenario = Scenario::of("D");
    assert_eq!(
        scenario.hold(LEFT, 100).hold(Buttons { throw: true, ..LEFT }, 1).missile(),
        "Flying"
    );
}

#[test]
fn a_bomb_costs_a_life_and_a_near_miss_does_not() {
    assert_eq!(Scenario::of("D").bomb(160 + 7, 150).wait(30).world().tally.lives(), 2);
    assert_eq!(Scenario::of("D").bomb(160 + 9, 150).wait(30).world().tally.lives(), 3);
}

#[test]
fn two_bombs_at_once_cost_one_life() {
    assert_eq!(Scenario::of("D").bomb(158, 150).bomb(162, 150).wait(30).world().tally.lives(), 2);
}

#[test]
fn after_a_loss_the_game_pauses_the_air_is_clear_and_the_missile_is_home() {
    let mut scenario = Scenario::of("D");
    scenario.stand_at(60).bomb(250, 20).hold(THROW, 3).bomb(60, 157).wait_for(SoundKind::LifeLost);
    assert_eq!((scenario.world().board.bombs().active(), scenario.missile()), (0, "Ready"));
    assert!(
        scenario.doers(Action::ExecutedBy("DelayedManager")).contains(&"ResetAfterLossCommand")
    );
    assert_eq!(scenario.hold(RIGHT, 42).x(), 60);
    assert_eq!(scenario.hold(RIGHT, 4).x(), 71);
}

#[test]
fn a_ship_is_safe_for_two_seconds_after_the_pause() {
    let mut scenario = Scenario::of("D");
    scenario.bomb(160, 155).wait_for(SoundKind::LifeLost).wait(42 + 100);
    assert_eq!(scenario.bomb(160, 155).wait(20).world().tally.lives(), 2);
    assert_eq!(scenario.bomb(160, 155).wait(20).world().tally.lives(), 1);
}

#[test]
fn the_last_life_ends_the_game_and_then_nothing_moves() {
    let mut scenario = Scenario::of("D");
    for _ in 0..3 {
        scenario.bomb(160, 155).wait(200);
    }
    let ended = scenario.game.summary();
    assert_eq!((ended.outcome, ended.lives), (Outcome::Lost, 0));
    assert_eq!(scenario.hold(RIGHT, 50).game.summary(), ended);
}

#[test]
fn practice_never_runs_out_of_lives() {
    let mut scenario = Scenario::from(&Setup { practice: true, ..setup("", &["D"]) });
    for _ in 0..5 {
        scenario.bomb(160, 155).wait(200);
    }
    assert_eq!((scenario.heard(SoundKind::LifeLost), scenario.game.outcome()), (5, None));
}

#[test]
fn a_shield_stops_a_bomb_and_loses_one_patch() {
    let mut scenario = Scenario::with("quilts = 3", "D");
    scenario.bomb(160, 100).wait(100);
    assert_eq!(
        (scenario.holes(), scenario.world().tally.lives(), scenario.world().board.bombs().active()),
        (1, 3, 0)
    );
}

#[test]
fn crossed_tethers_knot_once_and_clear_the_bombs_near_by() {
    let mut scenario = Scenario::from(&Setup { players: 2, ..setup("", &["D"]) });
    scenario.bomb(160, 100).bomb(10, 20).tick(Input([THROW, THROW]));
    for _ in 0..45 {
        scenario.tick(Input([RIGHT, LEFT]));
    }
    assert_eq!((scenario.heard(SoundKind::Knot), scenario.world().board.bombs().active()), (1, 1));
}

#[test]
fn tethers_that_do_not_cross_make_no_knot() {
    let mut scenario = Scenario::from(&Setup { players: 2, ..setup("", &["D"]) });
    scenario.tick(Input([THROW, THROW])).hold(NONE, 80);
    assert_eq!((scenario.heard(SoundKind::Throw), scenario.heard(SoundKind::Knot)), (2, 0));
}

#[test]
fn two_ships_start_either_side_of_the_middle() {
    let scenario = Scenario::from(&Setup { players: 2, ..setup("", &["D"]) });
    let nearest = [0, 159, 161].map(|x| scenario.world().ships.nearest(fine(x)).x);
    assert_eq!(nearest, [114, 114, 206].map(fine));
}

/// The knots that are made in one tick, when each ship's missile is snagged at these stitches.
fn knots(places: [(i32, i32); 2]) -> Vec<Point> {
    let mut scenario = Scenario::from(&Setup { players: 2, ..setup("", &["D"]) });
    scenario.tick(Input([THROW, THROW]));
    let world = scenario.hold_until(NONE, |it| it.missile() == "Flying").world_mut();
    for (manager, (x, y)) in world.ships.managers_mut().iter_mut().zip(places) {
        manager.missiles[0].snag(Point::new(fine(x), fine(y)), &mut world.output.journal);
    }
    let effects = scenario.wait(1).world().output.effects().iter();
    effects.filter(|it| matches!(it.kind, EffectKind::Knot { .. })).map(|it| it.at).collect()
}

#[test]
fn a_knot_is_tied_where_the_tethers_cross() {
    // The ships are at x = 114 and 206, and their noses at y = 161.
    assert_eq!(knots([(234, 41), (146, 101)]), [Point::new(fine(160), fine(115))]);
    assert_eq!(knots([(114, 41), (68, 101)]), [Point::new(fine(114), fine(121))]);
}

#[test]
fn tethers_that_only_touch_or_would_cross_further_up_make_no_knot() {
    assert_eq!(knots([(160, 61), (160, 61)]), []);
    assert_eq!(knots([(234, 41), (186, 141)]), []);
    assert_eq!(knots([(234, 41), (20, 161)]), []);
}

#[test]
fn nothing_starts_an_attack_in_the_pause_after_a_loss() {
    let keys = "attack_every = 0.1\nboss = 'eclipse'\nboss_attack_every = 1";
    let mut scenario = Scenario::from(&setup(keys, &["DDDDDDDD"; 3]));
    scenario.world_mut().clock.pause_after_loss(300, 0);
    let warnings =
        |it: &Scenario| [SoundKind::Shiver, SoundKind::BossWarning].map(|kind| it.heard(kind) > 0);
    assert_eq!(warnings(scenario.wait(300)), [false; 2]);
    assert_eq!(warnings(scenario.wait(70)), [true; 2]);
}

#[test]
fn a_hold_and_a_time_of_safety_each_last_to_their_final_tick() {
    let mut clock = Scenario::of("D").world().clock;
    clock.pause_after_loss(2, 1);
    clock.hold_for(1);
    let spells = [(); 4].map(|()| {
        clock.advance();
        (clock.is_held(), clock.is_safe(), clock.is_pausing())
    });
    assert_eq!(spells[1..], [(true, true, true), (false, true, false), (false, false, false)]);
}

#[test]
fn a_press_during_a_hold_throws_when_the_hold_is_over() {
    let mut scenario = Scenario::of("D D");
    scenario.world_mut().clock.hold_for(30);
    assert_eq!(scenario.hold(THROW, 1).wait(29).world().tally.throws(), 0);
    assert_eq!(scenario.wait(1).world().tally.throws(), 1);
}

#[test]
fn an_alien_that_reaches_the_bottom_while_the_ships_are_safe_is_wound_up_for_nothing() {
    let mut scenario = Scenario::of("D/D");
    scenario.world_mut().clock.make_safe_for(1000);
    scenario.stand_at(20).change_aliens(|alien| alien.slack = fine(120)).wait(120);
    let top = aliens(scenario.world().board.grid()).next().unwrap().centre().y / fine(1);
    assert_eq!((top, scenario.world().tally.lives()), (46, 3));
    assert_eq!(scenario.heard(SoundKind::LifeLost), 0);
}
