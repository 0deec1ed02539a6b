//! Calls the work whenever an alien is wounded.

use super::work;
use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::observers::Observers;
use crate::hooks::{ExerciseObserver, Wiring};

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, _world: &mut World, observers: &mut Observers) {
        observers.subject.attach_pointer(&ExerciseObserver(|event, world| {
            let GameEvent::Wounded { alien, .. } = *event else { return false };
            // The board lends out its grid or its species, but not both, so a copy is changed.
            let Some(found) = world.board.grid().alien(alien) else { return false };
            let mut copy = found.item.clone();
            work::moult(&mut copy, world.board.species(), &mut world.output.journal);
            world.board.grid_mut().change_alien(alien, |alien| alien.item = copy.clone());
            true
        }));
    }
}
