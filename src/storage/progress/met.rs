//! What a player has met in their own games, which is what the guide may show.

use super::{Progress, Record};
use crate::content::Level;
use crate::game;

impl Progress {
    /// `key` is `moth/LETTER`, `device/NAME`, `charm/LABEL` or `keepsake/ID`. The moths and devices
    /// of a cleared level count, even if it was cleared before they were noted.
    pub fn has_met(&self, key: &str) -> bool {
        self.met.contains(key) || self.cleared_levels().any(|level| holds(level, key))
    }

    /// Format 1 did not note which charms had fallen, so all that could have are taken as met.
    pub(super) fn meet_charms_of_cleared_levels(&mut self) {
        let charms: Vec<_> = self.cleared_levels().flat_map(|level| &level.charms).collect();
        for charm in charms {
            self.add(Record::Met(format!("charm/{charm}")));
        }
    }

    fn cleared_levels(&self) -> impl Iterator<Item = &'static Level> {
        let all = game::built_in().levels.iter().chain(&game::built_in().puzzles);
        all.map(|level| &**level).filter(|level| self.is_cleared(&level.id))
    }
}

fn holds(level: &Level, key: &str) -> bool {
    let mut waves = level.waves.iter();
    match key.split_once('/') {
        Some(("device", name)) => waves.any(|wave| wave.devices().any(|it| it == name)),
        Some(("moth", letter)) => {
            let is_it = |it: char| letter.chars().eq([it]);
            let body = level.boss.and_then(|boss| game::built_in().rulebook.body_of(boss));
            body.is_some_and(|kind| is_it(kind.letter))
                || waves.any(|wave| wave.letters().any(is_it))
        }
        _ => false,
    }
}
