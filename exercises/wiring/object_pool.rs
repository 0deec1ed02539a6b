//! Calls the work whenever a bomb is shot.

use super::work;
use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::observers::Observers;
use crate::hooks::{ExerciseObserver, Wiring};
use crate::patterns::object_pool::Handle;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, _world: &mut World, observers: &mut Observers) {
        observers.subject.attach_pointer(&ExerciseObserver(|event, world| {
            let GameEvent::BombShot { bomb, .. } = *event else { return false };
            salvage(bomb, world);
            true
        }));
    }
}

pub fn salvage(bomb: Handle, world: &mut World) {
    // The board lends out its bombs or its yarn, but not both, so the work reads a copy.
    let bombs = world.board.bombs().clone();
    work::salvage(bomb, &bombs, world.board.yarn_mut());
}
