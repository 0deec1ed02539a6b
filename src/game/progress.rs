//! How far a game has come: its level, its wave, and how it ended.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::checksum::Shared;
use super::medals::{Feats, Medals};
use super::offer::Offer;
use crate::content::Level;
use crate::content::feat::FeatKind;
use crate::content::level::Hint;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::vocabulary::GOALS;
use crate::content::wave::Wave;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Cleared,
    Lost,
    /// It was left before it ended. Only a `Summary` says this.
    Stopped,
}

/// Timed text across the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Banner {
    /// The level's name and idea.
    Level,
    /// Which wave, or which of a boss's phases, is being let down.
    Wave,
    /// The interlude after a level, when another follows.
    Cleared,
}

/// How a level went.
#[derive(Clone, Debug, Hash)]
pub struct Cleared {
    pub level: Shared<Level>,
    pub ticks: u32,
    /// What it alone scored, the bonus included.
    pub score: u64,
    pub bonus: u64,
    pub lives: u32,
    pub throws: u32,
    /// What was counted for its own feat, if it has one.
    pub feat: u32,
    pub medals: Medals,
}

#[derive(Clone, Hash)]
pub struct LevelProgress {
    level: Shared<Level>,
    wave: usize,
    /// The tick and the score at which this level began.
    began: (u32, u64),
    beats: u32,
    feats: Feats,
    /// A bit for each of this level's waves in which a life was lost, and the losses before this one.
    spoilt_waves: (u64, u32),
    offer: Option<Offer>,
    levels_cleared: u32,
    last_cleared: Option<Cleared>,
    outcome: Option<Outcome>,
    banner: Option<Banner>,
    /// Which of the `GOALS` that hints wait for the player has met in this game.
    goals_met: [bool; GOALS.len()],
}

impl LevelProgress {
    pub(super) fn new(level: Arc<Level>) -> Self {
        Self {
            level: Shared(level),
            wave: 0,
            began: (0, 0),
            beats: 0,
            feats: Feats::default(),
            spoilt_waves: (0, 0),
            offer: None,
            levels_cleared: 0,
            last_cleared: None,
            outcome: None,
            banner: None,
            goals_met: Default::default(),
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Which of the level's waves is being played, from 0.
    pub fn wave_number(&self) -> usize {
        self.wave
    }

    pub fn wave(&self) -> &Wave {
        &self.level.waves[self.wave]
    }

    /// The tick on which this level began.
    pub fn began_at(&self) -> u32 {
        self.began.0
    }

    pub fn levels_cleared(&self) -> u32 {
        self.levels_cleared
    }

    pub fn last_cleared(&self) -> Option<&Cleared> {
        self.last_cleared.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn banner(&self) -> Option<Banner> {
        self.banner
    }

    pub fn feats(&self) -> &Feats {
        &self.feats
    }

    pub(super) fn feats_mut(&mut self) -> &mut Feats {
        &mut self.feats
    }

    /// For each of this level's waves before the present one, whether no life was lost in it.
    pub fn wave_marks(&self) -> impl Iterator<Item = bool> {
        (0..self.wave).map(|wave| self.spoilt_waves.0 >> wave & 1 == 0)
    }

    /// The choice that the game is waiting for.
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub(super) fn set_offer(&mut self, offer: Option<Offer>) {
        self.offer = offer;
    }

    /// The level's hints whose goals have not been met, in order.
    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        let is_met = |goal| GOALS.iter().zip(self.goals_met).any(|(it, met)| met && *it == goal);
        self.level.hints.iter().filter(move |hint| !is_met(hint.until))
    }

    /// Notes that one of the `GOALS` has been met, and says whether that is news.
    pub(super) fn meet_goal(&mut self, goal: &str) -> bool {
        let index = GOALS.iter().position(|known| *known == goal);
        index.is_some_and(|index| !std::mem::replace(&mut self.goals_met[index], true))
    }

    pub(super) fn has_met_every_goal(&self) -> bool {
        !self.goals_met.contains(&false)
    }

    pub(super) fn begin_level(&mut self, level: Arc<Level>, wave: usize, now: u32, score: u64) {
        (self.level, self.wave, self.began, self.beats) = (Shared(level), wave, (now, score), 0);
        (self.feats, self.spoilt_waves, self.offer) = Default::default();
    }

    /// Goes on to the next wave, if the level has one.
    pub(super) fn next_wave(&mut self) -> bool {
        let (spoilt, losses_before) = self.spoilt_waves;
        let is_spoilt = self.feats.losses > losses_before;
        self.spoilt_waves = (spoilt | u64::from(is_spoilt) << self.wave, self.feats.losses);
        let has_next = self.wave + 1 < self.level.waves.len();
        self.wave += usize::from(has_next);
        has_next
    }

    /// Counts a beat, and gives its number in this level, from 0.
    pub(super) fn count_beat(&mut self) -> u32 {
        self.beats += 1;
        self.beats - 1
    }

    pub(super) fn clear_level(&mut self, now: u32, score: u64, bonus: u64, lives: u32) {
        let (level, ticks, score) = (self.level.clone(), now - self.began.0, score - self.began.1);
        self.feats.raise_to(FeatKind::Seconds, ticks.div_ceil(TICKS_PER_SECOND));
        let (throws, medals) = (self.feats.throws, self.feats.medals(&level));
        let feat = level.feat.map_or(0, |feat| self.feats.count(feat.kind));
        self.last_cleared =
            Some(Cleared { level, ticks, score, bonus, lives, throws, feat, medals });
        self.levels_cleared += 1;
    }

    pub fn show(&mut self, banner: Option<Banner>) {
        self.banner = banner;
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }
}
