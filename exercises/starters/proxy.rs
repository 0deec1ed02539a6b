//! A magnifying glass that follows the ship along the aliens.
//!
//! To draw each pixel (a *stitch*) of the glass, the game asks the finished picture for a colour.
//! The request goes through a `Proxy`, whose route is your `Lens`. Write `reroute`:
//!
//! 1. If `stitch` is more than `radius` from `centre`, refuse the request: return `None`. The
//!    function `distance` measures this.
//! 2. Otherwise return the point halfway between `centre` and `stitch`. Round it either way.

use crate::game::field::distance;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::Reroute;

pub struct Lens {
    pub centre: Point,
    pub radius: i32,
}

impl Reroute<Point> for Lens {
    fn reroute(&self, stitch: Point) -> Option<Point> {
        // TODO: now it lets every request through unchanged.
        Some(stitch)
    }
}
