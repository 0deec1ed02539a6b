//! Feeds a replay to a game, and watches that the game comes out as it did before.

use super::{Replay, mark};
use crate::content::units::time;
use crate::game::{Game, RULES_VERSION};

/// The game is the caller's, so whatever shows a game that is played can show one that is replayed.
#[derive(Debug)]
pub struct Playback {
    replay: Replay,
    mismatch: Option<Mismatch>,
}

/// Where a game stopped being the one that was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game differs from its recording at tick {tick} ({}){}", time((*tick).into()), other_rules(*rules))]
pub struct Mismatch {
    pub tick: u32,
    rules: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay, mismatch: None }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game before its first tick.
    pub fn start(&self) -> Game {
        Game::new(&self.replay.setup)
    }

    /// The game after its last tick.
    pub fn play_to_end(&mut self) -> Result<Game, Mismatch> {
        self.play_to_end_with_progress(|_| {})
    }

    pub(super) fn play_to_end_with_progress(
        &mut self,
        on_tick: impl Fn(u32),
    ) -> Result<Game, Mismatch> {
        let mut game = self.start();
        while self.step(&mut game) {
            on_tick(game.ticks());
        }
        self.check(&game);
        self.mismatch.map_or(Ok(game), Err)
    }

    /// Plays the next tick. False, and nothing moves, at the end or at a mismatch.
    pub fn step(&mut self, game: &mut Game) -> bool {
        let astray = self.mismatch.is_some_and(|mismatch| game.ticks() >= mismatch.tick);
        let Some(input) = self.replay.next_input(game).filter(|_| !astray) else { return false };
        game.tick(input);
        self.check(game);
        true
    }

    /// Compares `game` with what was recorded for its latest tick.
    pub fn check(&mut self, game: &Game) {
        let (replay, tick) = (&self.replay, game.ticks());
        let recorded = tick.checked_sub(1).and_then(|index| replay.marks.get(index as usize));
        let is_over = replay.next_input(game).is_none();
        if recorded.is_some_and(|recorded| *recorded != mark(game))
            || (is_over && game.summary() != replay.summary)
        {
            self.mismatch.get_or_insert(Mismatch { tick, rules: replay.rules });
        }
    }

    pub fn mismatch(&self) -> Option<Mismatch> {
        self.mismatch
    }
}

fn other_rules(rules: u32) -> String {
    let words = format!("; it was played by rules {rules}, and this Mothloom has {RULES_VERSION}");
    if rules == RULES_VERSION { String::new() } else { words }
}
