//! Walks the work's visitor over the field, and rings what it marks.

use super::work::SightVisitor;
use crate::game::World;
use crate::game::board::AnyVisitor;
use crate::game::field::FIELD_TOP;
use crate::hooks::Wiring;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::visit;
use crate::view::{Canvas, Colour, stitch};

pub struct Exercise;

impl Wiring for Exercise {
    fn draw(&self, world: &World, canvas: &mut Canvas) {
        for mark in look(world, world.ships[0].nose()).0 {
            canvas.ring(stitch(mark), Point::new(11, 7), 40, |_| Colour::Cream);
        }
    }
}

/// The marks straight above `eye`, and how many hits the visitor reported.
pub fn look(world: &World, eye: Point) -> (Vec<Point>, usize) {
    let line = Rect::spanning(eye, Point::new(eye.x, FIELD_TOP));
    let mut sight = SightVisitor { line, marks: Vec::new() };
    let visitor: &mut AnyVisitor<'_> = &mut sight;
    let hits = world.pieces().map(|tree| visit(tree, visitor)).sum();
    (sight.marks, hits)
}
