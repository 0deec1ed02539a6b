//! Bots that never look at the aliens.

use super::{Bot, BotSetup, steer};
use crate::game::field::{LEFTMOST, RIGHTMOST};
use crate::game::{Buttons, World};
use crate::patterns::strategy::Strategy;

/// Presses nothing.
#[derive(Clone)]
pub struct IdleBot;

impl Strategy for IdleBot {}

impl Bot for IdleBot {
    fn press(&mut self, _world: &World) -> Buttons {
        Buttons::NONE
    }
}

/// Goes to a place that its seed picks, and stands there with throw held.
#[derive(Clone)]
pub struct StillBot {
    player: usize,
    place: i32,
}

impl StillBot {
    pub fn new(mut setup: BotSetup) -> Self {
        Self { player: setup.player, place: setup.dice.between(LEFTMOST, RIGHTMOST) }
    }
}

impl Strategy for StillBot {}

impl Bot for StillBot {
    fn press(&mut self, world: &World) -> Buttons {
        let ship = &world.ships[self.player].ship;
        Buttons { throw: true, ..steer(ship.centre().x, self.place, ship.item.speed) }
    }
}

/// Runs from wall to wall with throw held.
#[derive(Clone)]
pub struct SweeperBot {
    player: usize,
    rightwards: bool,
}

impl SweeperBot {
    pub fn new(mut setup: BotSetup) -> Self {
        Self { player: setup.player, rightwards: setup.dice.below(2) == 0 }
    }
}

impl Strategy for SweeperBot {}

impl Bot for SweeperBot {
    fn press(&mut self, world: &World) -> Buttons {
        let x = world.ships[self.player].nose().x;
        self.rightwards = x <= LEFTMOST || (self.rightwards && x < RIGHTMOST);
        Buttons { left: !self.rightwards, right: self.rightwards, throw: true, tug: false }
    }
}
