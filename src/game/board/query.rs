//! Typed views of a tree. Each is a visitor with one method, so no piece is asked what it is.

use super::piece::PieceEditor;
use super::{Alien, AlienColumn, Boss, Group, Piece, PieceVisitor, Pin, ShieldPatch};
use crate::patterns::composite::Leaf;
use crate::patterns::iterator::forward;
use crate::patterns::visitor::{Answer, Visitor};

/// Keeps the piece that it visits, if that is a `T`.
pub(super) struct Find<'a, T>(Option<&'a T>);

/// Calls a function on every `T`: at any depth if `IS_DEEP`, or else among a root's own children.
pub(super) struct Change<'a, T, const IS_DEEP: bool>(pub &'a mut dyn FnMut(&mut T));

impl<T> Visitor for Find<'_, T> {}

macro_rules! queries {
    ($($piece:ty: $visit:ident, $edit:ident;)*) => {$(
        impl<'a> PieceVisitor<'a> for Find<'a, $piece> {
            fn $visit(&mut self, piece: &'a $piece) -> Answer {
                self.0 = Some(piece);
                Answer::Hit
            }
        }

        impl<const IS_DEEP: bool> PieceEditor for Change<'_, $piece, IS_DEEP> {
            fn is_deep(&self) -> bool {
                IS_DEEP
            }

            fn $edit(&mut self, piece: &mut $piece) {
                self.0(piece);
            }
        }
    )*};
}

queries! {
    Leaf<Alien>: visit_alien, edit_alien;
    Group<AlienColumn>: visit_column, edit_column;
    Group<Boss>: visit_boss, edit_boss;
    Leaf<ShieldPatch>: visit_patch, edit_patch;
}

impl<'a> PieceVisitor<'a> for Find<'a, Leaf<Pin>> {
    fn visit_pin(&mut self, pin: &'a Leaf<Pin>) -> Answer {
        self.0 = Some(pin);
        Answer::Hit
    }
}

/// Those of `pieces` that are a `T`.
pub(super) fn only<'a, T: 'a>(
    pieces: impl IntoIterator<Item = &'a dyn Piece>,
) -> impl Iterator<Item = &'a T>
where
    Find<'a, T>: PieceVisitor<'a>,
{
    pieces.into_iter().filter_map(|piece| {
        let mut find = Find(None);
        piece.accept(&mut find);
        find.0
    })
}

/// Those of `group`'s own children that are a `T`.
pub(super) fn children<'a, T: 'a>(group: &'a dyn Piece) -> impl DoubleEndedIterator<Item = &'a T>
where
    Find<'a, T>: PieceVisitor<'a>,
{
    group.pieces().iter().filter_map(|child| only([&**child]).next())
}

/// The aliens under `root` that have not been taken, column by column, from the top down.
// ANCHOR: aliens
pub fn aliens(root: &dyn Piece) -> impl Iterator<Item = &Leaf<Alien>> {
    let all = only::<Leaf<Alien>>(forward(root).map(|step| step.node));
    all.filter(|alien| alien.item.fate.is_none())
}
// ANCHOR_END: aliens

pub fn columns(root: &dyn Piece) -> impl Iterator<Item = &Group<AlienColumn>> {
    only(forward(root).map(|step| step.node))
}

pub fn patches(root: &dyn Piece) -> impl Iterator<Item = &Leaf<ShieldPatch>> {
    only(forward(root).map(|step| step.node))
}

/// A grid's pins, which are all its own children.
pub fn pins(grid: &dyn Piece) -> impl Iterator<Item = &Leaf<Pin>> {
    children(grid)
}

/// Whether `piece` is an alien that waits to be removed.
pub(super) fn is_taken(piece: &dyn Piece) -> bool {
    only::<Leaf<Alien>>([piece]).any(|alien| alien.item.fate.is_some())
}

// An iterator cannot do these: it would lend out a parent and its child at the same time.

pub fn for_each_alien(root: &mut dyn Piece, mut change: impl FnMut(&mut Leaf<Alien>)) {
    root.edit(&mut Change::<_, true>(&mut change));
}

pub fn for_each_column(root: &mut dyn Piece, mut change: impl FnMut(&mut Group<AlienColumn>)) {
    root.edit(&mut Change::<_, true>(&mut change));
}
