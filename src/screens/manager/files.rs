//! Files that reach a running game: one that is dropped on the window, or saved while it is played.

use std::path::Path;

use super::GameStateManager;
use crate::content::paths::has_ending;
use crate::content::{Problem, Problems, pack};
use crate::screens::watch::Watch;
use crate::screens::{AfterReload, NextScreen, WatchedFiles, go, open_files};
use crate::storage::{Replay, SavesFile};

impl GameStateManager {
    /// Reads the level or the pack again if any of it has been saved, and says whether it had.
    pub fn follow_files(&mut self) -> bool {
        let Some(files) = &self.context.options.watched else { return false };
        let after_reload = self.machine.current().after_reload(files.after_reload);
        let host = self.context.store.host();
        let Some(after_reload) = after_reload.filter(|_| files.have_changed(host)) else {
            return false;
        };
        let mut files = files.clone();
        files.after_reload = after_reload;
        self.call(|_, context| NextScreen::To(open_files::load(files, context)));
        if after_reload == AfterReload::Underside {
            self.open_inspector();
        }
        true
    }

    /// Has the screen list the stored packs or replays again, if it shows them.
    pub fn refresh_lists(&mut self) {
        self.call(|screen, _| screen.after_store_changed());
    }

    /// Opens a pack, a level, a replay or exported saves. If it cannot, it says why, and a game in play only pauses.
    pub fn open(&mut self, path: &Path) {
        if let Err(Problems(problems)) = self.try_opening(path) {
            problems.iter().for_each(|problem| log::error!("{problem}"));
            let first = problems.first().map_or_default(Problem::without_folders);
            let more = if problems.len() > 1 { " (`mothloom check` lists more)" } else { "" };
            self.interrupt();
            self.context.notices.answer(&format!("{first}{more}"));
        }
    }

    /// The same, but a fault changes nothing and is the caller's to show.
    pub fn try_opening(&mut self, path: &Path) -> Result<(), Problems> {
        let host = self.context.store.host();
        let mut files = if Replay::is_at(host, path) {
            let replay = Replay::read(host, path)?;
            self.context.options.leave_pack();
            self.call(|_, context| go(Watch::begin(context, replay)));
            return Ok(());
        } else if let Some(pack) = pack::of_part(host, path) {
            WatchedFiles::pack(&pack)
        } else if has_ending(path, "toml") {
            WatchedFiles::level(path, None, 0)
        } else if has_ending(path, "json") {
            let saves = SavesFile::read(host, path)?;
            self.interrupt();
            self.change_store(|store| store.import(&saves));
            self.refresh_lists();
            self.context.notices.answer(&format!("Imported {saves}."));
            return Ok(());
        } else {
            let cause = "is not a pack, a level or a replay";
            return Err(Problem::at_path(path, cause).into());
        };
        let contents = files.read(host)?;
        self.call(|_, context| NextScreen::To(open_files::show(files, Ok(contents), context)));
        Ok(())
    }
}
