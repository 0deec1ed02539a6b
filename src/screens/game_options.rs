//! What the player has chosen so far, and the games that it leads to.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::{Session, WatchedFiles};
use crate::bots::Pilot;
use crate::content::{Catalogue, Level};
use crate::game::{self, Mode, Outcome, Setup};
use crate::net::Network;
use crate::storage::{Difficulty, Progress, ScoreCategory, Store, Terms, level_key};

/// Starts a program, to steer the ship with this number.
pub type StartBot = Box<dyn Fn(usize) -> Result<Box<dyn Pilot>, String>>;

#[derive(Default)]
pub struct GameOptions {
    /// The levels to play, if not the built-in ones.
    pack: Option<Catalogue>,
    /// The files to read again whenever they are saved, until the player leaves them.
    pub watched: Option<WatchedFiles>,
    /// The platform's. Nothing is opened until a room is joined.
    pub network: Option<Rc<dyn Network>>,
    /// The bot that has the second ship; or in a room, this machine's.
    pub start_bot: Option<StartBot>,
    pub is_in_room: bool,
    is_for_two: bool,
    pub practice: bool,
    /// The seed of every game, if it is not to be left to chance.
    seed: Option<u64>,
}

impl GameOptions {
    pub fn new(players: usize, practice: bool, seed: Option<u64>) -> Self {
        Self { is_for_two: players > 1, practice, seed, ..Self::default() }
    }

    pub fn players(&self) -> usize {
        1 + usize::from(self.is_for_two || self.is_in_room || self.start_bot.is_some())
    }

    pub fn toggle_players(&mut self) {
        self.is_for_two ^= !self.is_in_room && self.start_bot.is_none();
    }

    /// Those that the next game will be played on.
    pub fn terms(&self, store: &Store) -> Terms {
        Terms { difficulty: store.settings.difficulty, players: self.players() as u8 }
    }

    /// Takes up the choices that a resumed game was begun with.
    pub fn follow(&mut self, setup: &Setup) {
        (self.is_for_two, self.practice) = (setup.players > 1, setup.practice);
    }

    /// Where the pack in play is.
    pub fn pack_path(&self) -> Option<&Path> {
        self.watched.as_ref()?.whole_pack()
    }

    pub fn catalogue(&self) -> &Catalogue {
        self.pack.as_ref().unwrap_or_else(|| game::built_in())
    }

    /// Takes the levels from `pack` from now on, or with `None` the built-in ones.
    pub fn use_pack(&mut self, pack: Option<Catalogue>, store: &mut Store) {
        self.pack = pack;
        self.catalogue().pack.iter().for_each(|pack| store.migrate_pack(pack));
    }

    /// Goes back to the built-in levels, and stops watching files.
    pub fn leave_pack(&mut self) {
        (self.pack, self.watched) = (None, None);
    }

    /// Where `level` comes in the catalogue. A generated level, or one from a file, has no place.
    pub fn place_of(&self, level: &Level) -> Option<usize> {
        self.catalogue().levels.iter().position(|it| std::ptr::eq(&**it, level))
    }

    /// What the results on the level at `index` are compared under.
    pub fn category(&self, index: usize, difficulty: Difficulty) -> ScoreCategory {
        let (catalogue, players) = (self.catalogue(), self.players() as u8);
        ScoreCategory::of(
            catalogue.pack_id(),
            &catalogue.levels[index],
            Terms { difficulty, players },
        )
    }

    pub fn is_cleared(&self, index: usize, progress: &Progress) -> bool {
        progress.is_cleared(&self.key_of(&self.catalogue().levels[index]))
    }

    pub fn is_reached(&self, index: usize, progress: &Progress) -> bool {
        index < self.catalogue().levels.len()
            && (index == 0 || (index - 1..=index).any(|it| self.is_cleared(it, progress)))
    }

    /// The catalogue from the level at `first` to its end; in practice, that level alone.
    pub fn sampler(&self, first: usize, store: &Store) -> Setup {
        self.starting_from(first, if self.practice { Mode::Level } else { Mode::Sampler }, store)
    }

    /// From the first level that has not been cleared, or else from the start.
    pub fn next_in_sampler(&self, store: &Store) -> Setup {
        let mut places = 0..self.catalogue().levels.len();
        self.sampler(places.find(|&it| !self.is_cleared(it, store.progress())).unwrap_or(0), store)
    }

    pub fn level(&self, level: Arc<Level>, store: &Store) -> Setup {
        Setup { levels: vec![level], ..self.game(Mode::Level, store) }
    }

    /// A game in `mode`, with all the levels that it can use.
    pub fn game(&self, mode: Mode, store: &Store) -> Setup {
        let (players, practice) = (self.players(), self.practice);
        self.afresh(Setup { players, practice, ..Setup::of_mode(self.catalogue(), mode) }, store)
    }

    /// The game of `session` once more. A Sampler that was not finished goes on from its level.
    pub fn again(&self, session: &Session, store: &Store) -> Setup {
        let mut setup = session.setup().clone();
        if let (Mode::Sampler, Some(reached)) = (setup.mode, self.place_of(session.level())) {
            let first = if session.has_finished_sampler() { 0 } else { reached };
            setup.levels = self.catalogue().levels[first..].to_vec();
        }
        // Help is for getting past a level, and that is done.
        setup.helped &= session.game().outcome() != Some(Outcome::Cleared);
        self.afresh(setup, store)
    }

    /// The game of `session` from the level that it reached, now that the pack has been read again.
    pub fn reloaded(&self, session: &Session, store: &Store) -> Setup {
        let place = self.catalogue().levels.iter().position(|it| it.id == session.level().id);
        self.starting_from(place.unwrap_or(0), session.setup().mode, store)
    }

    fn starting_from(&self, first: usize, mode: Mode, store: &Store) -> Setup {
        let (levels, fresh) = (&self.catalogue().levels[first..], self.game(mode, store));
        match mode {
            Mode::Level => Setup { levels: levels[..1].to_vec(), ..fresh },
            Mode::Sampler => Setup { levels: levels.to_vec(), ..fresh },
            Mode::LongNight | Mode::Today => fresh,
        }
    }

    /// With a new seed, and the difficulty that is chosen now.
    fn afresh(&self, setup: Setup, store: &Store) -> Setup {
        let seed = match setup.mode {
            Mode::Today => store.host().todays_seed(),
            _ => self.seed.unwrap_or_else(|| store.host().fresh_seed()),
        };
        Setup { seed, difficulty: store.settings.difficulty, ..setup }
    }

    /// The name that `level` is saved under.
    pub fn key_of(&self, level: &Level) -> String {
        level_key(self.catalogue().pack_id(), &level.id)
    }
}
