//! Checks that every caller gets the one sky.

use super::wiring::Exercise;
use super::work;
use crate::game::Dice;
use crate::harness::Check;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("the sky has its stars", has_stars),
    ("every call gives the same sky", is_made_once),
    ("every thread gets the same sky", is_shared_by_threads),
    ("the game draws it", is_drawn),
];

fn has_stars(_: &mut Dice) {
    assert_eq!(work::sky().len(), 90, "the sky should have its 90 stars");
    let mut dice = Dice::new(1, 0);
    let is_scattered =
        work::sky().iter().all(|it| (it.x, it.y) == (dice.between(10, 309), dice.between(18, 124)));
    assert!(is_scattered, "the stars should be those of `scatter_stars`");
}

fn is_made_once(dice: &mut Dice) {
    let first = work::sky();
    let is_the_same = (0..dice.between(5, 50)).all(|_| std::ptr::eq(first, work::sky()));
    assert!(is_the_same, "each call should give the very same stars, not a new copy of them");
}

/// The sandbox has one thread. A `static` is shared by all threads unless this macro declares it.
fn is_shared_by_threads(_: &mut Dice) {
    assert!(
        !crate::ANSWER_IDENTIFIERS.contains(&"thread_local"),
        "another thread should get the very same stars, but `thread_local!` gives each its own"
    );
}

fn is_drawn(_: &mut Dice) {
    assert!(trial::draws(&Exercise), "the stars should be drawn");
}
