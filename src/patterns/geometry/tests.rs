//! Points and boxes.

#[cfg(with_crates)]
mod model;

use super::*;

fn rect(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
    Rect { min: Point::new(left, top), max: Point::new(right, bottom) }
}

#[test]
fn points_add_and_subtract_by_axis() {
    assert_eq!(Point::new(7, 20) + Point::new(2, 5), Point::new(9, 25));
    assert_eq!(Point::new(7, 20) - Point::new(2, 5), Point::new(5, 15));
}

#[test]
fn a_box_spans_its_corners_in_any_order() {
    assert_eq!(Rect::spanning(Point::new(5, 1), Point::new(2, 8)), rect(2, 1, 5, 8));
}

#[test]
fn a_box_around_a_point_has_that_point_as_its_centre() {
    let around = Rect::around(Point::new(10, -20), Point::new(2, 3));
    assert_eq!((around, around.centre()), (rect(8, -23, 12, -17), Point::new(10, -20)));
}

#[test]
fn a_centre_rounds_the_same_way_on_both_sides_of_zero() {
    let (odd, by) = (rect(0, 0, 1, 1), Point::new(-10, -10));
    assert_eq!(odd.translated(by).centre(), odd.centre() + by);
}

#[test]
fn boxes_that_share_only_a_corner_touch() {
    assert!(rect(0, 0, 5, 5).touches(rect(5, 5, 9, 9)));
    assert!(!rect(0, 0, 5, 5).touches(rect(6, 5, 9, 9)));
}

#[test]
fn boxes_that_cross_touch_though_neither_holds_a_corner_of_the_other() {
    assert!(rect(-9, 0, 9, 0).touches(rect(0, -9, 0, 9)));
}

#[test]
fn a_union_is_no_bigger_than_it_must_be() {
    assert_eq!(rect(0, 4, 2, 9).union(rect(5, 1, 7, 6)), rect(0, 1, 7, 9));
}
