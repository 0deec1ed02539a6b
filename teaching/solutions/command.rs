//! A solution to exercises/starters/command.rs.

use crate::game::World;
use crate::game::board::patches;
use crate::game::ids::PatchId;
use crate::patterns::command::Command;

/// A queued command is copied and checksummed with the game, so it needs these two traits.
#[derive(Clone, Hash)]
pub struct MendCommand;

impl Command<World> for MendCommand {
    fn execute(&self, world: &mut World) {
        if let Some(id) = first_hole(world) {
            world.board.shields_mut().set_burnt(id, false);
        }
    }
}

/// Called once, before the first tick.
pub fn schedule(world: &mut World) {
    world.schedule.every(60, MendCommand);
}

fn first_hole(world: &World) -> Option<PatchId> {
    patches(world.board.shields()).find(|patch| patch.item.burnt).map(|patch| patch.item.id)
}
