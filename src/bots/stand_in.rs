//! The bot that minds the ship of a friend who has gone. Lives are shared, so it must not be hit;
//! and the game is now the other player's, so it never throws.

use super::dodge::Outlook;
use super::observation::Observation;
use super::{Bot, BotSetup, steer};
use crate::game::field::{MIDDLE, fine};
use crate::game::{Buttons, World};
use crate::patterns::strategy::Strategy;

/// Ticks for which it sees trouble coming.
const FORESIGHT: i32 = 70;
/// How far from the middle it waits: out of the way, but with room to step to either side.
const ASIDE: i32 = fine(120);

#[derive(Clone)]
pub struct StandInBot {
    player: usize,
    observation: Observation,
}

impl StandInBot {
    pub fn new(setup: BotSetup) -> Self {
        Self { player: setup.player, observation: Observation::new() }
    }
}

impl Strategy for StandInBot {}

impl Bot for StandInBot {
    fn press(&mut self, world: &World) -> Buttons {
        self.observation.look(world, 0);
        let ship = &world.ships[self.player].ship;
        let (x, step) = (ship.centre().x, ship.item.speed);
        let outlook = Outlook {
            observation: &self.observation,
            late: 0,
            foresight: FORESIGHT,
            error: 0,
            hurt_width: world.tuning().ship.hurt_width.fine,
            x,
            step,
        };
        let home = MIDDLE + ASIDE * (2 * self.player as i32 - 1);
        steer(x, outlook.refuge(home, false), step)
    }
}
