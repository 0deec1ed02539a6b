//! Steering by the mouse or a sliding finger.
//!
//! Each gives a ship a place to run to. That becomes the same left and right that keys give, so
//! the ship is no faster, and a replay is no different.

use crate::game::Buttons;
use crate::game::field::{LEFTMOST, RIGHTMOST, fine};
use crate::game::ship::ShipManager;

/// A finger that comes back this far has turned round. Less is only its trembling.
const TURN_ROUND: i32 = fine(6);

#[derive(Clone, Copy, Debug)]
struct Goal {
    /// In the rules' fine units.
    x: i32,
    /// How far the finger has come back towards the ship, since it last went on.
    come_back: i32,
}

#[derive(Debug, Default)]
pub struct Steering {
    goals: [Option<Goal>; 2],
    /// Keys have taken over from the mouse, so that knocking it moves nothing. A click undoes this.
    pub ignores_mouse: bool,
}

/// The mouse works the last ship: of two players, the second has the right of the keyboard.
pub fn mouse_player(players: usize) -> usize {
    players - 1
}

impl Steering {
    /// Sends the player's ship to this stitch.
    pub fn point(&mut self, player: usize, stitch: i32) {
        let x = (fine(stitch.clamp(0, 1000)) + fine(1) / 2).clamp(LEFTMOST, RIGHTMOST);
        self.goals[player] = Some(Goal { x, come_back: 0 });
    }

    /// Moves the goal of `ship` as far as a finger has slid. A finger can outrun the ship; if it
    /// then turns round, so does the ship, at once, as it would for a key.
    pub fn slide(&mut self, ship: &ShipManager, by: i32) {
        let at = ship.ship.centre().x;
        let goal = self.goals[ship.player].get_or_insert(Goal { x: at, come_back: 0 });
        let is_coming_back = by.signum() * (goal.x - at).signum() < 0;
        goal.come_back = if is_coming_back { goal.come_back + by.abs() } else { 0 };
        // Only a goal that would still be ahead of the ship is given up.
        if goal.come_back >= TURN_ROUND && by.abs() < (goal.x - at).abs() {
            *goal = Goal { x: at, come_back: 0 };
        }
        goal.x = (goal.x + by).clamp(LEFTMOST, RIGHTMOST);
    }

    pub fn stop(&mut self, player: usize) {
        self.goals[player] = None;
    }

    pub fn stop_all(&mut self) {
        self.goals = [None; 2];
    }

    /// Where the player's ship is running to.
    pub fn goal(&self, player: usize) -> Option<i32> {
        self.goals[player].map(|goal| goal.x)
    }

    /// Adds to `buttons` the one that brings `ship` nearer its goal, unless they steer already.
    pub fn steer(&mut self, ship: &ShipManager, is_mouses: bool, buttons: &mut Buttons) {
        if buttons.left || buttons.right {
            self.stop(ship.player);
            self.ignores_mouse |= is_mouses;
        } else if let Some(x) = self.goal(ship.player) {
            let (way, half_a_step) = (x - ship.ship.centre().x, ship.ship.item.speed / 2);
            (buttons.left, buttons.right) = (way < -half_a_step, way > half_a_step);
        }
    }
}
