//! A pin: a peg in the cloth. A tether hooks over it, and the missile goes home by way of it.

use super::column::{Load, Support};
use super::{Piece, PieceVisitor, Spares};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::Answer;

#[derive(Clone, Default, Hash)]
pub struct Pin {
    at: Point,
}

impl Pin {
    pub(super) fn leaf(at: Point) -> Leaf<Self> {
        Leaf::new(Self { at }, Rect::spanning(at, at))
    }
}

impl Piece for Leaf<Pin> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_pin(self)
    }

    /// It is stuck in the cloth, so it does not sink with the rest of the grid.
    fn hang(&mut self, _from: &Support) -> Load {
        self.move_to(self.item.at);
        Load::default()
    }

    fn recycle(self: Box<Self>, spares: &mut Spares) {
        spares.pins.push(self);
    }
}
