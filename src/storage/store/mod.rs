//! A player's folders, and everything that is kept in them.
//!
//! Nothing here fails. What cannot be saved stays in memory for [`Store::save_all`] to try again,
//! and the player hears of it through [`Store::take_notices`].

mod file_store;
mod replays;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;

use std::collections::BTreeMap;
use std::path::PathBuf;

use self::file_store::{FileStore, StoredFile};
pub use self::replays::{ReplayFile, ReplaySlot};
pub use self::unfinished::UnfinishedGame;
use super::progress::{self, Record};
use super::settings::{self, file::SettingsFile};
use super::{Best, Host, Notice, Progress, Recordings, Score, ScoreCategory, ScoreTable};
use super::{Settings, WindowSize, window};
use crate::content::pack::{self, PackInfo};
use crate::content::sort_by_key;

/// Where a host keeps a player's files.
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

pub struct Store {
    /// Change these freely, then call [`Store::save_settings`].
    pub settings: Settings,
    /// Where each game's replay is to be written as well.
    pub recordings: Option<Recordings>,
    /// As they were last read or saved, so that a save touches only what has changed since.
    saved_settings: Settings,
    settings_file: StoredFile<SettingsFile>,
    progress: Progress,
    progress_file: StoredFile<Progress>,
    /// There is a progress file, but it could not be used.
    has_unread_progress: bool,
    has_unsaved_progress: bool,
    /// The bytes of each, by the name of its file.
    unsaved_replays: BTreeMap<String, Vec<u8>>,
    window_size: Option<WindowSize>,
    window_file: StoredFile<Option<WindowSize>>,
    has_unsaved_window_size: bool,
    files: FileStore,
}

impl Store {
    /// Reads what is in `folders`, and creates nothing. With none, it remembers but cannot save.
    pub fn open(host: Box<dyn Host>, folders: Option<Folders>) -> Self {
        let (folder, data) = folders.map(|it| (it.settings, it.data)).unzip();
        let mut files = FileStore::new(host);

        let settings_file =
            StoredFile { name: "settings.toml", folder, parse: settings::file::read };
        let repair = |file: Option<_>| {
            settings::file::write(file.as_ref(), &Settings::default(), &Settings::default())
        };
        let settings = files.load(&settings_file, repair).map_or_default(|file| file.settings);

        let (name, folder) = ("progress.jsonl", data.clone());
        let progress_file = StoredFile { name, folder, parse: progress::file::read };
        let progress = files.load(&progress_file, repair_progress);
        let has_progress_file = data.as_ref().is_some_and(|it| files.host.exists(&it.join(name)));

        let window_file = StoredFile { name: "window.json", folder: data, parse: window::read };
        Self {
            settings,
            recordings: None,
            saved_settings: settings,
            settings_file,
            has_unread_progress: has_progress_file && progress.is_none(),
            has_unsaved_progress: false,
            progress: progress.unwrap_or_default(),
            progress_file,
            unsaved_replays: BTreeMap::new(),
            window_size: files.load(&window_file, |size| window::write(size.flatten())).flatten(),
            window_file,
            has_unsaved_window_size: false,
            files,
        }
    }

    pub fn host(&self) -> &dyn Host {
        &*self.files.host
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    /// Changes settings for this run alone: no save will take `change` for the player's own.
    pub fn override_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        change(&mut self.saved_settings);
    }

    /// Writes the settings that have changed, if any have.
    pub fn save_settings(&mut self) {
        let (before, after) = (self.saved_settings, self.settings);
        let write =
            |file: Option<SettingsFile>| settings::file::write(file.as_ref(), &before, &after);
        if before != after && self.files.update(&self.settings_file, write) {
            self.saved_settings = after;
        }
    }

    /// Saves whatever has not been saved yet. If all has, it does not touch the disk.
    pub fn save_all(&mut self) {
        self.save_all_with_progress(&|| {});
    }

