//! Tells a ship's state that it has met a wall.

use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::ship::ShipManager;
use crate::patterns::observer::Observer;

pub struct ShipObserver;

impl Observer<GameEvent, World> for ShipObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let (managers, journal) = (world.ships.managers_mut(), &mut world.output.journal);
        match *event {
            GameEvent::MetLeftWall { player, .. } => {
                let ShipManager { state, ship, .. } = &mut managers[player];
                state.handle(ship, journal, |state, _| state.meet_left_wall());
            }
            GameEvent::MetRightWall { player, .. } => {
                let ShipManager { state, ship, .. } = &mut managers[player];
                state.handle(ship, journal, |state, _| state.meet_right_wall());
            }
            _ => return false,
        }
        true
    }
}
