//! Starts a dash whenever a thread is cut.

use super::work::ShipStateDashing;
use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::observers::Observers;
use crate::hooks::{ExerciseObserver, Wiring};
use crate::patterns::state::Transition;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, _world: &mut World, observers: &mut Observers) {
        observers.subject.attach_pointer(&ExerciseObserver(|event, world| {
            let GameEvent::Cut(cut) = event else { return false };
            let manager = &mut world.ships.managers_mut()[cut.missile.player];
            let dash = Transition::To(&ShipStateDashing as _);
            manager.state.handle(&mut manager.ship, &mut world.output.journal, |_, _| dash);
            true
        }));
    }
}
