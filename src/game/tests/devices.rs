//! Mobiles, pulleys, garlands, travelling anchors and pins.

use super::scenario::{LEFT, NONE, RIGHT, Scenario, THROW};
use crate::content::feat::FeatKind;
use crate::game::board::{aliens, pins};
use crate::game::field::{fine, sine};

const MOBILE: &str = "{ x = 160, device = 'mobile', drop = 30, left = 'DD', right = 'PP' }";
const PULLEY: &str = "{ x = 160, device = 'pulley', width = 48, left = 'DD', right = 'PP' }";
const SWAG: &str = "{ x = 160, device = 'garland', width = 160, sag = 40, moths = 'DP..EB' }";
const LOOP: &str = "{ x = 160, device = 'garland', width = 36, sag = 90, moths = '...DPD...' }";

fn done(scenario: &Scenario, kind: FeatKind) -> u32 {
    scenario.world().progress.feats().count(kind)
}

#[test]
fn cutting_a_mobiles_top_thread_brings_all_of_it_down() {
    let mut scenario = Scenario::hanging("", &format!("{MOBILE}, {{ x = 20, moths = 'B' }}"));
    assert_eq!(scenario.throw_from(148, RIGHT).left(), "B");
    assert_eq!((scenario.world().tally.cuts(), done(&scenario, FeatKind::Mobiles)), (1, 1));
}

#[test]
fn a_mobile_that_loses_one_side_drops_the_other() {
    let mut scenario = Scenario::hanging("", MOBILE);
    let level = scenario.place_of('P').y;
    assert_eq!(scenario.place_of('D').y, level);
    assert_eq!(scenario.throw_from(92, RIGHT).wait(90).left(), "PP");
    assert!(scenario.place_of('P').y >= level + 6);
    assert_eq!(done(&scenario, FeatKind::Mobiles), 0);
}

#[test]
fn no_end_of_a_rod_rises_above_what_it_hangs_from() {
    let entry = "{ x = 160, device = 'mobile', width = 240, drop = 8, left = 'AAAA', right = 'D' }";
    let scenario = Scenario::hanging("", entry);
    assert!((14 + 20..14 + 8 + 20).contains(&scenario.place_of('D').y));
}

#[test]
fn spearing_one_side_of_a_pulley_sinks_the_other() {
    let mut scenario = Scenario::hanging("", PULLEY);
    let level = scenario.place_of('P').y;
    assert_eq!(scenario.throw_from(136, NONE).wait(60).left(), "DPP");
    assert_eq!([scenario.place_of('D').y, scenario.place_of('P').y], [level - 11, level + 11]);
}

#[test]
fn a_pulley_cut_above_a_sides_top_moth_drops_both_sides_and_cut_lower_only_what_is_below() {
    let with_spare = format!("{PULLEY}, {{ x = 20, moths = 'B' }}");
    let mut high = Scenario::hanging("", &with_spare);
    assert_eq!(
        (high.throw_from(215, LEFT).left().as_str(), done(&high, FeatKind::Pulleys)),
        ("B", 1)
    );
    let mut low = Scenario::hanging("", &with_spare);
    assert_eq!(
        (low.throw_from(237, LEFT).left().as_str(), done(&low, FeatKind::Pulleys)),
        ("DDPB", 0)
    );
}

#[test]
fn a_garland_cut_once_drops_nothing_and_its_halves_come_to_hang_from_their_own_anchors() {
    let mut scenario = Scenario::hanging("", SWAG);
    assert_eq!(scenario.throw_from(155, NONE).wait(150).grid(), "DP BE");
    assert_eq!(
        "DPEB".chars().map(|it| scenario.place_of(it).x).collect::<Vec<_>>(),
        [80, 80, 240, 240]
    );
    assert!(scenario.place_of('D').y < scenario.place_of('P').y);
    assert_eq!(scenario.throw_from(66, RIGHT).left(), "BE", "a half is a thread like any other");
}

