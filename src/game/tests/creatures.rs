//! The creatures that use devices and threads.

use super::scenario::{NONE, RIGHT, Scenario};
use crate::game::cues::SoundKind;

#[test]
fn an_atlas_balances_three_dustlings() {
    let rod = |right| {
        format!("{{ x = 160, device = 'mobile', drop = 30, left = 'A', right = '{right}' }}")
    };
    let lead = |right| {
        let scenario = Scenario::hanging("", &rod(right));
        (scenario.place_of('A').y - scenario.place_of('D').y).signum()
    };
    assert_eq!(["DD", "DDD", "DDDD"].map(lead), [1, 0, -1]);
}

#[test]
fn a_looper_walks_along_a_garland_and_comes_back() {
    let mut scenario =
        Scenario::hanging("", "{ x = 160, device = 'garland', width = 160, moths = 'O' }");
    let places: Vec<i32> = (0..7).map(|_| scenario.wait(40).place_of('O').x).collect();
    assert!((20..=21).contains(&(places.iter().max().unwrap() - places.iter().min().unwrap())));
    assert_eq!(places[0], places[6]);
}

#[test]
fn a_footman_shields_the_thread_above_it_until_it_is_speared() {
    let mut scenario = Scenario::of("D . B/F . .");
    assert_eq!(scenario.throw_from(113, RIGHT).left(), "DFB");
    assert_eq!(scenario.heard(SoundKind::Glance), 1);
    assert_eq!(scenario.throw_from(128, NONE).throw_from(113, RIGHT).left(), "B");
}

#[test]
fn a_footman_does_not_shield_the_thread_below_it() {
    assert_eq!(Scenario::of("F/./D").throw_from(120, RIGHT).left(), "F");
}

#[test]
fn a_swift_hauls_its_thread_up_only_when_a_near_thread_is_cut() {
    for (x, climb) in [(140, 22..=23), (200, 0..=0)] {
        let mut scenario = Scenario::hanging(
            "",
            &format!("{{ x = 100, moths = 'D' }}, {{ x = {x}, moths = 'S' }}"),
        );
        let before = scenario.place_of('S').y;
        assert_eq!(scenario.throw_from(88, RIGHT).wait(20).left(), "S");
        assert!(climb.contains(&(before - scenario.place_of('S').y)));
    }
}

#[test]
fn an_emeralds_two_cinders_miss_a_ship_that_stays_below_it() {
    let mut scenario = Scenario::with("attack_every = 3", "M");
    scenario.wait_for(SoundKind::Drop);
    let mut ways: Vec<i32> =
        scenario.world().board.bombs().iter().map(|(_, it)| it.item.velocity.x.signum()).collect();
    ways.sort_unstable();
    assert_eq!((ways, scenario.wait(600).world().tally.lives()), (vec![-1, 1], 3));
}

#[test]
fn every_moth_on_a_garland_can_drop_a_cinder() {
    let mut scenario = Scenario::hanging(
        "attack_every = 0.3\naim = 0",
        "{ x = 200, device = 'garland', moths = 'DDD' }",
    );
    let mut lanes = std::collections::BTreeSet::new();
    scenario.stand_at(20);
    for _ in 0..600 {
        lanes
            .extend(scenario.wait(1).world().board.bombs().iter().map(|(_, bomb)| bomb.centre().x));
    }
    assert_eq!(lanes.len(), 3);
}
