//! What the rest of the game knows about enemies. You cannot change this file.

/// A place on the screen. `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Something for the player to shoot. A level has exactly one.
pub trait Enemy {
    /// Every place where it can be hit, in any order. It is destroyed when there are none.
    fn places(&self) -> Vec<Point>;

    /// Tells it to move this far.
    fn move_by(&mut self, x: i32, y: i32);

    /// A missile arrives at `place`. Returns `None` if it hits nothing, and otherwise the points
    /// that the player wins. Those may be 0.
    fn hit(&mut self, place: Point) -> Option<u32>;

    /// The points that the player can still win from it.
    fn points_left(&self) -> u32;
}

/// Fires a missile up the column `x`, at the lowest thing there. Returns the points that it wins.
pub fn fire(enemy: &mut dyn Enemy, x: i32) -> u32 {
    let lowest = enemy.places().into_iter().filter(|place| place.x == x).max();
    lowest.and_then(|place| enemy.hit(place)).unwrap_or(0)
}
