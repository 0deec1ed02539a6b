//! What one game leaves in the store: cleared levels, medals, bests, a high score and replays.

mod high_score;
mod level_result;
mod sightings;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use self::high_score::HighScore;
pub use self::level_result::LevelResult;
use self::sightings::Sightings;
use super::{Record, Replay, ReplayRecorder, ScoreTable, Store, date_at, date_of_seed};
use crate::content::Catalogue;
use crate::game::{Game, Mode, Setup};

/// The default is for a game that is only shown, and leaves nothing.
#[derive(Default)]
pub struct Scorecard {
    /// Whether it is a player's own and unchanged, so that its results are kept.
    counts: bool,
    /// Whether its replay is kept. A resumed game has one even if it no longer counts.
    is_recorded: bool,
    is_edited: bool,
    /// It has been lost, won or left, and cannot be resumed.
    is_closed: bool,
    /// Whether any of it was played below full speed.
    slowed: bool,
    /// The table that its score belongs in, until that has been claimed.
    table: Option<ScoreTable>,
    /// Whether its levels are the catalogue's, which have bests.
    has_bests: bool,
    pack_id: Option<String>,
    /// The date that it adds to the streak, if it is that day's own Today's Cloth.
    day: Option<String>,
    last_clear: Option<LevelResult>,
    medals_won: u32,
    sightings: Sightings,
    /// The tick at which its replay was last saved.
    saved_at: u32,
    /// When it was first saved as unfinished, if it has been. It names that file, and is the
    /// `entered` of its score.
    id: Option<u64>,
}

impl Scorecard {
    /// For a game that a player has chosen from `catalogue`, at the time `now`.
    pub fn new(setup: &Setup, catalogue: &Catalogue, now: Duration) -> Self {
        let table = match (setup.mode, &catalogue.pack) {
            (Mode::Sampler, _) if setup.levels.iter().all(|it| it.throws.is_some()) => None,
            (Mode::Sampler, Some(pack)) => Some(ScoreTable::Pack(pack.id.clone())),
            (Mode::Sampler, None) => Some(ScoreTable::Sampler),
            (Mode::LongNight, None) => Some(ScoreTable::LongNight),
            (Mode::Today, None) => Some(ScoreTable::of_day(setup.seed)),
            // A pack's own kinds could make a night as easy as its author liked.
            (Mode::Level, _) | (_, Some(_)) => None,
        };
        let is_listed = |level| {
            catalogue.levels.iter().chain(&catalogue.puzzles).any(|it| Arc::ptr_eq(it, level))
        };
        // A replay that was taken over has rules of its own, and so no place in any table.
        let counts = Arc::ptr_eq(&setup.rulebook, &catalogue.rulebook);
        let is_daily = matches!(table, Some(ScoreTable::Today(_)));
        Self {
            counts,
            is_recorded: counts,
            table,
            has_bests: !setup.mode.is_endless() && setup.levels.iter().all(is_listed),
            pack_id: catalogue.pack_id().map(str::to_owned),
            day: Some(date_at(now)).filter(|date| is_daily && *date == date_of_seed(setup.seed)),
            ..Self::default()
        }
    }

    /// For the unfinished game with this `id`, as far as it had come.
    pub fn resumed(
        id: u64,
        game: &Game,
        slowed: bool,
        catalogue: &Catalogue,
        store: &Store,
    ) -> Self {
        let new = Self::new(&game.world().setup, catalogue, Duration::from_micros(id));
        let mut scorecard = Self { id: Some(id), is_recorded: true, slowed, ..new };
        scorecard.last_clear = scorecard.result_of(game, store);
        scorecard
    }

    /// From now on the game enters no score and keeps no replay.
    pub fn mark_edited(&mut self) {
        (self.counts, self.is_recorded, self.is_edited) = (false, false, true);
        self.sightings = Sightings::default();
    }

    /// For a game that is shared: its replay is kept whoever's rules it has, and the rest only if
    /// it `may_count`.
    pub fn keep_replay(&mut self, may_count: bool) {
        (self.counts, self.is_recorded) = (self.counts && may_count, true);
    }

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub fn mark_slowed(&mut self, slowed: bool) {
        self.slowed |= slowed;
    }

    pub fn is_slowed(&self) -> bool {
        self.slowed
    }

    /// Whether its score, bests and medals are kept.
    pub fn is_scored(&self, setup: &Setup) -> bool {
        self.counts && !setup.practice && setup.first_wave == 0
    }

    /// Takes note of what is on the field, for the guide. It allocates nothing.
    pub fn look_at(&mut self, game: &Game) {
        if self.counts {
            self.sightings.look_at(game.world());
        }
    }

    /// The game so far, if it is one that is recorded.
    pub fn replay(&self, game: &Game, recorder: &ReplayRecorder) -> Option<Replay> {
        let mut replay = self.is_recorded.then(|| recorder.replay(game))?;
        replay.slowed = self.slowed;
        Some(replay)
    }

    /// Whether it could go on, if it were closed now.
    pub fn can_resume(&self, game: &Game) -> bool {
        self.is_recorded && !self.is_closed && game.outcome().is_none() && game.ticks() > 0
    }

    /// Saves what is left: a high score that nobody was asked to sign, and the replay.
    pub fn save_all(&mut self, game: &Game, recorder: &ReplayRecorder, store: &mut Store) {
        self.claim(game, recorder, store).inspect(|high_score| high_score.save(store));
        self.save_last_game(game, recorder, store);
        if !std::mem::replace(&mut self.is_closed, true) {
            self.id.inspect(|&id| store.forget_unfinished(id));
        }
    }

    /// The same, for a game that may yet go on and score more. `pack` is where its levels are.
    pub fn save_so_far(
        &mut self,
        game: &Game,
        recorder: &ReplayRecorder,
        store: &mut Store,
        pack: Option<&Path>,
    ) {
        if self.is_recorded && !self.is_closed {
            let id = *self.id.get_or_insert_with(|| store.host().now().as_micros() as u64);
            self.high_score_with_replay(game, recorder, store)
                .inspect(|it| it.save_unfinished(store));
            match self.can_resume(game).then(|| self.replay(game, recorder)).flatten() {
                Some(replay) => store.save_unfinished(id, &replay, pack),
                // What was saved earlier would bring back a game that has since ended.
                None => store.forget_unfinished(id),
            }
        }
        self.save_last_game(game, recorder, store);
    }

    fn save_last_game(&mut self, game: &Game, recorder: &ReplayRecorder, store: &mut Store) {
        let (now, world) = (game.ticks(), game.world());
        self.sightings.save(world, store);
        // To look at the cloth and leave is not to have played it.
        if self.is_scored(&world.setup) && (world.tally.score() > 0 || game.outcome().is_some()) {
            self.day.take().into_iter().for_each(|date| store.note(Record::Day(date)));
        }
        if std::mem::replace(&mut self.saved_at, now) != now && (self.is_recorded || self.is_edited)
        {
            store.save_last_game(self.replay(game, recorder));
        }
    }
}
