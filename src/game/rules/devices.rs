//! What follows a cut a moment later: a garland parts, and the last few aliens come down.

use crate::game::World;
use crate::game::board::{Grip, aliens};
use crate::game::cues::SoundKind;
use crate::game::field::{MIDDLE, fine};
use crate::patterns::command::Command;

/// Ticks for which a garland holds after one cut: time for the same throw to cut it again.
pub const GARLAND_HOLDS: u32 = 24;
/// How far from the first ship the last aliens hang: as far as makes an easy cut.
const ASIDE: i32 = fine(26);

#[derive(Clone, Hash)]
pub struct PartGarlandCommand {
    pub column: usize,
}

impl Command<World> for PartGarlandCommand {
    fn execute(&self, world: &mut World) {
        world.board.grid_mut().part_garland(self.column);
    }
}

/// If few enough aliens are left, they all fly to one thread near the first ship.
pub fn gather_stragglers(world: &mut World) {
    let most = world.wave_settings().stragglers as usize;
    let hanging = || aliens(world.board.grid()).filter(|alien| alien.item.grip != Grip::Rig);
    if most == 0 || world.is_puzzle() || !(1..=most).contains(&hanging().count()) {
        return;
    }
    let ship = world.ships[0].nose().x;
    let x = if ship < MIDDLE { ship + ASIDE } else { ship - ASIDE };
    if world.board.grid_mut().gather(x) {
        world.output.sound(SoundKind::Spin, x);
    }
}