#[test]
fn a_garland_cut_twice_in_one_throw_drops_what_lies_between() {
    let mut scenario = Scenario::hanging("", &format!("{LOOP}, {{ x = 20, moths = 'B' }}"));
    assert_eq!(scenario.throw_from(128, RIGHT).left(), "B");
    assert_eq!((scenario.world().tally.cuts(), done(&scenario, FeatKind::Garlands)), (2, 1));
}

#[test]
fn a_garland_that_sags_to_the_hem_costs_one_life_and_is_wound_up() {
    let mut scenario = Scenario::hanging("pay_out = 5", LOOP);
    scenario.hold_until(NONE, |it| it.world().tally.lives() < 3).wait(240);
    assert_eq!(scenario.world().tally.lives(), 2);
    assert!(scenario.place_of('P').y < 110);
}

#[test]
fn an_anchor_slides_both_ways_and_a_hoop_takes_it_round() {
    let entries = "{ x = 80, slide = 40, lap = 4, moths = 'D' }, { x = 240, hoop = 20, lap = 4, drop = 10, moths = 'P' }";
    let mut scenario = Scenario::hanging("", entries);
    let places: Vec<_> =
        (0..240).map(|_| ['D', 'P'].map(|it| scenario.wait(1).place_of(it))).collect();
    let span = |of: &dyn Fn(usize) -> i32| {
        ((0..240).map(of).min().unwrap(), (0..240).map(of).max().unwrap())
    };
    assert_eq!(span(&|tick| places[tick][0].x), (40, 120));
    assert_eq!(span(&|tick| places[tick][1].x), (220, 260));
    let (top, bottom) = span(&|tick| places[tick][1].y);
    assert!((40..=41).contains(&(bottom - top)));
}

#[test]
fn a_missile_goes_home_by_way_of_the_pin_that_its_ship_ran_under() {
    let threads = "{ x = 100, drop = 14, moths = 'D' }, { x = 140, drop = 14, moths = 'P' }, { x = 20, moths = 'B' }";
    assert_eq!(Scenario::hanging("", threads).throw_from(70, RIGHT).left(), "DPB");
    let mut scenario =
        Scenario::hanging("", &format!("{threads}, {{ x = 160, device = 'pin', drop = 4 }}"));
    assert_eq!(
        scenario.stand_at(70).hold(THROW, 1).hold(RIGHT, 25).wait(90).left(),
        "DPB",
        "it stopped short"
    );
    assert_eq!(scenario.throw_from(70, RIGHT).left(), "B");
    assert_eq!(done(&scenario, FeatKind::PinCuts), 1);
}

#[test]
fn a_hanging_is_lowered_from_out_of_sight() {
    let game = crate::game::Game::new(&super::scenario::setup(
        "",
        &[&format!(";hang = [{MOBILE}, {LOOP}]")],
    ));
    assert!(aliens(game.world().board.grid()).all(|alien| alien.rect.max.y < fine(14)));
}

#[test]
fn the_whole_number_sine_is_within_a_500th_of_the_real_one() {
    for part in -400..800 {
        let real = (f64::from(part) / 360.0 * std::f64::consts::TAU).sin() * 10_000.0;
        assert!((f64::from(sine(part.into(), 360, 10_000)) - real).abs() < 20.0, "{part}");
    }
}

#[test]
fn a_pin_stays_where_it_is_while_the_threads_sink() {
    let mut scenario = Scenario::hanging(
        "pay_out = 5",
        "{ x = 60, device = 'pin', drop = 9 }, { x = 20, moths = 'B' }",
    );
    let pin = pins(scenario.wait(300).world().board.grid()).next().unwrap().centre();
    assert_eq!((pin.x, pin.y), (fine(60), fine(14 + 9)));
}

#[test]
fn a_cocoon_on_a_garland_hatches_into_two_that_sit_side_by_side() {
    let mut scenario =
        Scenario::hanging("", "{ x = 160, device = 'garland', width = 160, moths = 'B C B' }");
    scenario.hold_until(NONE, |it| it.left().len() == 4).wait(30);
    let mut positions: Vec<i32> =
        aliens(scenario.world().board.grid()).map(|it| it.centre().x).collect();
    positions.sort_unstable();
    assert!(
        positions.array_windows().all(|[previous, next]| next - previous >= fine(16)),
        "{positions:?}"
    );
}
