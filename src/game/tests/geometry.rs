//! The arithmetic of the field, of threads and of buttons.

use crate::game::field::{distance, heading, to_and_fro, towards};
use crate::game::thread::{Line, Thread, WHOLE};
use crate::game::{Buttons, Input};
use crate::patterns::geometry::Point;

#[test]
fn a_step_keeps_to_its_line_and_never_overshoots() {
    let (from, to) = (Point::new(10, 20), Point::new(310, -380));
    assert_eq!((distance(from, to), heading(from, to, 50)), (500, Point::new(30, -40)));
    assert_eq!([50, 500, 900].map(|it| towards(from, to, it)), [Point::new(40, -20), to, to]);
    assert_eq!(heading(from, from, 50), Point::default());
}

#[test]
fn a_to_and_fro_turns_at_each_end() {
    let places = [-3, 0, 3, 10, 13, 20, 30, 33, 40].map(|travelled| to_and_fro(travelled, 10));
    assert_eq!(places, [-3, 0, 3, 10, 7, 0, -10, -7, 0]);
}

/// A thread from (100, 10) down to y = 210, which has just swung from one slope to the other.
fn thread(was: i32, slope: i32) -> Thread {
    let line = Line { anchor: Point::new(100, 10), slope };
    Thread { line, was: Line { slope: was, ..line }, tip: line.point_at(210), curves: None }
}

#[test]
fn a_missile_crosses_a_thread_only_between_its_anchor_and_its_tip() {
    let crossing = |y| thread(0, 0).crossing(Point::new(90, y - 10), Point::new(130, y + 30));
    let at = |y| Some(Point::new(100, y));
    assert_eq!([9, 10, 99, 210, 211].map(crossing), [None, at(10), at(99), at(210), None]);
}

#[test]
fn a_missile_that_stops_on_a_thread_crosses_it_once() {
    for xs in [[90, 100, 110], [110, 100, 90]] {
        let steps =
            xs.array_windows().map(|&[from, to]| (Point::new(from, 50), Point::new(to, 50)));
        assert_eq!(steps.filter_map(|(from, to)| thread(0, 0).crossing(from, to)).count(), 1);
    }
}

#[test]
fn a_thread_that_swings_over_a_missile_is_crossed_unless_it_is_held_still() {
    let (swinging, at) = (thread(0, WHOLE / 2), Point::new(120, 110));
    assert_eq!(swinging.crossing(at, at), Some(Point::new(150, 110)));
    assert_eq!(swinging.held_still().crossing(at, at), None);
}

#[test]
fn every_byte_is_an_input_and_comes_back_the_same() {
    assert!((0..=u8::MAX).all(|byte| Input::from_byte(byte).to_byte() == byte));
    let [left, tug] =
        [Buttons { left: true, ..Buttons::NONE }, Buttons { tug: true, ..Buttons::NONE }];
    assert_eq!(Input([left, tug]).to_byte(), 0x81);
}
