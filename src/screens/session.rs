//! One game on the screen, played or replayed: its state, its inputs, its picture and its results.

mod ghost;
mod live_edit;
mod seek;
mod shared;
#[cfg(test)]
mod tests;
mod undo;

use std::path::Path;

use self::ghost::Ghost;
use self::live_edit::EditLog;
use crate::content::{Catalogue, Level};
use crate::game::{self, Banner, Game, Input, Keyframes, Mode, Outcome, Setup};
use crate::patterns::journal::Entry;
use crate::storage::replay::Mismatch;
use crate::storage::{HighScore, Playback, Replay, ReplayRecorder, Scorecard, Store};
use crate::storage::{ReplaySlot, ScoreTable, Terms};
use crate::view::{Canvas, GameView};

/// How far along a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    Playing,
    /// Between two levels of the Sampler.
    BetweenLevels,
    Over,
}

/// The inputs of a game: being written, or being read.
enum InputLog {
    Recording(ReplayRecorder),
    Replaying(Box<Playback>),
}

pub struct Session {
    game: Game,
    log: InputLog,
    view: GameView,
    scorecard: Scorecard,
    /// From the first seek on.
    keyframes: Option<Keyframes>,
    edits: EditLog,
    ghost: Option<Box<Ghost>>,
    own_ship: Option<usize>,
    /// In a game with a friend, the one that is shown.
    ahead: Option<Box<Game>>,
}

impl Session {
    /// A game that a player has chosen from `catalogue`.
    pub fn played(setup: &Setup, catalogue: &Catalogue, store: &Store) -> Self {
        let scorecard = Scorecard::new(setup, catalogue, store.host().now());
        Self { scorecard, ..Self::unrecorded(setup) }.with_ghost(store)
    }

    /// The unfinished game with this `id`, at its last tick. It counts if its setup is `catalogue`'s.
    pub fn resumed(
        id: u64,
        replay: Replay,
        catalogue: &Catalogue,
        store: &Store,
    ) -> Result<Self, Mismatch> {
        let mut playback = Playback::new(replay);
        let (game, replay) = (playback.play_to_end()?, playback.replay());
        let scorecard = Scorecard::resumed(id, &game, replay.slowed, catalogue, store);
        let recorder = ReplayRecorder::resuming(replay, game.ticks());
        Ok(Self { scorecard, ..Self::of(game, recorder) }.with_ghost(store))
    }

    /// In Today's Cloth, with the best game of that day on the same terms.
    fn with_ghost(mut self, store: &Store) -> Self {
        let setup = self.setup();
        let slot = ReplaySlot::Top(ScoreTable::of_day(setup.seed), Terms::of(setup));
        let best = (setup.mode == Mode::Today).then(|| store.replay_in(&slot)).flatten();
        // The file may be of another day, or of this very game before it was resumed.
        let best =
            best.filter(|it| it.setup.seed == setup.seed && it.summary != self.game.summary());
        self.ghost = best.map(|replay| Box::new(Ghost::new(replay, &self.view.art)));
        self.ghost.iter_mut().for_each(|ghost| ghost.follow(&self.game, &self.view.art));
        self
    }

    /// A game for a bot to show: an early level, so that it gives no surprise away.
    pub fn demo(seed: u64) -> Self {
        let level = game::built_in().levels[1 + (seed % 4) as usize].clone();
        Self::unrecorded(&Setup { seed, ..Setup::of_level(game::built_in(), level) })
    }

    /// A recorded game, at the tick from which it is worth watching.
    pub fn replayed(replay: Replay) -> Self {
        let (mut session, start) = (Self::unrecorded(&replay.setup), replay.opens_at);
        session.mark_slowed(replay.slowed);
        session.log = InputLog::Replaying(Box::new(Playback::new(replay)));
        session.seek(start);
        session
    }

    /// A game that leaves nothing behind.
    pub fn unrecorded(setup: &Setup) -> Self {
        Self::of(Game::new(setup), ReplayRecorder::default())
    }

    fn of(game: Game, recorder: ReplayRecorder) -> Self {
        let (view, log) = (GameView::new(game.world()), InputLog::Recording(recorder));
        let (scorecard, keyframes, edits, ghost, own_ship, ahead) = Default::default();
        Self { game, log, view, scorecard, keyframes, edits, ghost, own_ship, ahead }
    }

