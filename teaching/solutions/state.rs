//! A solution to exercises/starters/state.rs.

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
    if way * ship.item.velocity < 0 {
        ship.translate(Point::new(way * ship.item.speed, 0));
        return Transition::To(&ShipStateReady);
    }
    ship.translate(Point::new(2 * way * ship.item.speed, 0));
    Transition::Stay
}
