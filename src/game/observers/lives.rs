//! Takes a life for a loss, and makes sure that one mishap cannot take two.

use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::rules::flow::ResetAfterLossCommand;
use crate::patterns::observer::Observer;

pub struct LivesObserver;

impl Observer<GameEvent, World> for LivesObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        if event.is_a_loss() {
            let tuning = world.tuning().ship;
            world.tally.add_lives(if world.setup.practice { 0 } else { -1 });
            world.clock.pause_after_loss(tuning.loss_pause.0, tuning.safety.0);
            world.schedule.at_end_of_tick(ResetAfterLossCommand);
        }
        event.is_a_loss()
    }
}
