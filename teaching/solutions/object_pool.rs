//! A solution to exercises/starters/object_pool.rs.

use crate::game::board::{Bombs, Yarn, Yarns};
use crate::game::field::fine;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::object_pool::Handle;

pub fn salvage(bomb: Handle, bombs: &Bombs, yarns: &mut Yarns) {
    let Some(bomb) = bombs.get(bomb) else { return };
    if let Some((handle, yarn)) = yarns.acquire() {
        *yarn = yarn_at(bomb.centre(), handle);
    }
}

/// Yarn keeps the `handle` of its own loan, by which the ship catches it.
fn yarn_at(at: Point, handle: Handle) -> Leaf<Yarn> {
    let yarn = Yarn { handle: Some(handle), letter: 'P', spent: false };
    Leaf::new(yarn, Rect::around(at, Point::new(fine(5), fine(3))))
}
