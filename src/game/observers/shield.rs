//! Burns patches, and mends them with the yarn that has been caught.

use crate::game::World;
use crate::game::board::patches;
use crate::game::event::GameEvent;
use crate::game::ids::MissileId;
use crate::patterns::observer::Observer;

pub struct ShieldObserver;

impl Observer<GameEvent, World> for ShieldObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        match *event {
            GameEvent::Burnt { patch, .. } => world.board.shields_mut().set_burnt(patch, true),
            GameEvent::CaughtYarn { at, .. } => {
                world.tally.add_yarn(1);
                if world.abilities().mends_at_once() {
                    mend_near(world, at.x);
                }
            }
            GameEvent::Mended { patch, .. } => {
                world.board.shields_mut().set_burnt(patch, false);
                world.tally.add_yarn(-1);
            }
            _ => return false,
        }
        true
    }
}

fn mend_near(world: &mut World, x: i32) {
    let holes = patches(world.board.shields()).filter(|patch| patch.item.burnt);
    if let Some(hole) = holes.min_by_key(|hole| (hole.centre().x - x).abs()) {
        let (missile, patch) = (MissileId { player: 0, number: 0 }, hole.item.id);
        world.output.raise(GameEvent::Mended { missile, patch, at: hole.centre() });
    }
}
