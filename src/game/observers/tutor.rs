//! Ticks off the goals that a level's hints wait for.

use crate::game::World;
use crate::game::event::GameEvent;
use crate::patterns::observer::Observer;

pub struct TutorObserver;

impl Observer<GameEvent, World> for TutorObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let goal = match event {
            GameEvent::StartedMoving => "move",
            GameEvent::Thrown { .. } => "throw",
            GameEvent::Speared { .. } => "spear",
            GameEvent::Cut(_) => "cut",
            GameEvent::CaughtYarn { .. } => "catch",
            GameEvent::Mended { .. } => "mend",
            GameEvent::Hooked { .. } => "hook",
            GameEvent::Snagged { tugged: true, .. } => "tug",
            _ => return false,
        };
        world.progress.meet_goal(goal)
    }
}
