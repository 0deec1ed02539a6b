//! A sight: mark every alien and bomb that is straight above the ship.
//!
//! Give `SightVisitor` a `visit_alien` and a `visit_bomb`. If the piece's `rect` touches the
//! visitor's reach, push its `centre()` on to `marks` and answer `Hit`; if not, answer `Ignore`.
//! Their signatures are in `PieceVisitor`, in src/game/board/piece.rs; you can leave out the `'a`.
//! You change no alien and no bomb, and write no loop: groups out of reach are skipped for you.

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
    // TODO: now it ignores every piece.
}
