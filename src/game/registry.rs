//! Where the names in files become types, and the one catalogue that is built in.
//!
//! Each factory stands beside the types that it makes. A new type is one line there; files may
//! name it at once, because their vocabulary is read from the factories.

use std::sync::Arc;

use super::Setup;
use super::behaviours::behaviours;
use super::board::{AlienGrid, Board, Boss, GridBuilder, Group, Spares, Species};
use super::bosses::{attacks, rigs};
use super::charm::{charms, lasting_charms};
use super::fall::falls;
use super::sway::sways;
use crate::content::wave::Wave;
use crate::content::{Catalogue, Level, Rulebook, Vocabulary};
use crate::patterns::factory::Factory;
use crate::patterns::flyweight::Flyweights;
use crate::patterns::journal::Journal;
use crate::patterns::singleton::Singleton;
use crate::patterns::strategy::{Slot, Strategy};

// ANCHOR: built-in
static BUILT_IN: Singleton<Catalogue> = Singleton::new(|| {
    Catalogue::read_built_in(vocabulary()).unwrap_or_else(|problems| panic!("{problems}"))
});

/// The Sampler's levels and their rulebook, read once and shared by every game and thread.
///
/// # Panics
/// If a file in `assets/` is faulty: that is a fault in the build, which the tests find.
pub fn built_in() -> &'static Catalogue {
    BUILT_IN.get()
}
// ANCHOR_END: built-in

/// The same for the Underside, which must not make it by looking.
pub fn built_in_if_made() -> Option<&'static Catalogue> {
    BUILT_IN.is_made().then(built_in)
}

/// The names that files may use.
// ANCHOR: vocabulary
pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        sways: sways().names().collect(),
        falls: falls().names().collect(),
        behaviours: behaviours().names().collect(),
        charms: charms().names().collect(),
        lasting_charms: lasting_charms().names().collect(),
        bosses: rigs().names().collect(),
        attacks: attacks().names().collect(),
    }
}
// ANCHOR_END: vocabulary

/// The strategy that a file named.
pub(super) fn make<S: Strategy + ?Sized>(factory: &Factory<Arc<S>>, name: &str) -> Slot<S> {
    Slot::new(factory.make(name).expect("files are checked against the factories' own names"))
}

/// A board with spare pieces enough for any wave of `setup`.
pub(super) fn empty_board(setup: &Setup) -> Board {
    let species = species_of(&setup.rulebook);
    let boss = setup.levels.iter().find_map(|level| boss_of(level, level.waves.first()?));
    let spares = Spares::for_setup(setup, &species, boss);
    Board::new(species, spares, make(&sways(), "pendulum"))
}

/// The tree of one of `level`'s waves.
pub(super) fn build_wave(
    level: &Level,
    wave: &Wave,
    rulebook: &Rulebook,
    species: &Flyweights<Species>,
    journal: &mut Journal,
) -> Group<AlienGrid> {
    let sway = make(&sways(), wave.settings.sway);
    let builder = GridBuilder::new(wave, sway, &rulebook.tuning, species, journal);
    let mut grid = builder.build(boss_of(level, wave));
    if level.throws.is_some() {
        // A puzzle is found hanging, and at rest.
        const TICKS_TO_REST: usize = 400;
        (0..TICKS_TO_REST).for_each(|_| grid.advance(&rulebook.tuning.aliens));
    }
    grid
}

fn boss_of(level: &Level, wave: &Wave) -> Option<Boss> {
    let (rig, factory) = (make(&rigs(), level.boss?), attacks());
    let attacks = wave.settings.boss_attacks.iter().map(|it| make(&factory, it)).collect();
    Some(Boss::new(rig, attacks, level.boss_settings, &wave.settings))
}

/// One flyweight for each kind, asked for by its letter.
fn species_of(rulebook: &Rulebook) -> Flyweights<Species> {
    let (behaviours, falls) = (behaviours(), falls());
    let mut all = Flyweights::default();
    for kind in &rulebook.kinds {
        all.insert(Arc::new(Species {
            key: kind.letter.to_string(),
            kind: kind.clone(),
            behaviours: kind.behaviours.iter().map(|name| make(&behaviours, name)).collect(),
            fall: make(&falls, kind.fall),
        }));
    }
    all
}
