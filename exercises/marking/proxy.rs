//! Asks a lens of any size, in any place, about every stitch near it.

use super::wiring::Exercise;
use super::work::Lens;
use crate::game::Dice;
use crate::game::field::distance;
use crate::harness::Check;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::Reroute;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("it sends a request nearer to the centre", magnifies),
    ("it refuses what is outside the glass", is_round),
    ("the game draws it", is_drawn),
];

fn any_lens(dice: &mut Dice) -> (Lens, String) {
    let centre = Point::new(dice.between(50, 270), dice.between(50, 130));
    let radius = dice.between(8, 30);
    (Lens { centre, radius }, format!("the centre is {centre:?}, and the radius {radius}"))
}

/// The stitches of a square round the lens.
fn near(lens: &Lens) -> impl Iterator<Item = Point> {
    let (centre, side) = (lens.centre, -lens.radius - 3..=lens.radius + 3);
    side.clone().flat_map(move |y| side.clone().map(move |x| centre + Point::new(x, y)))
}

fn magnifies(dice: &mut Dice) {
    let (lens, glass) = any_lens(dice);
    for stitch in near(&lens).filter(|it| distance(lens.centre, *it) < lens.radius) {
        let (asked, away) = (Reroute::reroute(&lens, stitch), stitch - lens.centre);
        // An odd distance may be rounded either way.
        let is_half = |half: i32, whole: i32| (2 * half - whole).abs() <= 1;
        let nearer = asked.map(|it| it - lens.centre);
        let halfway = Some(lens.centre + Point::new(away.x / 2, away.y / 2));
        assert!(
            nearer.is_some_and(|it| is_half(it.x, away.x) && is_half(it.y, away.y)),
            "{stitch:?} should be moved halfway to the centre ({glass})\n   \
             found: {asked:?}\n  wanted: {halfway:?}"
        );
    }
}

fn is_round(dice: &mut Dice) {
    let (lens, glass) = any_lens(dice);
    let (rim, is_let_in) = (lens.radius, |it| Reroute::reroute(&lens, it).is_some());
    for stitch in near(&lens).filter(|it| distance(lens.centre, *it) > rim) {
        assert!(!is_let_in(stitch), "{stitch:?} is outside, and should be refused ({glass})");
    }
    let stitch = lens.centre + Point::new(rim, 0);
    assert!(is_let_in(stitch), "{stitch:?} is on the rim, and should not be refused ({glass})");
}

fn is_drawn(_: &mut Dice) {
    assert!(trial::draws(&Exercise), "the glass should be drawn");
}
