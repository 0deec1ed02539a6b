//! A ship runs under a pin while its missile is out, and the tether hooks over it.

use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{PieceVisitor, Pin};
use crate::game::event::GameEvent;
use crate::game::field::FIELD_TOP;
use crate::game::ids::MissileId;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(world: &World, contacts: &mut Contacts, journal: &mut Journal) {
    if !world.board.grid().item.has_pins {
        return;
    }
    for manager in world.ships.iter() {
        let nose = manager.nose();
        let was = Point::new(nose.x - manager.ship.item.velocity, FIELD_TOP);
        for missile in manager.missiles.iter().filter(|it| it.state().can_hook()) {
            let mut visitor = HookVisitor { missile: missile.flight.id, was, nose, contacts };
            send_visitor(world.board.grid(), &mut visitor, journal);
        }
    }
}

struct HookVisitor<'a> {
    missile: MissileId,
    /// Opposite corners of the strip above the ship's latest step.
    was: Point,
    nose: Point,
    contacts: &'a mut Contacts,
}

impl Visitor for HookVisitor<'_> {
    fn reach(&self) -> Rect {
        Rect::spanning(self.was, self.nose)
    }
}

impl PieceVisitor<'_> for HookVisitor<'_> {
    fn visit_pin(&mut self, pin: &Leaf<Pin>) -> Answer {
        let (missile, at) = (self.missile, pin.centre());
        if (self.was.x < at.x) == (self.nose.x < at.x) {
            return Answer::Ignore;
        }
        // A throw takes only the first pin that it passes.
        self.contacts.add(0, move |world| {
            let is_free = !world.ships.missile(missile).flight.result.was_hooked;
            is_free.then_some(GameEvent::Hooked { missile, at })
        })
    }
}
