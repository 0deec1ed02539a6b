//! A solution to exercises/starters/proxy.rs.

use crate::game::field::distance;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::Reroute;

pub struct Lens {
    pub centre: Point,
    pub radius: i32,
}

impl Reroute<Point> for Lens {
    fn reroute(&self, stitch: Point) -> Option<Point> {
        let away = stitch - self.centre;
        let nearer = self.centre + Point::new(away.x.div_euclid(2), away.y.div_euclid(2));
        (distance(self.centre, stitch) <= self.radius).then_some(nearer)
    }
}
