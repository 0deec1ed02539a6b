//! Puts the new sway in every wave's slot.

use std::sync::Arc;

use super::work::FanSway;
use crate::game::World;
use crate::game::observers::Observers;
use crate::hooks::Wiring;
use crate::patterns::command::Command;
use crate::patterns::strategy::Strategy;

pub struct Exercise;

impl Wiring for Exercise {
    fn join(&self, world: &mut World, _observers: &mut Observers) {
        UseFanCommand.execute(world);
        world.schedule.every(1, UseFanCommand);
    }
}

/// It repeats, because each wave arrives with the sway that its file names.
#[derive(Clone, Hash)]
struct UseFanCommand;

impl Command<World> for UseFanCommand {
    fn execute(&self, world: &mut World) {
        let slot = &mut world.board.grid_mut().item.sway;
        if slot.get().name() != FanSway.name() {
            slot.swap(Arc::new(FanSway), &mut world.output.journal);
        }
    }
}
