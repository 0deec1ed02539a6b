//! Lets the work set its timer.

use super::work;
use crate::game::World;
use crate::game::observers::Observers;
use crate::hooks::Wiring;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, world: &mut World, _observers: &mut Observers) {
        work::schedule(world);
    }
}
