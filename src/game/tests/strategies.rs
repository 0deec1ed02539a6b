//! Sways, falls and a boss's attacks, each asked directly.

use crate::game::Dice;
use crate::game::bosses::attacks;
use crate::game::fall::falls;
use crate::game::field::{FIELD_TOP, LEFTMOST, MIDDLE, RIGHTMOST, fine};
use crate::game::sway::sways;
use crate::patterns::geometry::Point;

fn lean(sway: &str, swing: usize, column: usize) -> i32 {
    sways().make(sway).unwrap().lean(swing, column).0
}

#[test]
fn every_sway_keeps_within_its_reach() {
    for name in sways().names() {
        let sway = sways().make(name).unwrap();
        let mut leans = (0..64).flat_map(|swing| (0..24).map(move |column| (swing, column)));
        assert!(leans.all(|(swing, column)| sway.lean(swing, column).0.abs() <= 100), "{name}");
    }
}

#[test]
fn a_ripple_passes_each_lean_on_to_the_next_column_and_scissors_mirror_it() {
    for (swing, column) in (0..16).zip([0, 1, 2].into_iter().cycle()) {
        assert_eq!(lean("ripple", swing + 1, column + 1), lean("ripple", swing, column));
        assert_eq!(lean("scissors", swing, column + 1), -lean("scissors", swing, column));
        assert_eq!(lean("pendulum", swing + 4, column), -lean("pendulum", swing, 0));
    }
}

#[test]
fn a_gust_draws_back_then_blows_and_next_time_comes_from_the_other_side() {
    assert_eq!([2, 3, 10, 11, 19].map(|swing| lean("gust", swing, 1)), [-17, 100, 17, -100, 100]);
    assert!(lean("gust", 3, 2) < lean("gust", 3, 1), "neighbours flutter");
}

#[test]
fn every_fall_brings_a_bomb_down() {
    for name in falls().names() {
        let fall = falls().make(name).unwrap();
        let velocity = fall.launch(Point::new(MIDDLE, fine(40)), Point::new(0, fine(160)), 280);
        assert!((0..600).map(|age| fall.step(velocity, age).y).sum::<i32>() > fine(180), "{name}");
    }
}

#[test]
fn a_slanting_bomb_goes_at_the_ship_but_never_flatter_than_one_across_for_two_down() {
    let (slant, from) = (falls().make("slant").unwrap(), Point::new(MIDDLE, fine(40)));
    let launch = |across| slant.launch(from, from + Point::new(fine(across), fine(120)), 1300);
    let ways = [(-581, 1162), (0, 1300), (500, 1200), (581, 1162)].map(|(x, y)| Point::new(x, y));
    assert_eq!([-150, 0, 50, 150].map(launch), ways);
}

/// Where each bomb of an attack starts and lands across the field, and how late it is.
fn lanes(attack: &str, target: i32, seed: u64) -> Vec<(i32, i32, u32)> {
    let (boss, dice, mut lanes) = (Point::new(MIDDLE, fine(40)), &mut Dice::new(seed, 0), vec![]);
    attacks().make(attack).unwrap().lanes(boss, fine(target), dice, &mut |lane| {
        assert!(lane.from.y > FIELD_TOP, "{attack} starts above the field");
        lanes.push((lane.from.x / fine(1), lane.to / fine(1), lane.lag));
    });
    lanes
}

#[test]
fn a_fan_spreads_from_the_boss_to_both_sides_of_the_ship() {
    let fan = [(150, 8, 0), (155, 54, 0), (160, 100, 0), (165, 146, 0), (170, 192, 0)];
    assert_eq!(lanes("fan", 100, 0), fan);
}

#[test]
fn a_pincer_closes_on_the_ship_and_then_on_either_side_of_it() {
    let pincer = [(15, 100, 0), (15, 58, 16), (190, 100, 0), (190, 142, 16)];
    assert_eq!(lanes("pincer", 100, 0), pincer);
}

#[test]
fn a_comb_starts_from_the_wall_that_is_nearer_to_the_ship() {
    assert_eq!(lanes("comb", 159, 0)[..2], [(15, 15, 0), (51, 51, 9)]);
    assert_eq!(lanes("comb", 160, 0)[..2], [(304, 304, 0), (268, 268, 9)]);
}

#[test]
fn rain_leaves_one_gap_a_short_run_towards_the_middle() {
    for (seed, target) in (0..20).zip([LEFTMOST, RIGHTMOST].map(|x| x / fine(1)).repeat(10)) {
        let lanes = lanes("rain", target, seed);
        let pairs = lanes.array_windows().map(|[left, right]| (left.1, right.1));
        let gaps: Vec<_> = pairs.filter(|(left, right)| right - left > 60).collect();
        let [(left, right)] = gaps[..] else { panic!("seed {seed}: {gaps:?}") };
        assert!((30..=100).contains(&(left.midpoint(right) - target).abs()), "seed {seed}");
    }
}