    /// Plays one tick, with `input` unless it is a replay. False if there was none left to play.
    pub fn step(&mut self, input: Input) -> bool {
        let before = self.now();
        match &mut self.log {
            InputLog::Recording(recorder) => recorder.tick(&mut self.game, input),
            InputLog::Replaying(playback) => _ = playback.step(&mut self.game),
        }
        if self.now() > before {
            if !self.is_with_friend() {
                self.view.update(self.game.world());
            }
            self.scorecard.look_at(&self.game);
            self.ghost.iter_mut().for_each(|ghost| ghost.follow(&self.game, &self.view.art));
            // A snapshot allocates, so after an undo they are left for the next seek to take.
            if self.playback().is_some() || self.scorecard.is_edited() {
                self.keyframes.iter_mut().for_each(|keyframes| keyframes.note(&self.game));
            }
        }
        self.now() > before
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> &GameView {
        &self.view
    }

    pub fn draw_ghost(&self, canvas: &mut Canvas) {
        self.ghost.iter().for_each(|ghost| ghost.draw(&self.game, canvas));
    }

    pub fn scorecard(&self) -> &Scorecard {
        &self.scorecard
    }

    pub fn setup(&self) -> &Setup {
        &self.game.world().setup
    }

    pub fn level(&self) -> &Level {
        self.game.world().progress.level()
    }

    /// The ticks that have been played.
    pub fn now(&self) -> u32 {
        self.game.ticks()
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let InputLog::Replaying(playback) = &self.log { Some(playback) } else { None }
    }

    /// The ticks that there are inputs for.
    pub fn length(&self) -> u32 {
        self.playback().map_or(self.now(), |playback| playback.replay().ticks())
    }

    pub fn phase(&self) -> GamePhase {
        match (self.game.outcome(), self.game.world().progress.banner(), self.setup().mode) {
            (Some(_), ..) => GamePhase::Over,
            (None, Some(Banner::Cleared), Mode::Sampler) => GamePhase::BetweenLevels,
            _ => GamePhase::Playing,
        }
    }

    pub fn has_finished_sampler(&self) -> bool {
        self.setup().mode == Mode::Sampler && self.game.outcome() == Some(Outcome::Cleared)
    }

    /// What the patterns did on the last tick, while the journal is open.
    pub fn journal(&self) -> &[Entry] {
        self.game.world().output.journal.entries()
    }

    pub fn set_journal_open(&mut self, open: bool) {
        self.game.world_mut().output.journal.set_open(open);
    }

    pub fn mark_slowed(&mut self, slowed: bool) {
        self.scorecard.mark_slowed(slowed);
    }

    /// Saves the level that the last tick cleared.
    pub fn record_clear(&mut self, store: &mut Store) {
        if let InputLog::Recording(recorder) = &self.log {
            self.scorecard.record_clear(&self.game, recorder, store);
        }
    }

    /// The high score, if there is one. It is then the caller's to save.
    pub fn claim_high_score(&mut self, store: &mut Store) -> Option<HighScore> {
        let InputLog::Recording(recorder) = &self.log else { return None };
        self.scorecard.claim(&self.game, recorder, store)
    }

    /// The replay that is being watched, or the game so far if it is a player's own and unchanged.
    pub fn replay(&self) -> Option<Replay> {
        match &self.log {
            InputLog::Recording(recorder) => self.scorecard.replay(&self.game, recorder),
            InputLog::Replaying(playback) => Some(playback.replay().clone()),
        }
    }

    /// Saves the game as it stands, and lets it go on. `pack` is where its levels came from.
    pub fn save_so_far(&mut self, store: &mut Store, pack: Option<&Path>) {
        if let InputLog::Recording(recorder) = &self.log {
            self.scorecard.save_so_far(&self.game, recorder, store, pack);
        }
    }

    /// Saves whatever is left of the game.
    pub fn save_all(&mut self, store: &mut Store) {
        if let InputLog::Recording(recorder) = &self.log {
            self.scorecard.save_all(&self.game, recorder, store);
        }
    }
}
