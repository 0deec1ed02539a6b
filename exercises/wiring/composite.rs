//! Lets the work add to the tree of shields.

use super::work;
use crate::game::World;
use crate::game::observers::Observers;
use crate::hooks::Wiring;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, world: &mut World, _observers: &mut Observers) {
        work::add_awning(world.board.shields_mut());
    }
}
