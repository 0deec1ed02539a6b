//! Exporting a player's saves, and adding exported ones to them.

use xxhash_rust::xxh3::xxh3_64;

use super::replays::{portable, slots};
use super::{ReplaySlot, Store};
use crate::content::paths::file_name;
use crate::content::{Problem, to_map};
use crate::storage::replay::{EXTENSION, info_of};
use crate::storage::{Progress, SavesFile};

impl Store {
    /// All that the player has, whether or not it could be saved here.
    pub fn export(&mut self) -> Result<SavesFile, Problem> {
        if self.has_unread_progress {
            let cause = "cannot be read by this Mothloom, so an export would lack it";
            return Err(Problem::in_file(self.progress_file.name, cause));
        }
        self.follow_progress();
        let names = self.replay_paths().map(|path| file_name(&path));
        let names = names.chain(self.unsaved_replays.keys().cloned());
        let is_sound = |bytes: &Vec<u8>| info_of(bytes).err().is_none_or(|it| it.is_newer());
        let with_bytes =
            |name: String| self.replay_bytes(&name).filter(is_sound).map(|it| (name, it));
        let replays = to_map(names.filter_map(with_bytes));
        Ok(SavesFile { settings: self.settings, progress: self.progress.clone(), replays })
    }

    /// Adds `saves` to what is here. Doing so twice is the same as once.
    pub fn import(&mut self, saves: &SavesFile) {
        self.import_with_progress(saves, &|| {});
    }

    /// Like [`Self::import`], and calls `on_replay` for each replay that it writes.
    pub fn import_with_progress(&mut self, saves: &SavesFile, on_replay: &dyn Fn()) {
        self.follow_progress();
        let (before, their_slots) = (self.progress.clone(), slots(&saves.progress));
        self.progress.merge(&saves.progress);
        self.has_unsaved_progress |= self.progress != before;
        let slots_now = slots(&self.progress);
        for (name, bytes) in &saves.replays {
            let name = match their_slots.get(name) {
                // No record says which of two is the better, so both are kept.
                Some(ReplaySlot::MixedTop(_)) => self.name_for(name, bytes, false),
                // A slot's replay goes with its record, so it comes only if the record has.
                Some(slot) => {
                    let holds =
                        |progress: &Progress| has_same_record(slot, progress, &self.progress);
                    let is_theirs = slots_now.get(name) == Some(slot) && holds(&saves.progress);
                    let is_wanted = !holds(&before) || self.replay_bytes(name).is_none();
                    let may_be_beaten = self.has_unread_progress && *slot != ReplaySlot::Last;
                    (is_theirs && is_wanted && !may_be_beaten).then(|| name.clone())
                }
                None => self.name_for(name, bytes, slots_now.contains_key(name)),
            };
            self.unsaved_replays.extend(name.map(|name| (name, bytes.clone())));
        }
        self.settings.adopt(&saves.settings);
        self.save_all_with_progress(on_replay);
    }

    /// A safe name that is free for a player's own replay, or `None` if it is here already.
    fn name_for(&self, wanted: &str, bytes: &[u8], is_reserved: bool) -> Option<String> {
        let stem = wanted.rsplit_once('.').map_or(wanted, |(stem, _)| stem);
        let stem = if stem.is_empty() { "imported" } else { stem };
        let is_safe = stem.len() <= 100
            && stem.chars().all(|it| it.is_alphanumeric() || "-_ ()".contains(it));
        let stem = if is_safe { stem.to_owned() } else { portable(stem) };
        let own = format!("{stem}.{EXTENSION}");
        match self.replay_bytes(&own) {
            None if !is_reserved => Some(own),
            Some(here) if here == bytes => None,
            _ => Some(format!("{stem}-{:08x}.{EXTENSION}", xxh3_64(bytes) as u32)),
        }
    }
}

fn has_same_record(slot: &ReplaySlot, one: &Progress, other: &Progress) -> bool {
    match slot {
        ReplaySlot::Last | ReplaySlot::MixedTop(_) | ReplaySlot::Unfinished(_) => true,
        ReplaySlot::Best(category) => one.best(category) == other.best(category),
        ReplaySlot::Top(table, terms) => one.top(table, *terms) == other.top(table, *terms),
    }
}
