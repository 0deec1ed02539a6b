//! Changes to a running game, as commands that can be undone. Each puts the next strategy that a
//! factory knows into one or more slots.

use std::sync::Arc;

use super::World;
use super::behaviours::behaviours;
use super::board::{Alien, Species};
use super::bosses::attacks;
use super::charm::charms;
use super::fall::falls;
use super::ids::AlienId;
use super::sway::sways;
use crate::patterns::command::{Command, Undoable};
use crate::patterns::composite::Leaf;
use crate::patterns::factory::Factory;
use crate::patterns::journal::Journal;
use crate::patterns::object_pool::Handle;
use crate::patterns::strategy::{Slot, Strategy};

pub type LiveEdit = Arc<dyn Undoable<World>>;

/// Lends the slot that has the key `K` to a function, if the slot is still in the world.
type FindSlot<K, S> = fn(&mut World, K, &dyn Fn(&mut Slot<S>, &mut Journal));

// ANCHOR: command-swap
struct SwapCommand<K, S: Strategy + ?Sized> {
    find: FindSlot<K, S>,
    /// The key of each slot, and what it held.
    before: Vec<(K, Arc<S>)>,
    after: Arc<S>,
}

impl<K: Copy + Sync, S: Strategy + ?Sized> Command<World> for SwapCommand<K, S> {
    fn execute(&self, world: &mut World) {
        for &(key, _) in &self.before {
            (self.find)(world, key, &|slot, journal| _ = slot.swap(self.after.clone(), journal));
        }
    }
}

impl<K: Copy + Sync, S: Strategy + ?Sized> Undoable<World> for SwapCommand<K, S> {
    fn undo(&self, world: &mut World) {
        for (key, before) in &self.before {
            (self.find)(world, *key, &|slot, journal| {
                // A later wave has slots with the same keys, which this command never changed.
                if Arc::ptr_eq(&slot.share(), &self.after) {
                    slot.swap(before.clone(), journal);
                }
            });
        }
    }
}
// ANCHOR_END: command-swap

/// The command that gives all of `slots` the strategy that follows the first one's in `factory`.
fn swap<'a, K: Copy + Sync + 'static, S: Strategy + ?Sized + 'static>(
    slots: impl IntoIterator<Item = (K, &'a Slot<S>)>,
    factory: &Factory<Arc<S>>,
    find: FindSlot<K, S>,
) -> Option<LiveEdit> {
    let before: Vec<_> = slots.into_iter().map(|(key, slot)| (key, slot.share())).collect();
    let name = before.first()?.1.name();
    let mut all: Vec<_> = factory.names().filter_map(|key| factory.make(key).ok()).collect();
    let place = all.iter().position(|strategy| strategy.name() == name);
    let after = all.swap_remove(place.map_or(0, |place| (place + 1) % all.len()));
    Some(Arc::new(SwapCommand { find, before, after }))
}

pub fn swap_sway(world: &World) -> Option<LiveEdit> {
    swap([((), &world.board.grid().item.sway)], &sways(), |world, (), change| {
        change(&mut world.board.grid_mut().item.sway, &mut world.output.journal);
    })
}

pub fn swap_boss_attack(world: &World, index: usize) -> Option<LiveEdit> {
    let slot = world.board.grid().boss()?.item.attacks.get(index)?;
    swap([(index, slot)], &attacks(), |world, index, change| {
        world.board.grid_mut().change_boss(|boss| {
            if let Some(slot) = Arc::make_mut(&mut boss.item.attacks).get_mut(index) {
                change(slot, &mut world.output.journal);
            }
        });
    })
}

/// A flyweight never changes, so an alien that is edited first gets a copy of its own.
fn own_species(alien: &mut Leaf<Alien>) -> &mut Species {
    Arc::make_mut(&mut alien.item.species)
}

pub fn swap_behaviour(aliens: &[&Alien], index: usize) -> Option<LiveEdit> {
    let slots =
        aliens.iter().filter_map(|it| Some(((it.id, index), it.species.behaviours.get(index)?)));
    swap(slots, &behaviours(), |world, (id, index): (AlienId, usize), change| {
        world.board.grid_mut().change_alien(id, |alien| {
            if let Some(slot) = own_species(alien).behaviours.get_mut(index) {
                change(slot, &mut world.output.journal);
            }
        });
    })
}

/// Swaps the fall of the bombs that these aliens will drop.
pub fn swap_alien_fall(aliens: &[&Alien]) -> Option<LiveEdit> {
    swap(aliens.iter().map(|it| (it.id, &it.species.fall)), &falls(), |world, id, change| {
        let journal = &mut world.output.journal;
        world
            .board
            .grid_mut()
            .change_alien(id, |alien| change(&mut own_species(alien).fall, journal));
    })
}

/// Swaps the fall of a bomb that is in the air.
pub fn swap_bomb_fall(world: &World, bomb: Handle) -> Option<LiveEdit> {
    let slot = world.board.bombs().get(bomb)?.item.fall.as_ref()?;
    swap([(bomb, slot)], &falls(), |world, bomb, change| {
        if let Some(slot) =
            world.board.bombs_mut().get_mut(bomb).and_then(|it| it.item.fall.as_mut())
        {
            change(slot, &mut world.output.journal);
        }
    })
}

pub fn swap_falling_charm(world: &World) -> Option<LiveEdit> {
    swap([((), &world.charms.falling()?.item.charm)], &charms(), |world, (), change| {
        if let Some(falling) = world.charms.falling_mut() {
            change(&mut falling.charm, &mut world.output.journal);
        }
    })
}
