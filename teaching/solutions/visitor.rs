//! A solution to exercises/starters/visitor.rs.

use crate::game::board::{Alien, Bomb, PieceVisitor};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::{Answer, Visitor};

pub struct SightVisitor {
    /// From the ship straight up to the top of the field.
    pub line: Rect,
    pub marks: Vec<Point>,
}

impl Visitor for SightVisitor {
    fn reach(&self) -> Rect {
        self.line
    }
}

impl PieceVisitor<'_> for SightVisitor {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        self.mark(alien.rect)
    }

    fn visit_bomb(&mut self, bomb: &Leaf<Bomb>) -> Answer {
        self.mark(bomb.rect)
    }
}

impl SightVisitor {
    fn mark(&mut self, rect: Rect) -> Answer {
        if !rect.touches(self.reach()) {
            return Answer::Ignore;
        }
        self.marks.push(rect.centre());
        Answer::Hit
    }
}
