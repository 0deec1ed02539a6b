//! Yarn from bombs: a bomb that is shot leaves a piece of yarn.
//!
//! Look the bomb up in `bombs` by its handle, borrow a piece of yarn from `yarns`, and overwrite
//! it with `yarn_at` the bomb's `centre()`. Do nothing if the handle is stale, or if the pool has
//! nothing left to lend. The game releases the bomb, and later the yarn.

use crate::game::board::{Bombs, Yarn, Yarns};
use crate::game::field::fine;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::object_pool::Handle;

pub fn salvage(bomb: Handle, bombs: &Bombs, yarns: &mut Yarns) {
    // TODO: `get`, then `acquire`.
}

/// Yarn keeps the `handle` of its own loan, by which the ship catches it.
fn yarn_at(at: Point, handle: Handle) -> Leaf<Yarn> {
    let yarn = Yarn { handle: Some(handle), letter: 'P', spent: false };
    Leaf::new(yarn, Rect::around(at, Point::new(fine(5), fine(3))))
}
