//! A puzzle is lost when its last throw has come home and an alien still hangs.

use crate::game::board::aliens;
use crate::game::cues::SoundKind;
use crate::game::field::MIDDLE;
use crate::game::{Outcome, World};
use crate::patterns::command::Command;

/// Ticks in which to see what the last throw did.
const PAUSE: u32 = 30;

pub fn after_throw(world: &mut World) {
    let all_are_home = world.ships.missiles().all(|missile| missile.state().is_home());
    if world.throws_left() == Some(0) && all_are_home {
        world.schedule.after(PAUSE, OutOfThrowsCommand);
    }
}

#[derive(Clone, Hash)]
struct OutOfThrowsCommand;

impl Command<World> for OutOfThrowsCommand {
    fn execute(&self, world: &mut World) {
        if world.throws_left() == Some(0) && aliens(world.board.grid()).next().is_some() {
            world.progress.end(Outcome::Lost);
            world.output.sound(SoundKind::ChainBroken, MIDDLE);
        }
    }
}
