//! An awning: a new shield over the middle of the cloth.
//!
//! Make a `Shield` of five patches with `Composite::new(Shield { number }, patches)`. They come in a
//! row at the origin, so move the whole shield by `PLACE` with one call. Then add it to the
//! children of `shields`, whose own box has to grow around it. Nothing else needs telling: the
//! awning is drawn, burnt and mended like any shield.

use crate::game::Piece;
use crate::game::field::{MIDDLE, fine};
use crate::game::shield::{PatchPlace, Shield, Shield, ShieldPatch, Shields};
use crate::patterns::composite::{Component, Composite, Leaf};
use crate::patterns::geometry::{Point, Rect};

pub const PLACE: Point = Point::new(MIDDLE - fine(12), fine(118));

pub fn add_awning(shields: &mut Shields) {
    let number = shields.children.len();
    let patches: Vec<Box<dyn Piece>> = (0..5).map(|index| patch(number, index)).collect();
    // TODO: group the patches, move the group, and hang it in the tree.
}

/// A leaf: one patch in a row that starts at the origin.
fn patch(shield: usize, index: usize) -> Box<dyn Piece> {
    let min = Point::new(fine(5) * index as i32, 0);
    let rect = Rect { min, max: min + Point::new(fine(5) - 1, fine(5) - 1) };
    Box::new(Leaf::new(
        ShieldPatch { place: PatchPlace { shield, patch: index }, burnt: false },
        rect,
    ))
}
