//! A new reward: a cut that brings down three aliens or more wins back a lost life.
//!
//! 1. Make `GiftObserver` add one life to `world.tally` on such a cut (see `cut.aliens()`). Find
//!    the method in src/game/tally.rs. The observer answers `true` to such a cut, and `false` to
//!    every other event.
//! 2. Attach it to `observers.subject`.

use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::observers::Observers;
use crate::patterns::observer::Observer;

pub struct GiftObserver;

impl Observer<GameEvent, World> for GiftObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        // TODO: listen for `GameEvent::Cut(cut)`.
        false
    }
}

/// Called once, when the game's own observers have been attached.
pub fn listen(observers: &mut Observers) {
    // TODO: attach your observer.
}
