//! Going to another tick of a game: restore the keyframe before it, and play the same inputs again.

use super::{InputLog, Session};
use crate::game::{Game, Keyframes};
use crate::underside::RecentJournal;

/// The ticks before a rewind's end that are played with the journal open, to fill the pages again.
const RECALLED: u32 = 300;

impl Session {
    /// Goes to just after `tick`, or as near as there are inputs for.
    pub fn seek(&mut self, tick: u32) {
        // A game that is only played takes no keyframes, so that none of its frames allocates.
        let start = || Keyframes::new(Game::new(&self.game.world().setup));
        self.keyframes.get_or_insert_with(start).approach(&mut self.game, tick);
        self.edits.apply_again(&mut self.game);
        while self.now() < tick && self.play_again() {}
        if let InputLog::Replaying(playback) = &mut self.log {
            playback.check(&self.game);
        }
        self.view.jump_to(self.game.world());
    }

    /// Goes back for the Underside. A game that is being played forgets what came later.
    pub fn rewind(&mut self, ticks: u32, recent: &mut RecentJournal) {
        if self.now() == 0 {
            return;
        }
        let end = self.now().saturating_sub(ticks);
        self.set_journal_open(false);
        self.seek(end.saturating_sub(RECALLED));
        self.set_journal_open(true);
        *recent = RecentJournal::default();
        while self.now() < end && self.play_again() {
            self.view.update(self.game.world());
            recent.note(self.now(), self.journal());
        }
        if let InputLog::Recording(recorder) = &mut self.log {
            recorder.forget_after(end);
            self.forget_after(end);
        }
    }

    /// From `tick` on this is another game, which enters no score and keeps no replay.
    pub(super) fn forget_after(&mut self, tick: u32) {
        self.keyframes.iter_mut().for_each(|keyframes| keyframes.forget_after(tick));
        self.edits.forget_after(tick);
        self.scorecard.mark_edited();
        self.ghost = None;
    }

    /// Plays the next tick as it went before, edits and all. False if there is none.
    fn play_again(&mut self) -> bool {
        let (now, game) = (self.now(), &mut self.game);
        let played = match &mut self.log {
            InputLog::Replaying(playback) => playback.step(game),
            InputLog::Recording(log) => log.input_after(now).map(|it| game.tick(it)).is_some(),
        };
        if played {
            self.keyframes.iter_mut().for_each(|keyframes| keyframes.note(game));
            self.edits.apply_again(game);
        }
        played
    }
}
