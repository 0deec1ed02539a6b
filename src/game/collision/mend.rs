//! A missile passes through a shield, either way, and mends a hole if there is yarn in hand.

use super::{Contacts, send_visitor};
use crate::game::board::{Board, Group, PieceVisitor, Shield};
use crate::game::event::GameEvent;
use crate::game::ship::missile_states::Flight;
use crate::patterns::composite::Component;
use crate::patterns::geometry::Rect;
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(flight: &Flight, board: &Board, contacts: &mut Contacts, journal: &mut Journal) {
    send_visitor(board.shields(), &mut MendVisitor { flight, contacts }, journal);
}

struct MendVisitor<'a> {
    flight: &'a Flight,
    contacts: &'a mut Contacts,
}

impl Visitor for MendVisitor<'_> {
    fn reach(&self) -> Rect {
        self.flight.path(0)
    }
}

impl PieceVisitor<'_> for MendVisitor<'_> {
    /// A pass counts once: as the missile crosses the shield's middle row.
    fn visit_shield(&mut self, shield: &Group<Shield>) -> Answer {
        let Flight { id: missile, was, at, .. } = *self.flight;
        let bounds = shield.bounds().filter(|bounds| bounds.touches(self.reach()));
        let middle = bounds.map(|bounds| bounds.centre().y);
        let Some(middle) = middle.filter(|&y| (was.y < y) != (at.y < y)) else {
            return Answer::Ignore;
        };
        let shield = shield.item.number;
        self.contacts.add((was.y - middle).abs(), move |world| {
            let has_yarn = (world.tally.yarn() > 0).then_some(world.board.shields());
            let hole = has_yarn?.hole_near(shield, at.x)?;
            Some(GameEvent::Mended { missile, patch: hole.item.id, at: hole.centre() })
        })
    }
}
