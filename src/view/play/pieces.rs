//! The visitor that draws the trees. The pieces know nothing of it: each only calls the method
//! for its own type, just as it does for a collision.

use super::devices;
use super::{DrawContext, aliens, frame, stitch, threads};
use crate::game::board::AlienGrid;
use crate::game::board::Pin;
use crate::game::board::{
    Alien, AlienColumn, Group, PieceVisitor, ShieldPatch, WallLeft, WallRight, Yarn,
};
use crate::game::charm::FallingCharm;
use crate::game::field::{FIELD_TOP, WIDTH, fine};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::{Answer, Visitor};
use crate::view::sprite::Tint;
use crate::view::{Canvas, HEIGHT, Placement};

/// All below the top bar. A group that is wholly out of it is skipped.
pub const IN_SIGHT: Rect =
    Rect { min: Point::new(0, FIELD_TOP), max: Point::new(WIDTH, fine(HEIGHT)) };

pub struct DrawVisitor<'a> {
    pub(super) context: DrawContext<'a>,
    pub canvas: &'a mut Canvas,
}

impl Visitor for DrawVisitor<'_> {
    fn reach(&self) -> Rect {
        IN_SIGHT
    }
}

impl PieceVisitor<'_> for DrawVisitor<'_> {
    /// An offer has the field to itself, with no hoop or pin of the last wave behind it.
    fn visit_grid(&mut self, grid: &Group<AlienGrid>) -> Answer {
        self.visit_group(grid.bounds().filter(|_| self.context.world.offer().is_none()))
    }

    fn visit_column(&mut self, column: &Group<AlienColumn>) -> Answer {
        devices::draw_track(self.canvas, &column.item);
        threads::draw(self.context, self.canvas, column);
        devices::draw(self.canvas, column);
        self.visit_group(column.bounds())
    }

    fn visit_pin(&mut self, pin: &Leaf<Pin>) -> Answer {
        devices::draw_pin(self.canvas, stitch(pin.centre()));
        Answer::Hit
    }

    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        aliens::draw(self.context, self.canvas, alien);
        Answer::Hit
    }

    fn visit_patch(&mut self, patch: &Leaf<ShieldPatch>) -> Answer {
        let (corner, id) = (stitch(patch.rect.min), patch.item.id);
        let name = if patch.item.burnt { "patch-burnt" } else { "patch" };
        // With seven patches to a row, the four patterns run in diagonals.
        let place = Placement::at(corner.x + 2, corner.y + 2).frame(id.patch + id.shield);
        self.context.art.draw(self.canvas, name, place);
        Answer::Hit
    }

    fn visit_yarn(&mut self, yarn: &Leaf<Yarn>) -> Answer {
        let at = stitch(yarn.centre());
        let (colour, shadow) = self.context.sprite_cache.of(yarn.item.letter).yarn;
        let place = Placement::at(at.x, at.y).frame(at.y.unsigned_abs() as usize / 8);
        self.context.art.draw(self.canvas, "yarn", place.tinted_by(Tint::Teal(colour, shadow)));
        Answer::Hit
    }

    fn visit_charm(&mut self, charm: &Leaf<FallingCharm>) -> Answer {
        let at = stitch(charm.centre());
        let (place, frame) = (Placement::at(at.x, at.y), at.y.unsigned_abs() as usize / 10);
        self.context.art.draw(self.canvas, "locket", place.frame(frame));
        self.context.art.draw(self.canvas, charm.item.charm.get().label(), place);
        Answer::Hit
    }

    fn visit_wall_left(&mut self, wall: &Leaf<WallLeft>) -> Answer {
        frame::wall(self.canvas, stitch(wall.rect.max).x - 1, -1);
        Answer::Hit
    }

    fn visit_wall_right(&mut self, wall: &Leaf<WallRight>) -> Answer {
        frame::wall(self.canvas, stitch(wall.rect.min).x, 1);
        Answer::Hit
    }
}
