//! What has been on the field in one game. It waits for the next save, so that play never stops
//! for the disk.

use smallvec::SmallVec;

use crate::content::wave::Wave;
use crate::game::board::aliens;
use crate::game::{self, Choice, World};
use crate::storage::{Record, Store};

/// Ticks between two looks. Nothing that can be met comes and goes faster.
const LOOK_EVERY: u32 = 10;

#[derive(Default)]
pub struct Sightings {
    /// A bit for each ASCII letter.
    moths: u128,
    /// A bit for each place in the rulebook's list.
    keepsakes: u128,
    charms: SmallVec<&'static str, 16>,
}

impl Sightings {
    pub fn look_at(&mut self, world: &World) {
        if !world.clock.now().is_multiple_of(LOOK_EVERY) {
            return;
        }
        aliens(world.board.grid())
            .for_each(|alien| self.moths |= bit(alien.item.letter() as usize));
        let falling = world.charms.falling().map(|it| &it.item.charm);
        for charm in world.charms.worn().iter().map(|it| &it.charm).chain(falling) {
            let label = charm.get().label();
            if !self.charms.contains(&label) {
                self.charms.push(label);
            }
        }
        world.keepsakes.held().for_each(|index| self.keepsakes |= bit(index));
        for choice in world.offer().map_or(&[][..], |offer| offer.choices()) {
            if let Choice::Keepsake(index) = *choice {
                self.keepsakes |= bit(index);
            }
        }
    }

    /// A pack may give a letter to a kind of its own, which the guide has no page for.
    pub fn save(&mut self, world: &World, store: &mut Store) {
        let (Self { moths, keepsakes, charms }, rulebook) =
            (std::mem::take(self), &world.setup.rulebook);
        let mut meet = |key: String| store.note(Record::Met(key));
        for kind in &game::built_in().rulebook.kinds {
            let in_play = rulebook.kinds.iter().rev().find(|it| it.letter == kind.letter);
            if moths & bit(kind.letter as usize) != 0
                && in_play.is_some_and(|it| it.name == kind.name)
            {
                meet(format!("moth/{}", kind.letter));
            }
        }
        for (index, keepsake) in rulebook.keepsakes.iter().enumerate() {
            if keepsakes & bit(index) != 0 {
                meet(format!("keepsake/{}", keepsake.id));
            }
        }
        charms.iter().for_each(|label| meet(format!("charm/{label}")));
        // Listing devices allocates, so it waits until now. There is a save after every level.
        if moths != 0 {
            let waves = &world.progress.level().waves[..=world.progress.wave_number()];
            waves.iter().flat_map(Wave::devices).for_each(|name| meet(format!("device/{name}")));
        }
    }
}

fn bit(place: usize) -> u128 {
    1_u128.checked_shl(place as u32).unwrap_or(0)
}
