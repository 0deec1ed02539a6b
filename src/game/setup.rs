//! Everything that is settled before the first tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::night;
use crate::content::tuning::DifficultyScale;
use crate::content::{Catalogue, Level, Rulebook};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// One level alone.
    Level,
    /// Level after level, each from full lives.
    Sampler,
    /// Generated levels until dawn, and on from there if the player likes.
    LongNight,
    /// One generated level against the clock, whose seed is the date.
    Today,
}

impl Mode {
    pub fn is_endless(self) -> bool {
        matches!(self, Self::LongNight | Self::Today)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(Display, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Difficulty {
    Gentle,
    Standard,
    Fierce,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rulebook: Arc<Rulebook>,
    pub mode: Mode,
    /// The levels to play, of which there must be one; in an endless mode, the bosses that visit.
    pub levels: Vec<Arc<Level>>,
    /// The wave of the first level to begin at, from 0. Any but 0 is for trying a level out.
    pub first_wave: usize,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// 1 or 2.
    pub players: usize,
    /// Lives never run out.
    pub practice: bool,
    /// No missile cuts. It is for measuring what cutting is worth.
    pub forbid_cuts: bool,
    /// The player has accepted help.
    pub helped: bool,
    /// How many medals the player has, which decides the keepsakes that can be offered.
    pub medals: u32,
    /// The ids of keepsakes to begin with. It is for measuring what each is worth.
    pub keepsakes: Vec<String>,
}

impl Setup {
    /// One ship on standard with seed 0, in `mode` with all the levels that it can use.
    pub fn of_mode(catalogue: &Catalogue, mode: Mode) -> Self {
        let wanted = |level: &&Arc<Level>| !mode.is_endless() || level.boss.is_some();
        Self {
            rulebook: Arc::clone(&catalogue.rulebook),
            mode,
            levels: catalogue.levels.iter().filter(wanted).cloned().collect(),
            first_wave: 0,
            seed: 0,
            difficulty: Difficulty::Standard,
            players: 1,
            practice: false,
            forbid_cuts: false,
            helped: false,
            medals: u32::MAX,
            keepsakes: Vec::new(),
        }
    }

    /// The same, for `level` alone.
    pub fn of_level(catalogue: &Catalogue, level: Arc<Level>) -> Self {
        Self { levels: vec![level], ..Self::of_mode(catalogue, Mode::Level) }
    }

    /// The same game from the wave at `first_wave`, or why there is none.
    pub fn starting_at(self, first_wave: usize) -> Result<Self, String> {
        let level = self.levels.first().filter(|_| self.mode == Mode::Level);
        match level.map_or(1, |level| level.waves.len()) {
            waves if first_wave < waves => Ok(Self { first_wave, ..self }),
            waves => Err(format!("there is no cast {}; the last is {waves}", first_wave + 1)),
        }
    }

    /// The level that is played after `cleared` others, unless the game is won by then.
    pub(super) fn level_after(&self, cleared: u32) -> Option<Arc<Level>> {
        if self.mode.is_endless() {
            return Some(Arc::new(night::level(self, cleared + 1)));
        }
        self.levels.get(cleared as usize).cloned()
    }

    /// The ticks that the game lasts, if it is played against the clock.
    pub fn time_limit(&self) -> Option<u32> {
        let ticks = self.rulebook.tuning.night.today_lasts.0;
        (self.mode == Mode::Today && ticks > 0).then_some(ticks)
    }

    pub(super) fn scale(&self) -> DifficultyScale {
        let tuning = &self.rulebook.tuning;
        let scale = match self.difficulty {
            Difficulty::Gentle => tuning.gentle,
            Difficulty::Standard => tuning.standard,
            Difficulty::Fierce => tuning.fierce,
        };
        if self.players > 1 { scale.and(tuning.two_players) } else { scale }
    }
}
