//! What everything on the field has in common: it is a node of a composite, and can be visited.

use std::hash::{Hash, Hasher};

use super::column::{Load, Support};
use super::{Alien, AlienColumn, AlienGrid, Bomb, Boss, Shield, ShieldGroup, ShieldPatch};
use super::{Pin, Spares, WallLeft, WallRight, Yarn};
use crate::game::charm::FallingCharm;
use crate::game::checksum::DynHash;
use crate::patterns::composite::{Component, Composite, Leaf};
use crate::patterns::iterator::Tree;
use crate::patterns::visitor::{Answer, Element, Visitor};

/// A `T` that holds pieces.
pub type Group<T> = Composite<T, dyn Piece>;

/// A thing on the field, or a group of them.
pub trait Piece: Component + DynHash + Send + Sync + 'static {
    /// Calls the one method of `visitor` that is for this type.
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer;

    /// Calls the one method of `editor` that is for this type, and then lets it at the children.
    fn edit(&mut self, _editor: &mut dyn PieceEditor) {}

    /// What it holds. A leaf holds nothing.
    fn pieces(&self) -> &[Box<dyn Piece>] {
        &[]
    }

    /// Follows whatever it hangs from for one tick, and tells that what it carries.
    fn hang(&mut self, _from: &Support) -> Load {
        Load::default()
    }

    /// Gives its box to `spares`, when it leaves a tree.
    fn recycle(self: Box<Self>, _spares: &mut Spares) {}
}

/// One method for each type of piece. Unless a visitor says otherwise, it looks into the groups
/// within its reach and ignores the rest. It may keep what it is shown for as long as `'a`.
// ANCHOR: visitor
pub trait PieceVisitor<'a>: Visitor {
    fn visit_grid(&mut self, grid: &'a Group<AlienGrid>) -> Answer {
        self.visit_group(grid.bounds())
    }

    fn visit_column(&mut self, column: &'a Group<AlienColumn>) -> Answer {
        self.visit_group(column.bounds())
    }

    fn visit_alien(&mut self, _alien: &'a Leaf<Alien>) -> Answer {
        Answer::Ignore
    }
    // ANCHOR_END: visitor

    fn visit_boss(&mut self, boss: &'a Group<Boss>) -> Answer {
        self.visit_group(boss.bounds())
    }

    fn visit_pin(&mut self, _pin: &'a Leaf<Pin>) -> Answer {
        Answer::Ignore
    }

    fn visit_shield_group(&mut self, shields: &'a Group<ShieldGroup>) -> Answer {
        self.visit_group(shields.bounds())
    }

    fn visit_shield(&mut self, shield: &'a Group<Shield>) -> Answer {
        self.visit_group(shield.bounds())
    }

    fn visit_patch(&mut self, _patch: &'a Leaf<ShieldPatch>) -> Answer {
        Answer::Ignore
    }

    fn visit_bomb(&mut self, _bomb: &'a Leaf<Bomb>) -> Answer {
        Answer::Ignore
    }

    fn visit_yarn(&mut self, _yarn: &'a Leaf<Yarn>) -> Answer {
        Answer::Ignore
    }

    fn visit_charm(&mut self, _charm: &'a Leaf<FallingCharm>) -> Answer {
        Answer::Ignore
    }

    fn visit_wall_left(&mut self, _wall: &'a Leaf<WallLeft>) -> Answer {
        Answer::Ignore
    }

    fn visit_wall_right(&mut self, _wall: &'a Leaf<WallRight>) -> Answer {
        Answer::Ignore
    }
}

/// A visitor that changes pieces. It meets a parent before its children.
pub trait PieceEditor {
    /// Whether it goes into the groups that a root holds.
    fn is_deep(&self) -> bool;

    fn edit_column(&mut self, _column: &mut Group<AlienColumn>) {}
    fn edit_alien(&mut self, _alien: &mut Leaf<Alien>) {}
    fn edit_boss(&mut self, _boss: &mut Group<Boss>) {}
    fn edit_patch(&mut self, _patch: &mut Leaf<ShieldPatch>) {}
}

/// A visitor that keeps nothing that it is shown, so that it can be taken through any tree.
pub type AnyVisitor<'v> = dyn for<'a> PieceVisitor<'a> + 'v;

impl<'v> Element<AnyVisitor<'v>> for dyn Piece {
    fn accept(&self, visitor: &mut AnyVisitor<'v>) -> Answer {
        Piece::accept(self, visitor)
    }
}

impl Tree for dyn Piece {
    fn children(&self) -> &[Box<dyn Piece>] {
        self.pieces()
    }
}

impl Hash for dyn Piece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash_into(state);
    }
}

impl Piece for Leaf<WallLeft> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_wall_left(self)
    }
}

impl Piece for Leaf<WallRight> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_wall_right(self)
    }
}

impl Piece for Leaf<Bomb> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_bomb(self)
    }
}

impl Piece for Leaf<Yarn> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_yarn(self)
    }
}

impl Piece for Leaf<FallingCharm> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_charm(self)
    }
}
