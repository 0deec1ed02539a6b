//! A change of kind: a wounded Ermine turns into a Plume.
//!
//! All that makes an alien look like its kind is behind one pointer, `alien.species`. Point it at
//! the shared species with the key "P", and copy that species' `kind.points` to `alien.points`.
//! What is the alien's own, such as its id, stays. Leave alone any alien whose
//! `species.kind.letter` is not 'E'.

use crate::game::board::{Alien, Species};
use crate::patterns::flyweight::Flyweights;
use crate::patterns::journal::Journal;

/// Called for each alien that is wounded.
pub fn moult(alien: &mut Alien, all: &Flyweights<Species>, journal: &mut Journal) {
    // TODO: ask `all` for a share in the Plume.
}
