//! The place in a table that a game has earned.

use super::Scorecard;
use crate::game::Game;
use crate::storage::{ReplayRecorder, ReplaySlot, Score, ScoreTable, Store, Terms};

/// A score that has earned a place, from 0, in a table.
pub struct HighScore {
    pub table: ScoreTable,
    pub place: usize,
    /// To begin with, those that were entered last.
    pub initials: [char; Score::INITIALS],
    score: Score,
}

impl HighScore {
    pub const BLANK: char = '-';

    pub fn save(&self, store: &mut Store) {
        self.save_as(false, store);
    }

    /// Saves it so that a later save takes its place.
    pub fn save_unfinished(&self, store: &mut Store) {
        self.save_as(true, store);
    }

    fn save_as(&self, unfinished: bool, store: &mut Store) {
        let score = Score { initials: self.initials.iter().collect(), unfinished, ..self.score };
        store.record_score(self.table.clone(), score);
    }
}

impl Scorecard {
    /// The place that the score has earned, unless it has been claimed.
    pub fn high_score(&self, game: &Game, store: &Store) -> Option<HighScore> {
        let (setup, score) = (&game.world().setup, game.world().tally.score());
        let (table, terms) =
            (self.table.clone().filter(|_| self.is_scored(setup))?, Terms::of(setup));
        let place = store.progress().place_for(&table, terms, score, self.id)?;
        let mut last = store.progress().last_initials().unwrap_or_default().chars();
        let initials = std::array::from_fn(|_| last.next().unwrap_or(HighScore::BLANK));
        let score = Score {
            initials: String::new(),
            score,
            difficulty: terms.difficulty,
            players: terms.players,
            slowed: self.slowed,
            entered: self.id.unwrap_or_else(|| store.host().now().as_micros() as u64),
            unfinished: false,
            resumable: self.id.is_some(),
            helped: setup.helped,
        };
        Some(HighScore { table, place, initials, score })
    }

    /// The highest score of any other game in its table, until its own has been claimed.
    pub fn score_to_beat(&self, game: &Game, store: &Store) -> Option<u64> {
        let scores =
            store.progress().scores_on(self.table.as_ref()?, Terms::of(&game.world().setup));
        scores.iter().find(|it| Some(it.entered) != self.id).map(|it| it.score)
    }

    /// The same as [`Self::high_score`], but only once a game. If it is for the first place, the
    /// replay is saved now.
    pub fn claim(
        &mut self,
        game: &Game,
        recorder: &ReplayRecorder,
        store: &mut Store,
    ) -> Option<HighScore> {
        let high_score = self.high_score_with_replay(game, recorder, store);
        self.table = None;
        high_score
    }

    pub(super) fn high_score_with_replay(
        &self,
        game: &Game,
        recorder: &ReplayRecorder,
        store: &mut Store,
    ) -> Option<HighScore> {
        self.high_score(game, store)?;
        // Another copy may have taken that place since.
        store.follow_progress();
        let high_score = self.high_score(game, store)?;
        let (table, terms) = (&high_score.table, high_score.score.terms());
        // Another copy may have played the same resumed game further.
        let is_first = high_score.place == 0
            && store
                .progress()
                .top(table, terms)
                .is_none_or(|it| it.score <= high_score.score.score);
        // All days have one file, and today's is the ghost.
        let today = ScoreTable::of_day(store.host().todays_seed());
        let is_another_day = matches!(table, ScoreTable::Today(_)) && *table != today;
        if is_first && !(is_another_day && store.progress().top(&today, terms).is_some()) {
            store
                .save_replay(&ReplaySlot::Top(table.clone(), terms), &self.replay(game, recorder)?);
        }
        Some(high_score)
    }
}
