//! The walls at which a ship stops.

use crate::game::field::{FIELD_BOTTOM, FIELD_TOP, LEFT, RIGHT, WIDTH};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};

#[derive(Clone, Hash)]
pub struct WallLeft;

#[derive(Clone, Hash)]
pub struct WallRight;

#[derive(Clone, Hash)]
pub struct Walls {
    pub left: Leaf<WallLeft>,
    pub right: Leaf<WallRight>,
}

impl Default for Walls {
    fn default() -> Self {
        let between =
            |from, to| Rect::spanning(Point::new(from, FIELD_TOP), Point::new(to, FIELD_BOTTOM));
        Self {
            left: Leaf::new(WallLeft, between(0, LEFT)),
            right: Leaf::new(WallRight, between(RIGHT, WIDTH)),
        }
    }
}