    fn save_all_with_progress(&mut self, on_replay: &dyn Fn()) {
        self.save_settings();
        if self.has_unsaved_progress {
            self.save_progress();
        }
        self.save_replays(on_replay);
        if self.has_unsaved_window_size {
            let write = |_| window::write(self.window_size);
            self.has_unsaved_window_size = !self.files.update(&self.window_file, write);
        }
    }

    /// Whether anything is still waiting to be saved.
    pub fn has_unsaved(&self) -> bool {
        self.saved_settings != self.settings
            || self.has_unsaved_progress
            || !self.unsaved_replays.is_empty()
    }

    pub fn window_size(&self) -> Option<WindowSize> {
        self.window_size
    }

    /// It waits for [`Store::save_all`], since one drag of a corner gives hundreds of sizes.
    pub fn set_window_size(&mut self, size: WindowSize) {
        self.has_unsaved_window_size |= self.window_size.replace(size) != Some(size);
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Adds to the progress. It waits for the next save, since such records often come together.
    pub fn note(&mut self, record: Record) {
        self.has_unsaved_progress |= self.progress.add(record);
    }

    /// Saves that a level was cleared, and how. True if that is a new best.
    pub fn record_clear(&mut self, category: ScoreCategory, result: Best) -> bool {
        let is_best = self.progress.best(&category).is_none_or(|best| result.beats(best));
        self.progress.add(Record::Cleared(category.level.clone()));
        self.progress.add(Record::Best(category.clone(), result));
        self.save_progress();
        // The save may have brought in a better one from another copy of the game.
        is_best && self.progress.best(&category) == Some(result)
    }

    pub fn record_score(&mut self, table: ScoreTable, score: Score) {
        self.progress.add(Record::Score(table, score));
        self.save_progress();
    }

    /// Brings over the progress that a pack made under an earlier name.
    pub fn migrate_pack(&mut self, pack: &PackInfo) {
        if self.progress.migrate(pack) {
            self.save_progress();
        }
    }

    /// Takes in what another copy of the game has saved, and puts back anything that its save
    /// left out. Two tabs have no lock between them, and agree by doing this after each save.
    pub fn follow_progress(&mut self) {
        let Some(stored) = self.files.load(&self.progress_file, repair_progress) else { return };
        let mut both = stored.clone();
        both.merge(&self.progress);
        self.progress.merge(&stored);
        if progress::file::write(&both) != progress::file::write(&stored) {
            self.save_progress();
        }
    }

    fn save_progress(&mut self) {
        let saved = self.files.update(&self.progress_file, |on_disk| {
            self.progress.merge(&on_disk.unwrap_or_default());
            progress::file::write(&self.progress)
        });
        self.has_unsaved_progress = !saved;
    }

    /// Where a player puts level packs. It may not exist.
    pub fn packs_folder(&self) -> Option<PathBuf> {
        self.folder("packs")
    }

    /// Each folder and zip in the packs folder, by name.
    pub fn packs(&self) -> Vec<PathBuf> {
        self.list("packs").filter(|path| pack::is_pack(self.host(), path)).collect()
    }

    /// Saves a PNG in the pictures folder under the next free number, and gives the file's name.
    pub fn save_picture(&mut self, mut png: &[u8]) -> Option<String> {
        self.files.locked(self.folder("pictures").as_deref(), "pictures", |files, folder| {
            let name = files.free_name(folder, |number| format!("mothloom-{number:04}.png"))?;
            files.host.replace(&folder.join(&name), &mut png).map(|()| name)
        })
    }

    /// A folder beside the progress file.
    fn folder(&self, name: &str) -> Option<PathBuf> {
        Some(self.progress_file.folder.as_ref()?.join(name))
    }

    /// What is in that folder, by name, but for hidden files.
    fn list(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        let listing = self.folder(name).and_then(|it| self.host().list(&it, usize::MAX).ok());
        let mut paths = listing.unwrap_or_default();
        paths.retain(|it| it.file_name().is_some_and(|it| !it.to_string_lossy().starts_with('.')));
        sort_by_key(&mut paths, PathBuf::clone);
        paths.into_iter()
    }
}

fn repair_progress(sound: Option<Progress>) -> String {
    progress::file::write(&sound.unwrap_or_default())
}
