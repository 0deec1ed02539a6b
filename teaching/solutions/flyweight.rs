//! A solution to exercises/starters/flyweight.rs.

use crate::game::board::{Alien, Species};
use crate::patterns::flyweight::Flyweights;
use crate::patterns::journal::Journal;

/// Called for each alien that is wounded.
pub fn moult(alien: &mut Alien, all: &Flyweights<Species>, journal: &mut Journal) {
    if alien.letter() == 'E'
        && let Some(plume) = all.share("P", journal)
    {
        alien.points = plume.kind.points;
        alien.species = plume;
    }
}
