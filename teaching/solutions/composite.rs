//! A solution to exercises/starters/composite.rs.

use crate::game::board::{Group, Piece, Shield, ShieldGroup, ShieldPatch};
use crate::game::field::{MIDDLE, fine};
use crate::game::ids::PatchId;
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::{Point, Rect};

pub const PLACE: Point = Point::new(MIDDLE - fine(12), fine(118));

pub fn add_awning(shields: &mut Group<ShieldGroup>) {
    let number = shields.children.len();
    let patches: Vec<Box<dyn Piece>> = (0..5).map(|index| patch(number, index)).collect();
    let mut awning = Group::new(Shield { number }, patches);
    awning.translate(PLACE);
    shields.children.push(Box::new(awning));
    shields.refit();
}

/// A leaf: one patch in a row that starts at the origin.
fn patch(shield: usize, index: usize) -> Box<dyn Piece> {
    let min = Point::new(fine(5) * index as i32, 0);
    let rect = Rect { min, max: min + Point::new(fine(5) - 1, fine(5) - 1) };
    let id = PatchId { shield, patch: index };
    Box::new(Leaf::new(ShieldPatch { id, burnt: false }, rect))
}
