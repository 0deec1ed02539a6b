//! Over a network, a Long Night's choice needs both ships under it. Two bots that each chose for
//! themselves would stand apart until the time ran out.

use super::{Pilot, steer};
use crate::game::{Buttons, World};

/// The second ship's `pilot`, but that it leaves every choice to the first.
pub fn agreeing_with_first(pilot: Box<dyn Pilot>) -> Box<dyn Pilot> {
    Box::new(Agreeing(pilot))
}

struct Agreeing(Box<dyn Pilot>);

impl Pilot for Agreeing {
    fn press(&mut self, world: &World) -> Result<Buttons, String> {
        let Some(offer) = world.offer() else { return self.0.press(world) };
        let (first, own) = (&world.ships[0].ship, &world.ships[1].ship);
        Ok(steer(own.centre().x, offer.x_of(offer.nearest(first.centre().x)), own.item.speed))
    }
}
