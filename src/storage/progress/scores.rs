//! The tables of high scores. Each has ten places for every difficulty and count of players.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::content::problem::is_control;
use crate::content::sort_by_key;
use crate::game::{Difficulty, Setup};
use crate::storage::host::date_of_seed;

/// How many dates keep their table of Today's Cloth, so that the file stays small.
pub(super) const DAYS_KEPT: usize = 100;

/// What two games must share for their results to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub difficulty: Difficulty,
    pub players: u8,
}

impl Terms {
    /// Each difficulty for one player, and then each for two.
    pub const ALL: [Self; 6] = {
        use Difficulty::{Fierce, Gentle, Standard};
        const fn on(difficulty: Difficulty, players: u8) -> Terms {
            Terms { difficulty, players }
        }
        [
            on(Gentle, 1),
            on(Standard, 1),
            on(Fierce, 1),
            on(Gentle, 2),
            on(Standard, 2),
            on(Fierce, 2),
        ]
    };

    pub fn of(setup: &Setup) -> Self {
        Self { difficulty: setup.difficulty, players: setup.players as u8 }
    }

    /// Where it comes in [`Self::ALL`].
    pub fn place(self) -> usize {
        Self::ALL.iter().position(|it| *it == self).unwrap_or(0)
    }
}

/// A high-score table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScoreTable {
    Sampler,
    LongNight,
    /// The UTC date, as `2026-12-25`.
    Today(String),
    /// A pack played through, by the pack's id.
    Pack(String),
}

impl ScoreTable {
    /// On each of the [`Terms`].
    pub const PLACES: usize = 10;

    /// The table for the Today's Cloth that has this seed.
    pub fn of_day(seed: u64) -> Self {
        Self::Today(date_of_seed(seed))
    }
}

/// One line of a high-score table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub initials: String,
    pub score: u64,
    pub difficulty: Difficulty,
    pub players: u8,
    /// Played below full speed.
    pub slowed: bool,
    /// Microseconds since 1970. It tells equal scores apart, and the earlier stands higher.
    pub entered: u64,
    /// Saved while its game could still go on. A later score of that game, which has the same
    /// `entered`, takes its place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    /// Its game was once saved to be resumed, so two copies may each play it to an end. Only the
    /// higher of those stays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resumable: bool,
    /// Played with the help that is offered after losses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

impl Score {
    pub const INITIALS: usize = 3;

    pub fn terms(&self) -> Terms {
        Terms { difficulty: self.difficulty, players: self.players }
    }

    fn is_replaced_by(&self, other: &Self) -> bool {
        let lateness = |it: &Self| (it.score, !it.unfinished, it.initials.clone());
        (self.unfinished || self.resumable)
            && (self.entered, self.terms()) == (other.entered, other.terms())
            && lateness(other) > lateness(self)
    }
}

impl Progress {
    /// The table's scores on all terms together, highest first.
    pub fn scores(&self, table: &ScoreTable) -> &[Score] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// Its ten places on these terms.
    pub fn scores_on(&self, table: &ScoreTable, terms: Terms) -> Vec<&Score> {
        self.scores(table).iter().filter(|it| it.terms() == terms).collect()
    }

    /// Its first place on these terms.
    pub fn top(&self, table: &ScoreTable, terms: Terms) -> Option<&Score> {
        self.scores(table).iter().find(|it| it.terms() == terms)
    }

    /// The tables that have a score in them.
    pub fn tables(&self) -> impl Iterator<Item = &ScoreTable> {
        self.tables.keys()
    }

    /// The place, from 0, that `score` would take, if it earns one. Its game's unfinished score may
    /// have been `entered` already.
    pub fn place_for(
        &self,
        table: &ScoreTable,
        terms: Terms,
        score: u64,
        entered: Option<u64>,
    ) -> Option<usize> {
        let is_above =
            |it: &&Score| it.terms() == terms && it.score >= score && Some(it.entered) != entered;
        let place = self.scores(table).iter().filter(is_above).count();
        (score > 0 && place < ScoreTable::PLACES).then_some(place)
    }

    /// The initials that were entered last, to offer again.
    pub fn last_initials(&self) -> Option<&str> {
        let latest = self.tables.values().flatten().max_by_key(|entry| entry.entered);
        latest.map(|entry| entry.initials.as_str())
    }

    pub(super) fn add_score(&mut self, table: ScoreTable, mut score: Score) {
        let letters = score.initials.chars().filter(|&letter| !is_control(letter));
        score.initials = letters.take(Score::INITIALS).collect();
        // A file may say anything, and no screen would show such a score.
        score.players = score.players.clamp(1, 2);
        let scores = self.tables.entry(table).or_default();
        if scores.iter().any(|other| *other == score || score.is_replaced_by(other)) {
            return;
        }
        scores.retain(|other| !other.is_replaced_by(&score));
        scores.push(score);
        sort_by_key(scores, |entry| (Reverse(entry.score), entry.entered, entry.clone()));
        let mut counts = [0; Terms::ALL.len()];
        scores.retain(|entry| {
            counts[entry.terms().place()] += 1;
            counts[entry.terms().place()] <= ScoreTable::PLACES
        });
        self.forget_old_days();
    }

    fn forget_old_days(&mut self) {
        let mut days =
            self.tables.keys().rev().filter(|table| matches!(table, ScoreTable::Today(_)));
        if let Some(oldest) = days.nth(DAYS_KEPT).cloned() {
            self.tables.remove(&oldest);
        }
    }
}
