//! The best result on each level. Results are compared only on the same terms and edition.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Progress, Terms, level_key};
use crate::content::Level;
use crate::game::Difficulty;

/// What a best result is kept under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ScoreCategory {
    /// From [`level_key`].
    pub level: String,
    pub difficulty: Difficulty,
    pub players: u8,
    /// It goes up when the level is remade.
    #[serde(default = "first_edition", skip_serializing_if = "is_first_edition")]
    pub edition: u32,
}

fn first_edition() -> u32 {
    1
}

fn is_first_edition(edition: &u32) -> bool {
    *edition == 1
}

impl ScoreCategory {
    pub fn of(pack: Option<&str>, level: &Level, Terms { difficulty, players }: Terms) -> Self {
        Self { level: level_key(pack, &level.id), difficulty, players, edition: level.edition }
    }

    /// Whether it is the same as `other`, but for being from before the level was remade.
    pub fn is_before(&self, other: &Self) -> bool {
        (&self.level, self.difficulty, self.players)
            == (&other.level, other.difficulty, other.players)
            && self.edition < other.edition
    }
}

/// How a level was cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub ticks: u64,
    /// Played below full speed.
    pub slowed: bool,
    /// Played with the help that is offered after losses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

impl Best {
    /// Help gives more spools, and so a larger bonus. Any result without it is the better one.
    pub fn beats(self, other: Self) -> bool {
        let merit = |best: Self| (!best.helped, best.score, Reverse(best.ticks), !best.slowed);
        merit(self) > merit(other)
    }
}

impl Progress {
    /// Each that has a best result.
    pub fn categories(&self) -> impl Iterator<Item = &ScoreCategory> {
        self.bests.keys()
    }

    pub fn best(&self, category: &ScoreCategory) -> Option<Best> {
        self.bests.get(category).copied()
    }

    /// The bests from before the level was remade, the oldest first.
    pub fn earlier_bests(&self, category: &ScoreCategory) -> impl Iterator<Item = Best> {
        self.bests.iter().filter(|(it, _)| it.is_before(category)).map(|(_, best)| *best)
    }

    pub(super) fn add_best(&mut self, category: ScoreCategory, result: Best) {
        let best = self.bests.entry(category).or_insert(result);
        if result.beats(*best) {
            *best = result;
        }
    }
}
