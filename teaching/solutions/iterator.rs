//! A solution to exercises/starters/iterator.rs.

use crate::game::board::{Alien, Piece, aliens};
use crate::patterns::composite::Leaf;

pub fn prize(root: &dyn Piece) -> Option<&Leaf<Alien>> {
    aliens(root)
        .filter(|alien| !alien.item.guarded)
        .max_by_key(|alien| (alien.item.points, alien.centre().y))
}
