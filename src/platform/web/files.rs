//! Files that come to the page or leave it. A fault is the desktop's message, for the page to show.

use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use super::app::App;
use crate::content::paths::file_name;
use crate::content::problem::plain;
use crate::content::{FileSystem, Problem, Problems, pack};
use crate::storage::{Host, Replay, ReplaySlot, Store};

/// A browser gives a site about five times this, and the scores must always have room.
const MAX_KEPT_PACK: u64 = 1 << 20;
const SAVES_FILE: &str = "mothloom-saves.json";

/// What `mothloom replay --verify --json` prints for a replay.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn verify(bytes: &[u8]) -> Result<String, String> {
    const FILE: &str = "replay";
    let replay = Replay::decode(FILE, bytes).map_err(|problems| problems.to_string())?;
    let summary =
        replay.verify().map_err(|it| Problem::in_file(FILE, it.to_string()).to_string())?;
    Ok(serde_json::to_string(&summary).expect("it holds numbers and text") + "\n")
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl App {
    /// Whether the file at `key` has to be unpacked before it is opened.
    pub fn is_zip(&self, key: &str) -> bool {
        let path = Path::new(key);
        self.host.is_file(path)
            && pack::is_pack(&self.host, path)
            && !Replay::is_at(&self.host, path)
    }

    /// Opens the file or folder at `key`, and gives a line for each thing that is wrong. A pack is
    /// kept, so that it is under Level packs from now on.
    pub fn open(&mut self, key: &str) -> Vec<String> {
        let path = Path::new(key);
        if let Err(Problems(problems)) = self.screens.try_opening(path) {
            return problems.iter().map(Problem::without_folders).collect();
        }
        let cause = self.host.is_folder(path).then(|| self.keep_pack(path).err()).flatten();
        let said = |cause| {
            plain(&format!("{} plays, but is not kept for next time: {cause}", file_name(path)))
        };
        cause.map(said).into_iter().collect()
    }

    /// The names of the packs that are kept.
    pub fn packs(&self) -> Vec<String> {
        self.store().packs().iter().map(|path| file_name(path)).collect()
    }

    /// Its scores stay.
    pub fn remove_pack(&mut self, name: &str) {
        self.store().packs_folder().inspect(|folder| self.host.remove(&folder.join(name)));
        self.screens.refresh_lists();
    }

    /// Downloads the game on the screen, or else the last that was played; or says why not.
    pub fn save_replay(&self) -> Option<String> {
        let session = &self.screens.context().session;
        if session.scorecard().is_edited() {
            return Some("A game that was rewound or changed is not recorded.".to_owned());
        }
        let last = || {
            let file =
                self.store().replays().into_iter().find(|it| it.slot == Some(ReplaySlot::Last))?;
            Replay::read(&self.host, &file.path).ok()
        };
        let Some(replay) = session.replay().or_else(last) else {
            return Some("There is no game to save yet. Play one first.".to_owned());
        };
        let name = format!("mothloom-{}-{}.replay", replay.summary.level, replay.summary.score);
        self.host.0.download(&name, &replay.encode());
        None
    }

    /// Downloads all the saves as one file, or says why not.
    pub fn export_saves(&mut self) -> Option<String> {
        self.screens.save_so_far();
        let text =
            self.screens.change_store(Store::export).and_then(|saves| saves.encode(SAVES_FILE));
        text.map(|text| self.host.0.download(SAVES_FILE, text.as_bytes()))
            .err()
            .map(|it| it.to_string())
    }

    /// Another tab has saved its progress.
    pub fn follow_progress(&mut self) {
        self.screens.change_store(Store::follow_progress);
    }
}

impl App {
    fn store(&self) -> &Store {
        &self.screens.context().store
    }

    /// Copies the pack's own files to the packs folder, in place of any pack of that name.
    fn keep_pack(&self, path: &Path) -> Result<(), String> {
        let files = pack::files_to_watch(&self.host, path);
        let bytes: u64 = files.iter().filter_map(|file| Some(self.host.stamp(file)?.1)).sum();
        if bytes > MAX_KEPT_PACK {
            return Err("it is over the limit of 1 MiB for a pack in a browser".to_owned());
        }
        let copy_to = |pack: &Path| {
            let copy = |file: &PathBuf| self.host.copy(file, &pack.join(file.trim_prefix(path)));
            // Half a pack would look like a faulty one.
            files.iter().try_for_each(copy).inspect_err(|_| self.host.remove(pack))
        };
        let folder = self.store().packs_folder().unwrap_or_default();
        let (trial, kept) = (folder.join(".trial"), folder.join(file_name(path)));
        // The earlier copy goes only once there is known to be room for this one.
        copy_to(&trial).map_err(|it| it.to_string())?;
        self.host.remove(&trial);
        self.host.remove(&kept);
        copy_to(&kept).map_err(|it| it.to_string())
    }
}
