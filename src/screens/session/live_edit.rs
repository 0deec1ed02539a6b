//! The Underside's changes to a running game, with undo and redo, and a log of them for rewinding.

use super::{InputLog, Session};
use crate::game::live_edit::LiveEdit;
use crate::game::{Game, World};
use crate::patterns::command::History;
use crate::storage::ReplayRecorder;
use crate::underside::RecentJournal;

/// Every change, in order. Undo and redo change the game as it is now, so they are logged too.
#[derive(Default)]
pub struct EditLog {
    history: History<LiveEdit>,
    changes: Vec<LoggedEdit>,
}

struct LoggedEdit {
    /// The tick after which it was made.
    tick: u32,
    history_before: History<LiveEdit>,
    make: Box<Make>,
}

type Make = dyn Fn(&mut History<LiveEdit>, &mut World) -> bool;

impl EditLog {
    /// Makes again the changes that were made after the tick that `game` is at.
    pub fn apply_again(&self, game: &mut Game) {
        let now = game.ticks();
        for change in self.changes.iter().filter(|change| change.tick == now) {
            (change.make)(&mut change.history_before.clone(), game.world_mut());
        }
    }

    pub fn forget_after(&mut self, tick: u32) {
        let kept = self.changes.partition_point(|change| change.tick <= tick);
        if let Some(first) = self.changes.drain(kept..).next() {
            self.history = first.history_before;
        }
    }
}

impl Session {
    pub fn history(&self) -> &History<LiveEdit> {
        &self.edits.history
    }

    pub fn edit(&mut self, edit: LiveEdit, recent: &mut RecentJournal) {
        let execute = move |history: &mut History<_>, world: &mut World| {
            history.execute(LiveEdit::clone(&edit), world);
            true
        };
        self.change(Box::new(execute), recent);
    }

    pub fn undo(&mut self, recent: &mut RecentJournal) {
        self.change(Box::new(History::undo), recent);
    }

    pub fn redo(&mut self, recent: &mut RecentJournal) {
        self.change(Box::new(History::redo), recent);
    }

    /// A replay's inputs no longer fit after a change, so the watcher takes over.
    fn change(&mut self, make: Box<Make>, recent: &mut RecentJournal) {
        let (tick, history_before) = (self.now(), self.edits.history.clone());
        let noted = self.journal().len();
        if !make(&mut self.edits.history, self.game.world_mut()) {
            return;
        }
        recent.note(tick, &self.journal()[noted..]);
        self.edits.changes.push(LoggedEdit { tick, history_before, make });
        if let InputLog::Replaying(playback) = &self.log {
            self.log = InputLog::Recording(ReplayRecorder::resuming(playback.replay(), tick));
        }
        self.forget_after(tick);
    }
}
