//! Shields that mend themselves: one hole every second.
//!
//! 1. Make `MendCommand` mend one hole, if there is one. `first_hole` finds it, and
//!    `world.board.shields_mut().set_burnt(id, false)` mends it.
//! 2. In `schedule`, set a timer that runs it every 60 ticks.

use crate::game::World;
use crate::game::board::patches;
use crate::game::ids::PatchId;
use crate::patterns::command::Command;

/// A queued command is copied and checksummed with the game, so it needs these two traits.
#[derive(Clone, Hash)]
pub struct MendCommand;

impl Command<World> for MendCommand {
    fn execute(&self, world: &mut World) {
        // TODO: mend a hole.
    }
}

/// Called once, before the first tick.
pub fn schedule(world: &mut World) {
    // TODO: give the command to `world.schedule`.
}

fn first_hole(world: &World) -> Option<PatchId> {
    patches(world.board.shields()).find(|patch| patch.item.burnt).map(|patch| patch.item.id)
}
