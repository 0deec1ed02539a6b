//! Lets the work attach its observer, and starts with lives to win back.

use super::work;
use crate::game::World;
use crate::game::observers::Observers;
use crate::hooks::Wiring;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, world: &mut World, observers: &mut Observers) {
        set_lives(world, 1);
        work::listen(observers);
    }
}

pub fn set_lives(world: &mut World, lives: u32) {
    world.tally.add_lives(lives as i32 - world.tally.lives() as i32);
}
