//! The missile on its way up: it spears aliens, shoots bombs, mends shields and snags.

use super::scenario::{NONE, Scenario, THROW, TUG};
use crate::game::cues::SoundKind;
use crate::game::field::{FIELD_TOP, fine};
use crate::game::ship::missile_states::missile_states;
use crate::patterns::journal::Action;
use crate::patterns::object_pool::ObjectPool;

#[test]
fn a_missile_flies_snags_rewinds_and_is_ready() {
    let mut scenario = Scenario::of("D");
    scenario.throw_from(60, NONE);
    let cycle = missile_states().map(|state| state.name().trim_start_matches("MissileState"));
    let mut cycle: Vec<_> = cycle.collect();
    cycle.rotate_left(1);
    assert_eq!(scenario.states("MissileState"), cycle);
    cycle.retain(|state| ["Flying", "Snagged", "Rewinding"].contains(state));
    assert_eq!(cycle, ["Flying", "Snagged", "Rewinding"]);
}

#[test]
fn a_missile_spears_only_the_first_alien_that_it_meets() {
    let mut scenario = Scenario::of("D/D/P");
    scenario.throw_from(160, NONE);
    assert_eq!((scenario.grid(), scenario.world().tally.score()), ("DD".into(), 15));
}

#[test]
fn a_spear_is_announced_once_and_each_observer_does_its_part() {
    let mut scenario = Scenario::of("D/D");
    scenario.throw_from(160, NONE);
    let heard =
        ["MissileObserver", "ScoreObserver", "RemovalObserver", "TutorObserver", "SoundObserver"];
    let mut doers = scenario.doers(Action::Heard("Speared"));
    doers.retain(|observer| heard.contains(observer));
    assert_eq!(doers, heard);
    assert_eq!(scenario.doers(Action::ExecutedBy("DelayedManager")), ["RemoveAliensCommand"]);
}

#[test]
fn a_missile_that_meets_nothing_snags_on_the_beam() {
    let mut scenario = Scenario::of("D D");
    scenario.hold(THROW, 1).hold_until(NONE, |scenario| scenario.missile() == "Snagged");
    assert_eq!(
        (scenario.world().ships[0].missiles[0].flight.at.y, scenario.grid()),
        (FIELD_TOP, "D D".into())
    );
}

#[test]
fn a_tug_snags_the_missile_where_it_is() {
    let mut scenario = Scenario::of("D");
    scenario.hold(THROW, 6).hold(TUG, 1);
    assert_eq!(scenario.missile(), "Snagged");
    assert_eq!(scenario.world().ships[0].missiles[0].flight.at.y, fine(161 - 38));
}

#[test]
fn holding_throw_repeats_but_only_one_missile_is_out() {
    assert_eq!(Scenario::of("D D").hold(THROW, 50).world().tally.throws(), 1);
    assert_eq!(Scenario::of("D D").hold(THROW, 130).world().tally.throws(), 3);
}

#[test]
fn a_press_just_before_the_missile_is_home_counts_and_an_earlier_one_does_not() {
    assert_eq!(
        Scenario::of("D D").hold(THROW, 1).wait(54).hold(THROW, 1).wait(20).world().tally.throws(),
        2
    );
    assert_eq!(
        Scenario::of("D D").hold(THROW, 1).wait(30).hold(THROW, 1).wait(60).world().tally.throws(),
        1
    );
}

#[test]
fn a_missile_shoots_a_bomb_at_any_height_and_flies_on() {
    for y in 70..90 {
        let mut scenario = Scenario::of("D/D");
        scenario.bomb(160, y).throw_from(160, NONE);
        assert_eq!(
            (scenario.heard(SoundKind::Snuff), scenario.world().board.bombs().active()),
            (1, 0),
            "from {y}"
        );
        assert_eq!(scenario.grid(), "D");
    }
}

#[test]
fn an_ermine_takes_two_spears() {
    let mut scenario = Scenario::of("D/E");
    assert_eq!(scenario.throw_from(160, NONE).grid(), "DE");
    assert_eq!(scenario.throw_from(160, NONE).grid(), "D");
}

#[test]
fn a_missile_passes_through_a_whole_shield_and_spends_nothing() {
    let mut scenario = Scenario::with("quilts = 3", "D/D");
    scenario.world_mut().tally.add_yarn(2);
    scenario.throw_from(160, NONE);
    assert_eq!(
        (scenario.grid(), scenario.holes(), scenario.world().tally.yarn()),
        ("D".into(), 0, 2)
    );
}

#[test]
fn each_pass_through_a_burnt_shield_spends_one_yarn_on_one_patch() {
    let mut scenario = Scenario::with("quilts = 1\nburnt = 100", "D D");
    scenario.world_mut().tally.add_yarn(3);
    assert_eq!(scenario.throw_from(160, NONE).holes(), 19);
    assert_eq!(scenario.throw_from(160, NONE).holes(), 18);
    assert_eq!(scenario.world().tally.yarn(), 0);
}
