//! Heavy yarn falls on an alien, and knocks it off.

use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{Alien, Grip, PieceVisitor};
use crate::game::event::GameEvent;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Rect;
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(world: &World, contacts: &mut Contacts, journal: &mut Journal) {
    if world.abilities().yarn_is_heavy() {
        for (_, yarn) in world.board.yarn().iter() {
            send_visitor(
                world.board.grid(),
                &mut KnockVisitor { yarn: yarn.rect, contacts },
                journal,
            );
        }
    }
}

struct KnockVisitor<'a> {
    yarn: Rect,
    contacts: &'a mut Contacts,
}

impl Visitor for KnockVisitor<'_> {
    fn reach(&self) -> Rect {
        self.yarn
    }
}

impl PieceVisitor<'_> for KnockVisitor<'_> {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        if alien.item.grip == Grip::Rig || !alien.rect.touches(self.yarn) {
            return Answer::Ignore;
        }
        let (at, alien) = (alien.centre(), alien.item.id);
        self.contacts.add(0, move |world| {
            let points = world.board.grid().alien(alien)?.item.points;
            Some(GameEvent::Knocked { alien, at, points })
        })
    }
}
