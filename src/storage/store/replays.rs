//! The replays that are kept without asking: the last game, and the game behind each best.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_64;

use super::Store;
use crate::content::paths::{file_name, has_ending};
use crate::content::{Problem, sort_by_key};
use crate::storage::replay::{EXTENSION, MAX_BYTES, Replay, ReplayInfo, info_of};
use crate::storage::{Notice, Progress, ScoreCategory, ScoreTable, Terms};

pub(super) const FOLDER: &str = "replays";
const UNFINISHED: &str = "unfinished-";

/// Why a replay is kept. Each slot has one file, which the next replay for it replaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplaySlot {
    Last,
    /// The best result on a level.
    Best(ScoreCategory),
    /// The first place in a high-score table, on these terms. Every day of Today's Cloth has the
    /// same file.
    Top(ScoreTable, Terms),
    /// The first place from when a table had all terms together. It is no longer written.
    MixedTop(ScoreTable),
    /// A game that can be resumed, by its id.
    Unfinished(u64),
}

/// A file in the replays folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    pub path: PathBuf,
    /// None if the player put it there.
    pub slot: Option<ReplaySlot>,
    /// What it is of, or in a word why it cannot be shown.
    pub info: Result<ReplayInfo, &'static str>,
}

impl ReplaySlot {
    pub(super) fn file_name(&self) -> String {
        let stem = match self {
            Self::Last => "last".to_owned(),
            Self::Best(ScoreCategory { level, difficulty, players, edition }) => {
                let later =
                    if *edition == 1 { String::new() } else { format!("-edition-{edition}") };
                format!("best-{}-{difficulty}-{players}p{later}", portable(level))
            }
            Self::Top(table, Terms { difficulty, players }) => {
                format!("{}-{difficulty}-{players}p", top_stem(table))
            }
            Self::MixedTop(table) => top_stem(table),
            Self::Unfinished(id) => format!("{UNFINISHED}{id}"),
        };
        format!("{stem}.{EXTENSION}")
    }
}

fn top_stem(table: &ScoreTable) -> String {
    match table {
        ScoreTable::Sampler => "top-sampler".to_owned(),
        ScoreTable::LongNight => "top-long-night".to_owned(),
        ScoreTable::Today(_) => "top-today".to_owned(),
        ScoreTable::Pack(pack) => format!("top-pack-{}", portable(pack)),
    }
}

/// The id of the unfinished game in the file of this name.
pub(super) fn unfinished_id(name: &str) -> Option<u64> {
    let id = name.strip_prefix(UNFINISHED)?.split_once('.')?.0.parse().ok()?;
    (ReplaySlot::Unfinished(id).file_name() == name).then_some(id)
}

/// `name` as part of a file name on any system. Names that differ stay different.
pub(super) fn portable(name: &str) -> String {
    let keep = |it: char| if it.is_ascii_alphanumeric() { it.to_ascii_lowercase() } else { '-' };
    let tame: String = name.chars().take(64).map(keep).collect();
    if tame == name { tame } else { format!("{tame}_{:08x}", xxh3_64(name.as_bytes()) as u32) }
}

/// Each slot that `progress` has a record for, by the name of its file.
pub(super) fn slots(progress: &Progress) -> BTreeMap<String, ReplaySlot> {
    let mut slots = BTreeMap::new();
    let mut add = |slot: ReplaySlot| drop(slots.insert(slot.file_name(), slot));
    progress.categories().for_each(|category| add(ReplaySlot::Best(category.clone())));
    for table in progress.tables() {
        add(ReplaySlot::MixedTop(table.clone()));
        for terms in Terms::ALL.into_iter().filter(|&it| progress.top(table, it).is_some()) {
            add(ReplaySlot::Top(table.clone(), terms));
        }
    }
    add(ReplaySlot::Last);
    slots
}

impl Store {
    /// Saves `replay`. As with every stored file, a damaged one in its place is set aside, and one
    /// from a newer release is left untouched.
    pub fn save_replay(&mut self, slot: &ReplaySlot, replay: &Replay) {
        // Without the scores so far, what looks like a best may be none.
        if self.has_unread_progress && !matches!(slot, ReplaySlot::Last | ReplaySlot::Unfinished(_))
        {
            return;
        }
        self.unsaved_replays.insert(slot.file_name(), replay.encode());
        self.save_replays(&|| {});
    }

    /// The replay that is kept in `slot`, if there is one that can be read.
    pub fn replay_in(&self, slot: &ReplaySlot) -> Option<Replay> {
        let name = slot.file_name();
        Replay::decode(&name, &self.replay_bytes(&name)?).ok()
    }

    pub(super) fn replay_bytes(&self, name: &str) -> Option<Vec<u8>> {
        let stored = || self.host().read(&self.folder(FOLDER)?.join(name), MAX_BYTES).ok();
        self.unsaved_replays.get(name).cloned().or_else(stored)
    }

    /// Saves the game that has just been left, and adds it to the recordings. `None` is a game
    /// that was changed, and so has no replay.
    pub fn save_last_game(&mut self, replay: Option<Replay>) {
        replay.iter().for_each(|replay| self.save_replay(&ReplaySlot::Last, replay));
        let Some(recordings) = &mut self.recordings else { return };
        let cause = match replay.map(|replay| recordings.add(&*self.files.host, &replay)) {
            Some(Ok(())) => return,
            Some(Err(problem)) => problem.to_string(),
            None => "A game that was rewound or changed is not recorded.".to_owned(),
        };
        self.files.tell(Notice::NotRecorded(cause));
    }

    pub(super) fn save_replays(&mut self, on_replay: &dyn Fn()) {
        let mut unsaved = std::mem::take(&mut self.unsaved_replays);
        unsaved.retain(|name, bytes| {
            self.write_replay(name, bytes).inspect(|()| on_replay()).is_none()
        });
        self.unsaved_replays = unsaved;
    }

    fn write_replay(&mut self, name: &str, mut bytes: &[u8]) -> Option<()> {
        self.files.locked(self.folder(FOLDER).as_deref(), name, |files, folder| {
            let path = folder.join(name);
            match files.read(&path, MAX_BYTES)?.map(|earlier| info_of(&earlier)) {
                Some(Err(fault)) if fault.is_newer() => {
                    files.tell(Notice::NotUsed(Problem::in_file(name, fault.to_string())));
                    return Ok(());
                }
                // Nothing of it is in use, so there is nothing to tell the player.
                Some(Err(_)) => drop(files.set_aside(folder, name)?),
                Some(Ok(_)) | None => {}
            }
            files.host.replace(&path, &mut bytes)
        })
    }

    pub(super) fn replay_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.list(FOLDER).filter(|path| has_ending(path, EXTENSION))
    }

    /// Every replay in the folder, whoever put it there: the last game, then the newest first.
    pub fn replays(&self) -> Vec<ReplayFile> {
        let slots = slots(&self.progress);
        let describe = |path: PathBuf| {
            let info = match self.files.read(&path, MAX_BYTES).transpose()? {
                Ok(bytes) => info_of(&bytes)
                    .map_err(|fault| if fault.is_newer() { "too new" } else { "damaged" }),
                Err(_) => Err("unreadable"),
            };
            let name = file_name(&path);
            let slot =
                slots.get(&name).cloned().or(unfinished_id(&name).map(ReplaySlot::Unfinished));
            Some(ReplayFile { slot, path, info })
        };
        let mut found: Vec<ReplayFile> = self.replay_paths().filter_map(describe).collect();
        sort_by_key(&mut found, |it| {
            Reverse((it.slot == Some(ReplaySlot::Last), self.host().stamp(&it.path)))
        });
        found
    }
}
