//! A bomb meets a shield, and burns a patch.

use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{PieceVisitor, ShieldPatch};
use crate::game::event::GameEvent;
use crate::game::field::distance;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Rect;
use crate::patterns::journal::Journal;
use crate::patterns::object_pool::Handle;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(world: &World, contacts: &mut Contacts, journal: &mut Journal) {
    for (handle, bomb) in world.board.bombs().iter().filter(|(_, bomb)| bomb.item.is_live()) {
        let mut visitor = BombVisitor { bomb: handle, rect: bomb.rect, contacts };
        send_visitor(world.board.shields(), &mut visitor, journal);
    }
}

struct BombVisitor<'a> {
    bomb: Handle,
    rect: Rect,
    contacts: &'a mut Contacts,
}

impl Visitor for BombVisitor<'_> {
    fn reach(&self) -> Rect {
        self.rect
    }
}

impl PieceVisitor<'_> for BombVisitor<'_> {
    fn visit_patch(&mut self, patch: &Leaf<ShieldPatch>) -> Answer {
        if patch.item.burnt || !patch.rect.touches(self.rect) {
            return Answer::Ignore;
        }
        let (bomb, at, patch) = (self.bomb, patch.centre(), patch.item.id);
        self.contacts.add(distance(self.rect.centre(), at), move |World { board, .. }| {
            let burns = board.bombs().is_live(bomb) && !board.shields().patch(patch)?.item.burnt;
            burns.then_some(GameEvent::Burnt { bomb, patch, at })
        })
    }
}
