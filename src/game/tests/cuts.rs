//! The missile on its way home: cuts, yarn, score and the chain.

use super::scenario::{LEFT, NONE, RIGHT, Scenario, setup};
use crate::game::Setup;
use crate::game::cues::SoundKind;
use crate::game::field::fine;
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::ObjectPool;

/// Three threads of three, at x = 128, 160 and 192.
const NINE: &str = "DDD/DDD/DDD";

#[test]
fn a_cut_brings_down_all_that_hangs_below_it_as_yarn() {
    let mut scenario = Scenario::of(NINE);
    scenario.throw_from(178, RIGHT);
    assert_eq!((scenario.grid(), scenario.world().board.yarn().active()), ("DDD DDD .".into(), 3));
}

#[test]
fn a_low_cut_leaves_what_hangs_above_it() {
    assert_eq!(Scenario::of(NINE).throw_from(88, RIGHT).grid(), "DD DDD DDD");
}

#[test]
fn a_missile_that_comes_straight_home_cuts_nothing() {
    assert_eq!(Scenario::of(NINE).throw_from(144, NONE).grid(), "DDD DDD DDD");
}

#[test]
fn a_missile_cuts_only_two_threads() {
    let mut scenario = Scenario::with("spacing = 18\ndepth = 80", "DDDDD");
    assert_eq!(scenario.throw_from(112, RIGHT).grid(), ". . D D D");
}

#[test]
fn a_cut_works_the_same_from_either_side() {
    assert_eq!(Scenario::of(NINE).throw_from(116, RIGHT).grid(), ". DD DDD");
    assert_eq!(Scenario::of(NINE).throw_from(204, LEFT).grid(), "DDD DD .");
}

#[test]
fn cut_aliens_score_their_points_times_the_number_that_the_throw_brought_down() {
    assert_eq!(Scenario::of(NINE).throw_from(178, RIGHT).world().tally.score(), 30 * 3);
    assert_eq!(Scenario::of(NINE).throw_from(116, RIGHT).world().tally.score(), 40 * 4);
}

#[test]
fn a_cut_takes_an_ermine_at_once() {
    assert_eq!(Scenario::of("DE").throw_from(162, RIGHT).grid(), "D .");
}

#[test]
fn gold_wire_cannot_be_cut() {
    let mut scenario = Scenario::of("DDD/DDD/DDD; wires = [3]");
    assert_eq!(scenario.throw_from(178, RIGHT).grid(), "DDD DDD DDD");
    assert_eq!(scenario.heard(SoundKind::Glance), 1);
}

#[test]
fn twine_frays_at_one_cut_and_parts_at_the_next() {
    let mut scenario = Scenario::of("DDD/DDD/DDD; twines = [3]");
    assert_eq!(scenario.throw_from(178, RIGHT).grid(), "DDD DDD DDD");
    assert_eq!(scenario.throw_from(178, RIGHT).grid(), "DDD DDD .");
}

#[test]
fn a_swinging_thread_never_slips_through_a_missile() {
    for sway in ["pendulum", "ripple", "scissors", "gust"] {
        for delay in (0..320).step_by(7) {
            let keys = format!("sway = '{sway}'\nreach = 14\ndepth = 80\nspacing = 120");
            let mut scenario = Scenario::with(&keys, "DD");
            assert_eq!(scenario.wait(delay).throw_from(75, RIGHT).grid(), ". D", "{sway} {delay}");
        }
    }
}

#[test]
fn with_cutting_forbidden_nothing_is_cut() {
    let mut scenario = Scenario::from(&Setup { forbid_cuts: true, ..setup("", &[NINE]) });
    assert_eq!(scenario.throw_from(178, RIGHT).grid(), "DDD DDD DDD");
}

#[test]
fn a_cut_raises_the_chain_a_spear_keeps_it_and_a_miss_breaks_it() {
    let mut scenario = Scenario::of(NINE);
    assert_eq!(scenario.throw_from(178, RIGHT).world().tally.chain(), 2);
    let tally = scenario.throw_from(160, NONE).world().tally;
    assert_eq!((tally.chain(), tally.score()), (2, 90 + 2 * 10));
    assert_eq!(scenario.throw_from(40, NONE).world().tally.chain(), 1);
}

#[test]
fn the_chain_stops_at_eight_and_a_loss_breaks_it() {
    let mut scenario = Scenario::of(NINE);
    (0..20).for_each(|_| scenario.world_mut().tally.raise_chain());
    assert_eq!(scenario.throw_from(178, RIGHT).world().tally.chain(), 8);
    assert_eq!(scenario.stand_at(40).bomb(40, 155).wait(10).world().tally.chain(), 1);
}

#[test]
fn the_score_stops_at_its_largest_and_does_not_wrap() {
    let mut scenario = Scenario::of(NINE);
    scenario.world_mut().tally.add_score(u64::MAX - 1);
    assert_eq!(scenario.throw_from(178, RIGHT).world().tally.score(), u64::MAX);
}

#[test]
fn no_more_than_six_pieces_of_yarn_are_held() {
    let mut scenario = Scenario::of("D");
    for ball in 0..8 {
        scenario
            .world_mut()
            .board
            .yarn_mut()
            .drop_yarn(Point::new(fine(160), fine(140 - ball)), 'D');
    }
    assert_eq!(
        (scenario.wait(60).world().tally.yarn(), scenario.world().board.yarn().active()),
        (6, 0)
    );
}
