//! Snapshots taken along a game, so that going back need not start from its first tick.

use super::Game;

/// With more than this, every other one is dropped. That bounds their memory in any game.
const MAX_KEYFRAMES: usize = 256;
/// Ticks between two keyframes, until the first are dropped.
const FIRST_GAP: u32 = 256;

pub struct Keyframes {
    /// The game after 0 ticks, `gap` ticks, twice that, and so on.
    games: Vec<Game>,
    gap: u32,
}

impl Keyframes {
    /// `start` is the game before its first tick.
    pub fn new(start: Game) -> Self {
        Self { games: vec![start], gap: FIRST_GAP }
    }

    /// Takes a snapshot, if `game` is at the tick of the next one.
    pub fn note(&mut self, game: &Game) {
        if game.ticks() == self.games.len() as u32 * self.gap {
            self.games.push(game.snapshot());
        }
        if self.games.len() > MAX_KEYFRAMES {
            self.gap *= 2;
            self.games.retain(|game| game.ticks().is_multiple_of(self.gap));
        }
    }

    // ANCHOR: memento-approach
    /// Brings `game` as near to `tick` as a keyframe can, without passing it.
    pub fn approach(&self, game: &mut Game, tick: u32) {
        let keyframe = &self.games[((tick / self.gap) as usize).min(self.games.len() - 1)];
        if !(keyframe.ticks() + 1..=tick).contains(&game.ticks()) {
            game.clone_from(keyframe);
        }
    }
    // ANCHOR_END: memento-approach

    /// For a game that will go another way from `tick`.
    pub fn forget_after(&mut self, tick: u32) {
        self.games.retain(|game| game.ticks() <= tick);
    }
}
