//! Removal, which waits for the `DelayedManager`: until a tick's last contact has been resolved,
//! another may still name the thing that is to go. Each command sweeps up all that is flagged.

use super::devices;
use super::flow::NextWaveCommand;
use crate::game::World;
use crate::game::board::aliens;
use crate::patterns::command::Command;

/// Gives spent bombs and yarn back to their pools.
#[derive(Clone, PartialEq, Hash)]
pub struct RemoveSpentCommand;

impl Command<World> for RemoveSpentCommand {
    fn execute(&self, world: &mut World) {
        world.board.release_spent();
    }
}

/// Takes the aliens that have been speared or cut out of the tree.
#[derive(Clone, PartialEq, Hash)]
pub struct RemoveAliensCommand;

impl Command<World> for RemoveAliensCommand {
    fn execute(&self, world: &mut World) {
        let taken = world.board.remove_taken_aliens(&mut world.output);
        if taken > 0 && aliens(world.board.grid()).next().is_none() {
            world.schedule.at_end_of_tick(NextWaveCommand);
        }
        devices::gather_stragglers(world);
    }
}
