//! A second visitor for the same trees, which draws only what can hurt or is about to. Nothing
//! else is orange.

use super::pieces::IN_SIGHT;
use super::{DrawContext, aliens, stitch};
use crate::game::board::{Alien, Bomb, Grip, PieceVisitor};
use crate::game::field::{LANE, LOSS_LINE, SHIELD_TOP, fine};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::proxy::Service;
use crate::patterns::visitor::{Answer, Visitor};
use crate::view::shapes::path;
use crate::view::sprite::{SIDES, Sprite, Stamp, Tint};
use crate::view::{Canvas, Colour, Placement};

/// An alien this low on its thread is about to cost a life.
const TOO_LOW: i32 = LOSS_LINE - fine(14);

pub struct DangerVisitor<'a> {
    pub(super) context: DrawContext<'a>,
    pub canvas: &'a mut Canvas,
    pub is_dark: bool,
}

impl Visitor for DangerVisitor<'_> {
    fn reach(&self) -> Rect {
        IN_SIGHT
    }
}

impl PieceVisitor<'_> for DangerVisitor<'_> {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let is_shivering = alien.item.strikes_at.is_some();
        let (sprite, placement) = aliens::pose(self.context, alien);
        match alien.item.grip {
            Grip::Thread if is_shivering || alien.rect.max.y > TOO_LOW => {
                for (x, y) in SIDES {
                    self.edge(sprite, placement.moved(x, y), Colour::Ink);
                }
                self.edged(sprite, placement, Colour::Orange);
            }
            Grip::Diving(_) | Grip::Climbing => self.edged(sprite, placement, Colour::Ink),
            _ if alien.rect.max.y >= SHIELD_TOP => self.edged(sprite, placement, Colour::Ink),
            // The dark may hide what a moth is, but never where.
            _ if self.is_dark => placement
                .tinted_by(Tint::Rim(Colour::Violet))
                .of(sprite)
                .ask(Stamp::on(self.canvas)),
            _ => return Answer::Ignore,
        }
        if is_shivering {
            let below = stitch(alien.bottom());
            let place = Placement::at(below.x, below.y + 6);
            self.edged(self.context.art.sprite("warning"), place, Colour::Ink);
        }
        Answer::Hit
    }

    fn visit_bomb(&mut self, bomb: &Leaf<Bomb>) -> Answer {
        let Some(fall) = &bomb.item.fall else { return Answer::Ignore };
        let at = stitch(bomb.centre());
        if bomb.item.fuse > 0 {
            self.lane(bomb);
            self.edged(self.context.art.sprite("ember"), Placement::at(at.x, at.y), Colour::Ink);
        } else {
            let place = Placement::at(at.x, at.y - 1).frame(bomb.item.age as usize / 6);
            self.edged(self.context.art.sprite(fall.get().sprite()), place, Colour::Ink);
        }
        Answer::Hit
    }
}

impl DangerVisitor<'_> {
    /// Draws a sprite with a border, which parts it from whatever lies behind.
    fn edged(&mut self, sprite: &dyn Sprite, placement: Placement, edge: Colour) {
        self.edge(sprite, placement, edge);
        placement.of(sprite).ask(Stamp::on(self.canvas));
    }

    fn edge(&mut self, sprite: &dyn Sprite, placement: Placement, colour: Colour) {
        for (x, y) in SIDES {
            placement.moved(x, y).tinted(colour).of(sprite).ask(Stamp::on(self.canvas));
        }
    }

    /// Dots the way that a bomb will take, and points at where it will cross the ship's lane.
    fn lane(&mut self, bomb: &Leaf<Bomb>) {
        let (from, velocity) = (bomb.centre(), bomb.item.velocity);
        let across =
            i64::from(velocity.x) * i64::from(LANE - from.y) / i64::from(velocity.y.max(1));
        let end = stitch(Point::new(from.x + across.clamp(-1 << 20, 1 << 20) as i32, LANE));
        for at in path(stitch(from), end).step_by(5) {
            for (x, y) in SIDES {
                if self.canvas.get(at.x + x, at.y + y) != Colour::Orange {
                    self.canvas.set(at.x + x, at.y + y, Colour::Ink);
                }
            }
            self.canvas.set(at.x, at.y, Colour::Orange);
        }
        self.edged(
            self.context.art.sprite("warning"),
            Placement::at(end.x, end.y + 4),
            Colour::Ink,
        );
    }
}
