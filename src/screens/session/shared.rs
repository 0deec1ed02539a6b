//! A game in which only one ship is steered from this machine.
//!
//! With a friend there are two games. The session's own is played only on confirmed buttons, so all
//! that is scored and saved is final. The one that is shown runs a few ticks ahead of it.

use super::{InputLog, Session};
use crate::game::{Game, Input};

impl Session {
    /// `player` is the number of this machine's ship.
    pub fn share_with_friend(&mut self, player: usize, is_played_by_bot: bool) {
        (self.own_ship, self.ahead) = (Some(player), Some(Box::new(self.game.clone())));
        self.scorecard.keep_replay(!is_played_by_bot);
    }

    /// A bot has the second ship, and so no score is kept.
    pub fn share_with_bot(&mut self) {
        self.own_ship = Some(0);
        self.scorecard.keep_replay(false);
    }

    pub fn is_with_friend(&self) -> bool {
        self.ahead.is_some()
    }

    /// The one ship that all this machine's controls work, if they do not work them all.
    pub fn own_ship(&self) -> Option<usize> {
        self.own_ship
    }

    /// How many people share this machine's controls.
    pub fn local_players(&self) -> usize {
        if self.own_ship.is_some() { 1 } else { self.setup().players }
    }

    /// The game to draw.
    pub fn shown(&self) -> &Game {
        self.ahead.as_deref().unwrap_or(&self.game)
    }

    /// Takes `game` as the one to draw, a tick on from the last.
    pub fn show(&mut self, game: &Game) {
        self.ahead.iter_mut().for_each(|ahead| Game::clone_from(ahead, game));
        self.view.update(game.world());
    }

    /// Plays ticks unseen, for a watcher who has come late.
    pub fn skip(&mut self, inputs: impl Iterator<Item = Input>) {
        if let InputLog::Recording(recorder) = &mut self.log {
            inputs.for_each(|input| recorder.tick(&mut self.game, input));
            self.view.jump_to(self.game.world());
        }
    }
}
