//! A ship meets the walls, what can hurt it, and what it can catch.
//!
//! These contacts come last, so that a missile or a shield that also meets a bomb saves the ship.

use super::contact::LAST;
use super::{Contacts, send_visitor};
use crate::game::World;
use crate::game::board::{Alien, Bomb, Piece, PieceVisitor, WallLeft, WallRight, Yarn};
use crate::game::charm::FallingCharm;
use crate::game::event::GameEvent;
use crate::game::field::{SHIP_HALF, fine};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Journal;
use crate::patterns::object_pool::Handle;
use crate::patterns::visitor::{Answer, Visitor};

/// Half the size of the part of a diving alien that hurts: its body, not its wings.
const DIVER: Point = Point::new(fine(4), fine(3));

pub fn search(world: &World, contacts: &mut Contacts, journal: &mut Journal) {
    let half = Point::new(world.tuning().ship.hurt_width.fine / 2, SHIP_HALF.y);
    for manager in world.ships.iter() {
        let (player, rect, at) = (manager.player, manager.ship.rect, manager.ship.centre());
        let mut visitor = ShipVisitor { player, rect, at, core: Rect::around(at, half), contacts };
        let mut meet = |piece: &dyn Piece| send_visitor(piece, &mut visitor, journal);
        meet(&world.board.walls().left);
        meet(&world.board.walls().right);
        meet(world.board.grid());
        world.board.bombs().iter().for_each(|(_, bomb)| meet(bomb));
        world.board.yarn().iter().for_each(|(_, yarn)| meet(yarn));
        world.charms.falling().into_iter().for_each(|charm| meet(charm));
    }
}

struct ShipVisitor<'a> {
    player: usize,
    rect: Rect,
    at: Point,
    /// The part of the ship that can be hurt.
    core: Rect,
    contacts: &'a mut Contacts,
}

impl Visitor for ShipVisitor<'_> {
    fn reach(&self) -> Rect {
        self.rect
    }
}

impl PieceVisitor<'_> for ShipVisitor<'_> {
    fn visit_wall_left(&mut self, wall: &Leaf<WallLeft>) -> Answer {
        let Self { player, rect, at, .. } = *self;
        self.on(rect.min.x < wall.rect.max.x, move |_| Some(GameEvent::MetLeftWall { player, at }))
    }

    fn visit_wall_right(&mut self, wall: &Leaf<WallRight>) -> Answer {
        let Self { player, rect, at, .. } = *self;
        self.on(rect.max.x > wall.rect.min.x, move |_| Some(GameEvent::MetRightWall { player, at }))
    }

    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let Self { player, at, core, .. } = *self;
        let id = alien.item.id;
        let hits = alien.item.is_diving() && core.touches(Rect::around(alien.centre(), DIVER));
        self.on(hits, move |world| world.board.grid().alien(id).and(hit(world, player, None, at)))
    }

    fn visit_bomb(&mut self, bomb: &Leaf<Bomb>) -> Answer {
        let Self { player, at, core, .. } = *self;
        let Some(handle) = bomb.item.handle else { return Answer::Ignore };
        self.on(core.touches(bomb.rect), move |world| {
            hit(world, player, Some(handle), at).filter(|_| world.board.bombs().is_live(handle))
        })
    }

    fn visit_yarn(&mut self, yarn: &Leaf<Yarn>) -> Answer {
        let (at, Some(handle)) = (self.at, yarn.item.handle) else { return Answer::Ignore };
        self.on(yarn.rect.touches(self.rect), move |world| {
            world.board.yarn().get(handle).filter(|yarn| !yarn.item.spent)?;
            let held = (world.tally.yarn() + 1).min(world.tuning().ship.max_yarn);
            Some(GameEvent::CaughtYarn { yarn: handle, held, at })
        })
    }

    fn visit_charm(&mut self, charm: &Leaf<FallingCharm>) -> Answer {
        let at = self.at;
        self.on(charm.rect.touches(self.rect), move |world| {
            world.charms.falling().map(|_| GameEvent::CaughtCharm { at })
        })
    }
}

impl ShipVisitor<'_> {
    fn on(
        &mut self,
        touches: bool,
        resolve: impl Fn(&World) -> Option<GameEvent> + Send + 'static,
    ) -> Answer {
        if touches { self.contacts.add(LAST, resolve) } else { Answer::Ignore }
    }
}

fn hit(world: &World, player: usize, bomb: Option<Handle>, at: Point) -> Option<GameEvent> {
    (!world.clock.is_safe()).then(|| world.abilities().take_hit(player, bomb, at))
}
