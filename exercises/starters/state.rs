//! A fourth state for the ship: after a cut it dashes.
//!
//! The game puts the ship in `ShipStateDashing` when a thread is cut. In that state it moves at
//! twice its speed. A move in the opposite direction to the last tick's move ends the dash: the
//! ship makes that move at its usual speed, and goes to `ShipStateReady`. A ship that stood still
//! on the last tick keeps dashing.
//!
//! `ship.item.velocity` is how far it went on the last tick. It is negative to the left.

use crate::game::ship::states::{Ship, ShipState, ShipStateReady};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::Point;
use crate::patterns::state::{State, Transition};

type Next = Transition<&'static dyn ShipState>;

pub struct ShipStateDashing;

impl State<Leaf<Ship>> for ShipStateDashing {}

impl ShipState for ShipStateDashing {
    fn move_left(&self, ship: &mut Leaf<Ship>) -> Next {
        dash(ship, -1)
    }

    fn move_right(&self, ship: &mut Leaf<Ship>) -> Next {
        dash(ship, 1)
    }
}

/// `way` is -1 for left and 1 for right.
fn dash(ship: &mut Leaf<Ship>, way: i32) -> Next {
    // TODO: this is no faster than usual, and it never ends.
    ship.translate(Point::new(way * ship.item.speed, 0));
    Transition::Stay
}
