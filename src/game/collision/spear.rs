//! A missile on its way up meets aliens, bombs, and the top of the field.

use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{Alien, Board, Bomb, PieceVisitor};
use crate::game::event::GameEvent;
use crate::game::field::FIELD_TOP;
use crate::game::ids::MissileId;
use crate::game::ship::missile_states::Flight;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(flight: &Flight, board: &Board, contacts: &mut Contacts, journal: &mut Journal) {
    let mut visitor = SpearVisitor { flight, contacts };
    send_visitor(board.grid(), &mut visitor, journal);
    for (_, bomb) in board.bombs().iter() {
        send_visitor(bomb, &mut visitor, journal);
    }
    let Flight { id: missile, at, was, .. } = *flight;
    if at.y == FIELD_TOP {
        contacts.add(was.y - FIELD_TOP + 1, move |world| {
            can_spear(world, missile).then_some(GameEvent::Snagged { missile, at, tugged: false })
        });
    }
}

struct SpearVisitor<'a> {
    flight: &'a Flight,
    contacts: &'a mut Contacts,
}

impl Visitor for SpearVisitor<'_> {
    fn reach(&self) -> Rect {
        self.flight.path(0)
    }
}

impl PieceVisitor<'_> for SpearVisitor<'_> {
    // ANCHOR: visit-alien
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let Some((at, distance)) = self.meeting(alien.rect, 0) else { return Answer::Ignore };
        let (missile, alien) = (self.flight.id, alien.item.id);
        self.contacts.add(distance, move |world| {
            let target = &world.board.grid().alien(alien)?.item;
            can_spear(world, missile).then_some(if target.guarded {
                GameEvent::Glanced { missile, at }
            } else if target.hit_points > 1 || target.needs_cut {
                GameEvent::Wounded { missile, alien, at }
            } else {
                GameEvent::Speared { missile, alien, at, points: target.points }
            })
        })
    }
    // ANCHOR_END: visit-alien

    fn visit_bomb(&mut self, bomb: &Leaf<Bomb>) -> Answer {
        let meeting = self.meeting(bomb.rect, self.flight.tuning.snuff_reach.fine);
        let Some(((at, distance), bomb)) = meeting.zip(bomb.item.handle) else {
            return Answer::Ignore;
        };
        let missile = self.flight.id;
        self.contacts.add(distance, move |world| {
            let is_shot = can_spear(world, missile) && world.board.bombs().is_live(bomb);
            is_shot.then_some(GameEvent::BombShot { missile, bomb, at })
        })
    }
}

impl SpearVisitor<'_> {
    /// Where the missile's step comes within `margin` of `thing`, and how far along it that is.
    fn meeting(&self, thing: Rect, margin: i32) -> Option<(Point, i32)> {
        let Flight { was, at, .. } = *self.flight;
        let y = thing.max.y.min(was.y);
        thing.touches(self.flight.path(margin)).then(|| (Point::new(at.x, y), was.y - y))
    }
}

fn can_spear(world: &World, missile: MissileId) -> bool {
    world.ships.missile(missile).state().can_spear()
}
