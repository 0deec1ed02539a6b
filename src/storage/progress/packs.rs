//! Progress with a pack is kept under its id. This brings over what was kept under an earlier one.
//!
//! It is copied, never moved: another pack may be using the earlier id still.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Progress, Record, Score, ScoreCategory, ScoreTable, level_key};
use crate::content::pack::PackInfo;

/// What a list of scores needs to know of a pack that may not be at hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackNames {
    title: String,
    /// The ids whose high scores have been copied into its table.
    copied_from: BTreeSet<String>,
}

impl Progress {
    /// Takes note of a pack's names, and copies its earlier progress. It says whether there is now
    /// anything new to save.
    pub(in crate::storage) fn migrate(&mut self, pack: &PackInfo) -> bool {
        let is_earlier = |id: &str| pack.earlier_ids.iter().any(|earlier| earlier == id);
        let renamed = |key: &str| {
            let (id, level) = key.rsplit_once('/')?;
            is_earlier(id).then(|| level_key(Some(&pack.id), level))
        };
        let mut names = self.packs.get(&pack.id).cloned().unwrap_or_default();
        names.title.clone_from(&pack.title);
        let copy = |record| match record {
            Record::Cleared(level) => Some(Record::Cleared(renamed(&level)?)),
            Record::Best(category, best) => Some(Record::Best(
                ScoreCategory { level: renamed(&category.level)?, ..category },
                best,
            )),
            Record::Score(ScoreTable::Pack(id), score) if is_earlier(&id) => {
                names.copied_from.insert(id);
                Some(Record::Score(ScoreTable::Pack(pack.id.clone()), score))
            }
            Record::Medal(level, medal) => Some(Record::Medal(renamed(&level)?, medal)),
            Record::Solved(level, throws) => Some(Record::Solved(renamed(&level)?, throws)),
            Record::Score(..) | Record::Day(_) | Record::Met(_) => None,
        };
        let copies: Vec<Record> = self.records().into_iter().filter_map(copy).collect();
        if copies.is_empty() && !self.tables.contains_key(&ScoreTable::Pack(pack.id.clone())) {
            self.packs.insert(pack.id.clone(), names);
            return false;
        }
        let before = self.clone();
        copies.into_iter().for_each(|record| _ = self.add(record));
        self.packs.insert(pack.id.clone(), names);
        *self != before
    }

    pub fn pack_title<'a>(&'a self, id: &'a str) -> &'a str {
        self.packs.get(id).map_or(id, |names| &names.title)
    }

    /// The packs' tables, but for any that has nothing to add to the one that it was copied into.
    pub fn pack_tables(&self) -> impl Iterator<Item = &ScoreTable> {
        self.tables()
            .filter(|table| matches!(table, ScoreTable::Pack(id) if !self.is_superseded(id)))
    }

    fn is_superseded(&self, id: &str) -> bool {
        let own = self.scores(&ScoreTable::Pack(id.to_owned()));
        let own_sources = self.packs.get(id).map(|names| &names.copied_from);
        let mut heirs = self.packs.iter().filter(|(heir, names)| {
            names.copied_from.contains(id) && !own_sources.is_some_and(|it| it.contains(*heir))
        });
        heirs.any(|(heir, _)| {
            let heir = ScoreTable::Pack(heir.clone());
            let adds = |it: &Score| {
                !self.scores(&heir).contains(it)
                    && self.place_for(&heir, it.terms(), it.score, None).is_some()
            };
            !own.iter().any(adds)
        })
    }

    /// The names that are worth storing: those of packs with a table, where they say anything.
    pub(super) fn pack_names(&self) -> impl Iterator<Item = (String, PackNames)> {
        self.packs.clone().into_iter().filter(|(id, names)| {
            self.tables.contains_key(&ScoreTable::Pack(id.clone()))
                && (names.title != *id || !names.copied_from.is_empty())
        })
    }
}
