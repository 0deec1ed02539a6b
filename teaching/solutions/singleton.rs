//! A solution to exercises/starters/singleton.rs.

use crate::game::Dice;
use crate::patterns::geometry::Point;
use crate::patterns::singleton::Singleton;

static SKY: Singleton<Vec<Point>> = Singleton::new(scatter_stars);

pub fn sky() -> &'static [Point] {
    SKY.get()
}

fn scatter_stars() -> Vec<Point> {
    let mut dice = Dice::new(1, 0);
    (0..90).map(|_| Point::new(dice.between(10, 309), dice.between(18, 124))).collect()
}
