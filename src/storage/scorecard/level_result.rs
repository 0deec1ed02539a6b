//! What a cleared level leaves: a best and medals, or for a puzzle its count of throws.

use std::ops::Range;

use super::Scorecard;
use crate::game::{Cleared, Game};
use crate::storage::{
    Best, Medal, Record, ReplayRecorder, ReplaySlot, ScoreCategory, Store, Terms,
};

/// How a level that was cleared went.
pub struct LevelResult {
    pub cleared: Cleared,
    pub category: ScoreCategory,
    pub result: Best,
    /// Whether the store keeps anything of it.
    pub is_kept: bool,
    pub is_best: bool,
    pub best_before: Option<Best>,
    /// For a puzzle.
    pub fewest_before: Option<u32>,
    /// Those that the level did not have until now.
    pub new_medals: Vec<Medal>,
    /// The count of medals before it and after it.
    pub medal_counts: Range<u32>,
}

impl Scorecard {
    pub fn last_clear(&self) -> Option<&LevelResult> {
        self.last_clear.as_ref()
    }

    /// In all the levels of this game.
    pub fn medals_won(&self) -> u32 {
        self.medals_won
    }

    /// Takes note of the level that the last tick cleared, and saves it with its replay if a best.
    pub fn record_clear(&mut self, game: &Game, recorder: &ReplayRecorder, store: &mut Store) {
        self.sightings.save(game.world(), store);
        let Some(mut last) = self.result_of(game, store) else { return };
        let (level, key) = (&last.cleared.level, &last.category.level);
        if last.is_kept && level.throws.is_some() {
            store.note(Record::Cleared(key.clone()));
            store.note(Record::Solved(key.clone(), last.cleared.throws));
            store.save_all();
        } else if last.is_kept {
            let is_new = |it: &Medal| {
                !last.result.helped
                    && it.is_earned_by(&last.cleared)
                    && !store.progress().has_medal(key, *it)
            };
            last.new_medals = Medal::of(level).filter(is_new).collect();
            last.new_medals.iter().for_each(|&it| store.note(Record::Medal(key.clone(), it)));
            last.medal_counts.end = store.progress().medal_count();
            self.medals_won += last.new_medals.len() as u32;
            last.is_best = store.record_clear(last.category.clone(), last.result);
        }
        if last.is_best
            && let Some(mut replay) = self.replay(game, recorder)
        {
            replay.opens_at = game.ticks() - last.cleared.ticks;
            store.save_replay(&ReplaySlot::Best(last.category.clone()), &replay);
        }
        self.last_clear = Some(last);
    }

    /// The level that was cleared last, beside what the store has, with nothing saved yet.
    pub(super) fn result_of(&self, game: &Game, store: &Store) -> Option<LevelResult> {
        let (setup, progress) = (&game.world().setup, store.progress());
        let cleared = game.world().progress.last_cleared()?.clone();
        let category = ScoreCategory::of(self.pack_id.as_deref(), &cleared.level, Terms::of(setup));
        let (score, ticks) = (cleared.score, cleared.ticks.into());
        Some(LevelResult {
            result: Best { score, ticks, slowed: self.slowed, helped: setup.helped },
            is_kept: self.has_bests && self.is_scored(setup),
            is_best: false,
            best_before: progress.best(&category).filter(|_| self.has_bests),
            fewest_before: progress.fewest_throws(&category.level).filter(|_| self.has_bests),
            new_medals: Vec::new(),
            medal_counts: progress.medal_count()..progress.medal_count(),
            cleared,
            category,
        })
    }
}
