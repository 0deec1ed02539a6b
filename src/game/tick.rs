//! A game, and one fixed step of it from top to bottom.

use super::checksum::checksum;
use super::collision::{self, Contacts};
use super::observers::Observers;
use super::rules::{flow, movement};
use super::{Input, Outcome, Setup, Summary, World, registry, summary};
use crate::patterns::command::{DelayedManager, TimerManager};

/// A game in progress. It is a value: a clone is a snapshot, and `clone_from` restores one.
pub struct Game {
    world: World,
    /// Beside the world and not in it, so that an observer can borrow the world whole.
    observers: Observers,
    /// Empty between ticks.
    contacts: Contacts,
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        let mut world = World::new(setup, registry::empty_board(setup));
        flow::start_game(&mut world);
        Self { world, observers: Observers::new(), contacts: Contacts::new() }
    }

    /// Plays a sixtieth of a second. Once there is an [`outcome`](Self::outcome), nothing moves.
    // ANCHOR: tick
    pub fn tick(&mut self, input: Input) {
        let Self { world, observers, contacts } = self;
        world.output.clear();
        if world.progress.outcome().is_some() {
            return;
        }
        world.clock.advance();

        movement::steer_ships(world, input); // State
        TimerManager::execute_due(world, world.clock.now().into()); // Command
        if !world.clock.is_held() {
            movement::advance(world); // Composite, Strategy
            collision::find(world, contacts); // Visitor: it looks, and changes nothing
        }
        observers.announce_pending(world);
        for contact in contacts.nearest_first() {
            // One at a time: an earlier contact may have stopped the missile.
            if let Some(event) = contact.resolve(world) {
                world.output.raise(event);
                observers.announce_pending(world); // Observer
            }
        }
        DelayedManager::execute_all(world); // Command: now it is safe to remove things
        world.board.report_pools(&mut world.output.journal); // Object Pool
    }
    // ANCHOR_END: tick

    /// A tick in which nothing costs a life, for an `input` that is partly a guess. It says whether
    /// anything would have: if so, the game is no longer the one that [`Self::tick`] gives.
    pub fn tick_without_loss(&mut self, input: Input) -> bool {
        self.world.output.withheld_losses = Some(0);
        self.tick(input);
        self.world.output.withheld_losses.take() != Some(0)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// For opening the journal, and for live edits. An edited game cannot be replayed.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn observers(&self) -> &Observers {
        &self.observers
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u32 {
        self.world.clock.now()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world.progress.outcome()
    }

    /// The checksum that replays store. It is the same in every release, and leaves some state out.
    pub fn checksum(&self) -> u64 {
        summary::replay_checksum(&self.world)
    }

    /// A checksum of all state. It is the same on every machine, but not in every release.
    pub fn full_checksum(&self) -> u64 {
        checksum(&(&self.world, &self.observers))
    }

    /// A clone that is only to be restored from, and so keeps no room for a tick's contacts.
    pub(super) fn snapshot(&self) -> Self {
        Self { contacts: Contacts::default(), ..self.clone() }
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.world)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let mut observers = Observers::new();
        observers.restore(&self.observers);
        Self { world: self.world.clone(), observers, contacts: Contacts::new() }
    }

    // ANCHOR: memento-restore
    /// Allocates nothing, if both games have the same setup.
    fn clone_from(&mut self, snapshot: &Self) {
        self.world.restore(&snapshot.world);
        self.observers.restore(&snapshot.observers);
    }
    // ANCHOR_END: memento-restore
}
