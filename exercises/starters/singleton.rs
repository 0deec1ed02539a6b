//! A starry sky, which is worked out once however many pictures and games want it.
//!
//! The game calls `sky` for every picture. Make it give the stars of `scatter_stars`, and the very
//! same ones to every caller on every thread: keep them in a `static` `Singleton`.

use crate::game::Dice;
use crate::patterns::geometry::Point;
use crate::patterns::singleton::Singleton;

pub fn sky() -> &'static [Point] {
    // TODO: `&scatter_stars()` will not compile here. Who would own the stars?
    &[]
}

fn scatter_stars() -> Vec<Point> {
    let mut dice = Dice::new(1, 0);
    (0..90).map(|_| Point::new(dice.between(10, 309), dice.between(18, 124))).collect()
}
