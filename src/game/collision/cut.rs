//! A missile on its way home crosses threads.

use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{AlienColumn, Board, Group, PieceVisitor, Release};
use crate::game::event::{Cut, GameEvent, ThrowResult};
use crate::game::field::{distance, fine};
use crate::game::ids::MissileId;
use crate::game::ship::missile_states::Flight;
use crate::patterns::composite::Component;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

pub fn search(flight: &Flight, board: &Board, contacts: &mut Contacts, journal: &mut Journal) {
    send_visitor(board.grid(), &mut CutVisitor { flight, contacts }, journal);
}

struct CutVisitor<'a> {
    flight: &'a Flight,
    contacts: &'a mut Contacts,
}

impl Visitor for CutVisitor<'_> {
    fn reach(&self) -> Rect {
        // A thread may have swung across the missile since the last tick.
        self.flight.path(fine(6))
    }
}

impl PieceVisitor<'_> for CutVisitor<'_> {
    fn visit_column(&mut self, column: &Group<AlienColumn>) -> Answer {
        let (answer, Flight { id, was, at, .. }) =
            (self.visit_group(column.bounds()), *self.flight);
        if answer == Answer::Descend
            && let Some(at) = column.thread().and_then(|thread| thread.crossing(was, at))
        {
            let column = column.item.number;
            self.contacts.add(distance(was, at), move |world| cut(world, id, column, at));
        }
        answer
    }
}

fn cut(world: &World, missile: MissileId, column: usize, at: Point) -> Option<GameEvent> {
    let (group, abilities) = (world.board.grid().column(column)?, world.abilities());
    let before = world.ships.missile(missile).flight.result;
    let release = group.release();
    let (loser, part) = release.part(column, at);
    let falling = || world.board.grid().falling(loser, part);
    let aliens = falling().count() as u32;
    let holds_something = aliens > 0
        || release == Release::Garland { cut_at: None }
        || (group.item.is_tie() && group.children.is_empty() && !group.item.is_cut);
    if world.setup.forbid_cuts || !holds_something || before.strokes >= abilities.most_cuts() {
        return None;
    }
    Some(match abilities.cuts_needed(group.material_at(at.y)) {
        None => GameEvent::HitWire { column, at },
        Some(2..) => GameEvent::Frayed { missile, column, at },
        Some(_) => {
            let points: u64 = falling().map(|it| u64::from(it.item.points)).sum();
            let (aliens, points) = (before.aliens + aliens, before.points + points);
            let strokes = before.strokes + 1;
            let after = ThrowResult { strokes, has_cut: true, aliens, points, ..before };
            let tip = if group.item.thread.curves.is_some() { at } else { group.item.thread.tip };
            GameEvent::Cut(Cut { missile, release, column: loser, part, at, tip, before, after })
        }
    })
}
