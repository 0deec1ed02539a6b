//! Where things are on the field, in fine units, and the little arithmetic that moves them.

use crate::content::units::STITCH;
use crate::patterns::geometry::Point;

/// A length in stitches, as fine units.
pub const fn fine(stitches: i32) -> i32 {
    stitches * STITCH
}

pub const WIDTH: i32 = fine(320);
pub const MIDDLE: i32 = WIDTH / 2;
/// The inner edges of the walls.
pub const LEFT: i32 = fine(6);
pub const RIGHT: i32 = WIDTH - LEFT;
/// Where threads start and missiles snag.
pub const FIELD_TOP: i32 = fine(14);
pub const SHIELD_TOP: i32 = fine(130);
/// The line along which the ship's middle runs.
pub const LANE: i32 = fine(163) + STITCH / 2;
/// Half the ship's size.
pub const SHIP_HALF: Point = Point::new(fine(19) / 2, fine(5) / 2);
/// How far the ship's middle can go each way. Every alien keeps between these too.
pub const LEFTMOST: i32 = LEFT + SHIP_HALF.x;
pub const RIGHTMOST: i32 = RIGHT - SHIP_HALF.x;
/// A hanging alien that comes down to here costs a life.
pub const LOSS_LINE: i32 = LANE - SHIP_HALF.y;
/// Whatever falls is gone once it is here.
pub const FIELD_BOTTOM: i32 = fine(171);

pub fn distance(from: Point, to: Point) -> i32 {
    let (x, y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    (x * x + y * y).isqrt() as i32
}

/// A step of `length` along the line from `from` through `to`.
pub fn heading(from: Point, to: Point, length: i32) -> Point {
    let (way, far) = (to - from, distance(from, to).max(1));
    Point::new(way.x * length / far, way.y * length / far)
}

/// Where a step of `length` towards `to` ends. It never overshoots.
pub fn towards(from: Point, to: Point, length: i32) -> Point {
    if distance(from, to) <= length { to } else { from + heading(from, to, length) }
}

/// A steady to and fro between `-reach` and `reach`, which starts in the middle, going up.
pub fn to_and_fro(travelled: i64, reach: i32) -> i32 {
    let reach = i64::from(reach.max(1));
    (((travelled - reach).rem_euclid(4 * reach) - 2 * reach).abs() - reach) as i32
}

/// `reach` times the sine of `part` of a turn that has `whole` parts, to within 0.2% of `reach`.
pub fn sine(part: i64, whole: i64, reach: i32) -> i32 {
    // Bhaskara's formula, for half a turn that goes from 0 to `whole`.
    let twice = 2 * part.rem_euclid(whole);
    let (along, sign) = if twice < whole { (twice, 1) } else { (twice - whole, -1) };
    let hump = along * (whole - along);
    (sign * i64::from(reach) * 16 * hump / (5 * whole * whole - 4 * hump)) as i32
}
