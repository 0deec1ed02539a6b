//! What touches what, and what comes of it.
//!
//! Each thing that moves sends a visitor through the trees that it can touch. The visitor's type
//! and the piece's type together pick one method, and that method says what happens. It says so in
//! a closure, which waits its turn: a nearer contact may use up the missile or the piece first.

mod bomb;
mod bottom;
mod contact;
mod cut;
mod hook;
mod knock;
mod knot;
mod mend;
mod ship;
mod spear;

pub use contact::Contacts;

use super::World;
use super::board::{AnyVisitor, Piece};
use crate::patterns::journal::Journal;
use crate::patterns::visitor::walk;

/// Adds the contacts of one kind.
type Search = fn(&World, &mut Contacts, &mut Journal);

/// Between contacts at the same distance, this order decides.
const SEARCHES: &[Search] = &[
    search_for_missiles,
    hook::search,
    knock::search,
    knot::search,
    bomb::search,
    ship::search,
    bottom::search, // It comes last, so that an alien that is taken on this tick costs nothing.
];

// ANCHOR: missiles
fn search_for_missiles(world: &World, contacts: &mut Contacts, journal: &mut Journal) {
    for missile in world.ships.missiles() {
        let (state, flight) = (missile.state(), &missile.flight);
        if state.can_spear() {
            spear::search(flight, &world.board, contacts, journal);
        }
        if state.can_cut() {
            cut::search(flight, &world.board, contacts, journal);
        }
        if state.can_spear() || state.can_cut() {
            mend::search(flight, &world.board, contacts, journal);
        }
    }
}
// ANCHOR_END: missiles

/// Fills `contacts` with every touch of this tick.
pub fn find(world: &mut World, contacts: &mut Contacts) {
    // The journal is taken out for a moment, so that a search is lent a world that cannot change.
    let mut journal = std::mem::take(&mut world.output.journal);
    SEARCHES.iter().for_each(|search| search(world, contacts, &mut journal));
    world.output.journal = journal;
}

fn send_visitor(tree: &dyn Piece, visitor: &mut AnyVisitor<'_>, journal: &mut Journal) {
    walk(tree, visitor, journal);
}
