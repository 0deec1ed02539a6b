//! A hanging alien comes all the way down to the bottom of the field.

use super::contact::LAST;
use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{Alien, AlienColumn, End, Garland, Grip, PieceVisitor};
use crate::game::event::GameEvent;
use crate::game::field::{LOSS_LINE, WIDTH};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(world: &World, contacts: &mut Contacts, journal: &mut Journal) {
    send_visitor(world.board.grid(), &mut BottomVisitor { contacts }, journal);
}

struct BottomVisitor<'a> {
    contacts: &'a mut Contacts,
}

impl Visitor for BottomVisitor<'_> {
    fn reach(&self) -> Rect {
        Rect { min: Point::new(0, LOSS_LINE), max: Point::new(WIDTH, i32::MAX) }
    }
}

impl PieceVisitor<'_> for BottomVisitor<'_> {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        if alien.item.grip != Grip::Thread || !alien.rect.touches(self.reach()) {
            return Answer::Ignore;
        }
        let (id, at) = (alien.item.id, alien.centre());
        self.contacts.add(LAST, move |world| {
            // One that is already being wound up has been paid for.
            world.board.grid().alien(id).filter(|alien| alien.item.slack >= 0)?;
            let AlienColumn { number: column, end, .. } = world.board.grid().column_of(id)?.item;
            if matches!(end, End::Garland(Garland { winding: 1.., .. })) {
                return None;
            }
            Some(GameEvent::ReachedBottom { column, costs: !world.clock.is_safe(), at })
        })
    }
}
