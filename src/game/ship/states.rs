//! The ship's three states. At a wall, the move into it is a method that does nothing.

use std::hash::{Hash, Hasher};

use crate::game::field::{LANE, LEFTMOST, RIGHTMOST};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::Point;
use crate::patterns::state::{State, Transition};

type Next = Transition<&'static dyn ShipState>;

pub const SHIP_STATES: [&dyn ShipState; 3] =
    [&ShipStateLeftWall, &ShipStateReady, &ShipStateRightWall];

#[derive(Clone, Hash)]
pub struct Ship {
    /// Fine units a tick.
    pub speed: i32,
    /// How far it moved on the latest tick.
    pub velocity: i32,
}

pub trait ShipState: State<Leaf<Ship>> + Sync {
    fn move_left(&self, ship: &mut Leaf<Ship>) -> Next;
    fn move_right(&self, ship: &mut Leaf<Ship>) -> Next;

    fn meet_left_wall(&self) -> Next {
        Transition::To(&ShipStateLeftWall)
    }

    fn meet_right_wall(&self) -> Next {
        Transition::To(&ShipStateRightWall)
    }
}

impl Hash for dyn ShipState {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// Free to go either way.
pub struct ShipStateReady;

impl State<Leaf<Ship>> for ShipStateReady {}

impl ShipState for ShipStateReady {
    fn move_left(&self, ship: &mut Leaf<Ship>) -> Next {
        slide(ship, -1);
        Transition::Stay
    }

    fn move_right(&self, ship: &mut Leaf<Ship>) -> Next {
        slide(ship, 1);
        Transition::Stay
    }
}

pub struct ShipStateLeftWall;

impl State<Leaf<Ship>> for ShipStateLeftWall {
    fn enter(&self, ship: &mut Leaf<Ship>) {
        ship.move_to(Point::new(LEFTMOST, LANE));
    }
}

impl ShipState for ShipStateLeftWall {
    fn move_left(&self, _ship: &mut Leaf<Ship>) -> Next {
        Transition::Stay
    }

    fn move_right(&self, ship: &mut Leaf<Ship>) -> Next {
        slide(ship, 1);
        Transition::To(&ShipStateReady)
    }
}

pub struct ShipStateRightWall;

impl State<Leaf<Ship>> for ShipStateRightWall {
    fn enter(&self, ship: &mut Leaf<Ship>) {
        ship.move_to(Point::new(RIGHTMOST, LANE));
    }
}

impl ShipState for ShipStateRightWall {
    fn move_left(&self, ship: &mut Leaf<Ship>) -> Next {
        slide(ship, -1);
        Transition::To(&ShipStateReady)
    }

    fn move_right(&self, _ship: &mut Leaf<Ship>) -> Next {
        Transition::Stay
    }
}

fn slide(ship: &mut Leaf<Ship>, way: i32) {
    ship.translate(Point::new(way * ship.item.speed, 0));
}
