//! Where a warm-up meets the game. `cargo exercise play` compiles this file into the game too.

use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::observers::Observers;
use crate::patterns::observer::Observer;
use crate::view::Canvas;

pub trait Wiring {
    /// Called once, before the first tick.
    fn join(&self, _world: &mut World, _observers: &mut Observers) {}

    /// Called for each picture.
    fn draw(&self, _world: &World, _canvas: &mut Canvas) {}
}

/// Calls an exercise's code when something happens.
pub struct ExerciseObserver(pub fn(&GameEvent, &mut World) -> bool);

impl Observer<GameEvent, World> for ExerciseObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        self.0(event, world)
    }
}
