//! Takes a game down as it is played.

use super::{Replay, mark};
use crate::content::inputs::MAX_TICKS;
use crate::game::{Game, Input, RULES_VERSION, Setup, Summary};

/// An hour, so that no ordinary game allocates in a tick. Pages cost nothing until they are used.
const ROOM: usize = MAX_TICKS as usize / 24;

#[derive(Debug)]
pub struct ReplayRecorder {
    inputs: Vec<u8>,
    marks: Vec<u8>,
    /// How the game stood when it reached the limit, if it has.
    at_limit: Option<Summary>,
}

impl Default for ReplayRecorder {
    fn default() -> Self {
        Self { inputs: Vec::with_capacity(ROOM), marks: Vec::with_capacity(ROOM), at_limit: None }
    }
}

impl ReplayRecorder {
    /// Plays one tick of `game`, which must have had all its ticks from here. Only the first 24
    /// hours are kept.
    pub fn tick(&mut self, game: &mut Game, input: Input) {
        game.tick(input);
        self.note(game, input);
    }

    /// Takes down the tick that `game` has just played with `input`.
    pub fn note(&mut self, game: &Game, input: Input) {
        let tick = game.ticks();
        if tick as usize == self.inputs.len() + 1 && tick <= MAX_TICKS {
            self.inputs.push(input.to_byte());
            self.marks.push(mark(game));
            self.at_limit = (tick == MAX_TICKS).then(|| game.summary());
        }
    }

    /// The buttons that were held on the tick after this many.
    pub fn input_after(&self, ticks: u32) -> Option<Input> {
        self.inputs.get(ticks as usize).copied().map(Input::from_byte)
    }

    /// For a game that has been taken back to just after `tick`.
    pub fn forget_after(&mut self, tick: u32) {
        self.inputs.truncate(tick as usize);
        self.marks.truncate(tick as usize);
        self.at_limit.take_if(|_| tick < MAX_TICKS);
    }

    /// The first `ticks` of `replay`, for a player who takes the game over there.
    pub fn resuming(replay: &Replay, ticks: u32) -> Self {
        let mut recorder = Self::default();
        recorder.inputs.extend(replay.inputs.iter().take(ticks as usize));
        recorder.marks.extend(replay.marks.iter().take(ticks as usize));
        recorder
    }

    /// The game so far. Recording can go on afterwards.
    pub fn replay(&self, game: &Game) -> Replay {
        Replay {
            setup: Setup::clone(&game.world().setup),
            summary: self.at_limit.clone().unwrap_or_else(|| game.summary()),
            opens_at: 0,
            slowed: false,
            rules: RULES_VERSION,
            inputs: self.inputs.clone(),
            marks: self.marks.clone(),
        }
    }
}
