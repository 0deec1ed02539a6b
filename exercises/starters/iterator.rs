//! A ring round the prize: the alien that is worth most.
//!
//! Find the alien with the most `alien.item.points`; of several, the lowest on the field (the
//! greatest `alien.centre().y`). Leave out any that has been taken, and any that no missile can
//! hurt (`alien.item.guarded`). It has to work however deep the columns hang from one another.
//! Use one of the iterators in src/game/board/query.rs, and no loop.

use crate::game::board::{Alien, Piece, aliens};
use crate::patterns::composite::Leaf;

pub fn prize(root: &dyn Piece) -> Option<&Leaf<Alien>> {
    // TODO: `aliens(root)` goes through the whole tree. Which aliens does it leave out for you?
    None
}
