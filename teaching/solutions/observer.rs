//! A solution to exercises/starters/observer.rs.

use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::observers::Observers;
use crate::patterns::observer::Observer;

pub struct GiftObserver;

impl Observer<GameEvent, World> for GiftObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        match event {
            GameEvent::Cut(cut) if cut.aliens() >= 3 => {
                world.tally.add_lives(1);
                true
            }
            _ => false,
        }
    }
}

/// Called once, when the game's own observers have been attached.
pub fn listen(observers: &mut Observers) {
    observers.subject.attach_pointer(&GiftObserver);
}
