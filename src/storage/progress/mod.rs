//! What a player has achieved: levels cleared, best results, high scores, medals and the rest.
//!
//! Progress only grows, and adding the same record twice changes nothing. So two copies of the game
//! agree by each adding the other's records to its own, in any order.

mod bests;
pub mod file;
mod medals;
mod met;
mod packs;
mod scores;
mod streak;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::bests::{Best, ScoreCategory};
pub use self::medals::Medal;
use self::packs::PackNames;
pub use self::scores::{Score, ScoreTable, Terms};

/// The name that a level is saved under. A pack's levels cannot be mistaken for the game's.
pub fn level_key(pack: Option<&str>, id: &str) -> String {
    pack.map_or_else(|| id.to_owned(), |pack| format!("{pack}/{id}"))
}

/// One fact, and one line of the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Record {
    Cleared(String),
    Best(ScoreCategory, Best),
    Score(ScoreTable, Score),
    Medal(String, Medal),
    /// A puzzle, and the throws that it took.
    Solved(String, u32),
    /// A UTC date on which that day's Today's Cloth was played.
    Day(String),
    /// A key, as [`Progress::has_met`] takes it.
    Met(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    cleared: BTreeSet<String>,
    bests: BTreeMap<ScoreCategory, Best>,
    /// Each has the scores of all terms together, highest first.
    tables: BTreeMap<ScoreTable, Vec<Score>>,
    /// For each [`Medal`], the levels that have it.
    medals: [BTreeSet<String>; 3],
    /// In order of level. One more kind of map would add kilobytes to the web page.
    solved: Vec<(String, u32)>,
    days: BTreeSet<String>,
    met: BTreeSet<String>,
    /// By each pack's id.
    packs: BTreeMap<String, PackNames>,
}

impl Progress {
    pub fn is_cleared(&self, level: &str) -> bool {
        self.cleared.contains(level)
    }

    /// The fewest throws that a puzzle has been solved in.
    pub fn fewest_throws(&self, level: &str) -> Option<u32> {
        self.solved.iter().find(|it| it.0 == level).map(|it| it.1)
    }

    /// False if it is known to have changed nothing.
    pub(super) fn add(&mut self, record: Record) -> bool {
        match record {
            Record::Cleared(level) => return self.cleared.insert(level),
            Record::Medal(level, medal) => return self.medals[medal as usize].insert(level),
            Record::Day(date) => return self.days.insert(date),
            Record::Met(key) => return self.met.insert(key),
            Record::Best(category, result) => self.add_best(category, result),
            Record::Score(table, score) => self.add_score(table, score),
            Record::Solved(level, throws) => {
                let place = self.solved.partition_point(|it| it.0 < level);
                match self.solved.get_mut(place).filter(|it| it.0 == level) {
                    Some((_, fewest)) => *fewest = throws.min(*fewest),
                    None => self.solved.insert(place, (level, throws)),
                }
            }
        }
        true
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.records().into_iter().for_each(|record| _ = self.add(record));
        for (id, names) in &other.packs {
            self.packs.entry(id.clone()).or_insert_with(|| names.clone());
        }
    }

    fn records(&self) -> Vec<Record> {
        let mut records = Vec::new();
        for level in &self.cleared {
            records.push(Record::Cleared(level.clone()));
        }
        for (category, best) in &self.bests {
            records.push(Record::Best(category.clone(), *best));
        }
        for (table, scores) in &self.tables {
            scores.iter().for_each(|it| records.push(Record::Score(table.clone(), it.clone())));
        }
        for medal in Medal::ALL {
            for level in &self.medals[medal as usize] {
                records.push(Record::Medal(level.clone(), medal));
            }
        }
        for (level, throws) in &self.solved {
            records.push(Record::Solved(level.clone(), *throws));
        }
        for date in &self.days {
            records.push(Record::Day(date.clone()));
        }
        for key in &self.met {
            records.push(Record::Met(key.clone()));
        }
        records
    }
}
