//! Points and boxes in whole numbers, so that every machine gets the same answers.
//!
//! ```
//! use mothloom::patterns::geometry::{Point, Rect};
//!
//! let patch = Rect::around(Point::new(10, 10), Point::new(2, 2));
//! let whole_step = Rect::spanning(Point::new(12, 30), Point::new(12, 0));
//! assert!(patch.touches(whole_step) && !patch.holds(whole_step));
//! ```

use std::ops::{Add, Sub};

/// A place, or a step from one place to another. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// How far to the right.
    pub x: i32,
    /// How far down.
    pub y: i32,
}

impl Point {
    /// The point at (`x`, `y`).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An upright box. Its edges belong to it, so a box around one point can still be touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The smallest box that holds both points.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// The box that reaches `half` each way from `centre`.
    pub fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    /// The middle of the box.
    pub fn centre(self) -> Point {
        Point::new((self.min.x + self.max.x) >> 1, (self.min.y + self.max.y) >> 1)
    }

    /// The same box, moved.
    pub fn translated(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The smallest box that holds both boxes.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Whether the boxes share a point.
    pub fn touches(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Whether all of `other` is inside this box.
    pub fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }
}

#[cfg(test)]
mod tests;
