//! A game as a command line or a link asks for it.

use std::path::Path;

use crate::content::{Catalogue, Problems};
use crate::game::{Difficulty, Mode, Setup};
use crate::storage::Host;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct GameChoice<'a> {
    /// An id, or a file.
    pub level: Option<&'a Path>,
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    pub players: Option<u8>,
    pub practice: bool,
}

impl GameChoice<'_> {
    /// The game, with `seed` unless the choice or the date gives another.
    pub fn setup(
        &self,
        host: &dyn Host,
        catalogue: &Catalogue,
        seed: u64,
    ) -> Result<Setup, Problems> {
        let setup = match self.level {
            Some(name) => Setup::of_level(catalogue, catalogue.level_or_file(host, name)?),
            None => Setup::of_mode(catalogue, self.mode.unwrap_or(Mode::Sampler)),
        };
        let today = (setup.mode == Mode::Today).then(|| host.todays_seed());
        Ok(Setup {
            seed: self.seed.or(today).unwrap_or(seed),
            difficulty: self.difficulty.unwrap_or(setup.difficulty),
            players: self.players.map_or(setup.players, usize::from),
            practice: self.practice,
            ..setup
        })
    }
}

/// The modes that can be asked for by name.
pub const MODE_NAMES: [&str; 3] = ["sampler", "long-night", "today"];
