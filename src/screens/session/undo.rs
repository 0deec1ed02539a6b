//! Taking back a puzzle's throws. The game goes back to an earlier tick and forgets what came
//! later, so its replay is of a game in which those throws were never made.

use super::{InputLog, Session};
use crate::game::Outcome;
use crate::game::board::aliens;

impl Session {
    pub fn is_puzzle(&self) -> bool {
        self.level().throws.is_some()
    }

    /// A friend's game could not go back with this one.
    pub fn can_retry(&self) -> bool {
        self.is_puzzle() && !self.is_with_friend()
    }

    /// Whether there is a throw to take back. The one that has solved the puzzle stays.
    pub fn can_undo_throw(&self) -> bool {
        let world = self.game.world();
        self.can_retry()
            && world.throws_left() < self.level().throws
            && self.game.outcome() != Some(Outcome::Cleared)
            && aliens(world.board.grid()).next().is_some()
    }

    pub fn are_needles_home(&self) -> bool {
        self.game.world().ships.missiles().all(|missile| missile.state().is_home())
    }

    /// Goes back to just before the press that made the last throw. A press is remembered for a few
    /// ticks, so to go back only to the throw could make it again.
    pub fn undo_throw(&mut self) {
        let (throws, began) = (self.game.world().tally.throws(), self.level_began());
        for tick in (began..self.now()).rev() {
            if self.is_throw_pressed_after(tick) {
                self.seek(tick);
                if self.game.world().tally.throws() < throws {
                    return self.go_back_to(tick);
                }
            }
        }
        self.go_back_to(began);
    }

    /// Takes back the whole level. In a pack, the levels before it keep their score.
    pub fn retry(&mut self) {
        self.go_back_to(self.level_began());
    }

    fn level_began(&self) -> u32 {
        self.game.world().progress.began_at()
    }

    fn is_throw_pressed_after(&self, tick: u32) -> bool {
        let InputLog::Recording(recorder) = &self.log else { return false };
        let held =
            |tick: Option<u32>| tick.and_then(|it| recorder.input_after(it)).unwrap_or_default();
        let (before, now) = (held(tick.checked_sub(1)), held(Some(tick)));
        before.0.iter().zip(now.0).any(|(before, now)| now.throw && !before.throw)
    }

    fn go_back_to(&mut self, tick: u32) {
        self.seek(tick);
        if let InputLog::Recording(recorder) = &mut self.log {
            recorder.forget_after(tick);
        }
        self.keyframes.iter_mut().for_each(|keyframes| keyframes.forget_after(tick));
        self.edits.forget_after(tick);
    }
}
