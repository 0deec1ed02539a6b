//! Games that were closed before they ended. Each is a replay, with a file of its own, so that two
//! copies of the game do not write over each other's.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::replays::{FOLDER, unfinished_id};
use super::{ReplaySlot, Store};
use crate::content::paths::file_name;
use crate::content::sort_by_key;
use crate::storage::Replay;
use crate::storage::replay::{EXTENSION, ReplayInfo, info_of};

/// Older ones make way, so that games which nobody comes back to do not fill a browser's storage.
const MOST_KEPT: usize = 3;
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedGame {
    /// The `entered` of its score.
    pub id: u64,
    /// `None` if the file is damaged.
    pub info: Option<ReplayInfo>,
}

impl Store {
    /// The one that was closed last comes first. Those of a newer release are left out.
    pub fn unfinished_games(&self) -> Vec<UnfinishedGame> {
        let mut paths: Vec<PathBuf> = self.replay_paths().collect();
        paths.retain(|path| unfinished_id(&file_name(path)).is_some());
        paths.reverse();
        sort_by_key(&mut paths, |path| Reverse(self.host().stamp(path).map(|it| it.0)));
        let describe = |path: &PathBuf| {
            let name = file_name(path);
            let info = info_of(&self.replay_bytes(&name)?);
            let is_newer = info.as_ref().is_err_and(|fault| fault.is_newer());
            (!is_newer).then_some(UnfinishedGame { id: unfinished_id(&name)?, info: info.ok() })
        };
        paths.iter().filter_map(describe).collect()
    }

    /// `pack` is where its levels came from. That is kept beside the replay and not in it, since a
    /// replay is for sharing and a path may say who made it.
    pub fn save_unfinished(&mut self, id: u64, replay: &Replay, pack: Option<&Path>) {
        if let Some(pack) = pack {
            let pack = self.host().real_path(pack).unwrap_or_else(|_| pack.to_owned());
            let name = pack_note(id);
            self.files.locked(self.folder(FOLDER).as_deref(), &name, |files, folder| {
                files.host.replace(&folder.join(&name), &mut pack.to_string_lossy().as_bytes())
            });
        }
        self.save_replay(&ReplaySlot::Unfinished(id), replay);
        let others = self.unfinished_games().into_iter();
        for old in others.filter(|it| it.id != id && it.info.is_some()).skip(MOST_KEPT - 1) {
            self.forget_unfinished(old.id);
        }
    }

    /// Where its pack was when it was closed, if it had one.
    pub fn pack_of_unfinished(&self, id: u64) -> Option<PathBuf> {
        let bytes = self.host().read(&self.folder(FOLDER)?.join(pack_note(id)), LONGEST_PATH);
        Some(String::from_utf8(bytes.ok()?).ok()?.into())
    }

    /// Copies it to a name that nothing replaces, and gives that name.
    pub fn keep_copy_of_unfinished(&mut self, id: u64) -> Option<String> {
        let (name, copy) =
            (ReplaySlot::Unfinished(id).file_name(), format!("kept-{id}.{EXTENSION}"));
        self.files.locked(self.folder(FOLDER).as_deref(), &name, |files, folder| {
            files.host.copy(&folder.join(&name), &folder.join(&copy)).map(|()| copy)
        })
    }

    pub fn forget_unfinished(&mut self, id: u64) {
        let name = ReplaySlot::Unfinished(id).file_name();
        self.unsaved_replays.remove(&name);
        let folder = self.folder(FOLDER).filter(|it| self.host().exists(&it.join(&name)));
        if folder.is_some() {
            self.files.locked(folder.as_deref(), &name, |files, folder| {
                files.host.delete(&folder.join(&name))?;
                files.host.delete(&folder.join(pack_note(id)))
            });
        }
    }
}

fn pack_note(id: u64) -> String {
    ReplaySlot::Unfinished(id).file_name() + ".pack"
}
