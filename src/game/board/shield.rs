//! The shields: a `ShieldGroup` of `Shield`s of `ShieldPatch`es. Players see quilts.
//!
//! A burnt patch stays in the tree as a hole, so that it can be mended.

use super::piece::PieceEditor;
use super::query::{Change, patches};
use super::{Group, Piece, PieceVisitor, Spares};
use crate::content::Level;
use crate::game::Dice;
use crate::game::field::{MIDDLE, SHIELD_TOP, WIDTH, fine, to_and_fro};
use crate::game::ids::PatchId;
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::{Action, Journal};
use crate::patterns::visitor::Answer;

const ACROSS: usize = 7;
pub const PATCHES: usize = 3 * ACROSS;
const PATCH_SIZE: i32 = fine(5);
/// Fine units a tick.
const DRIFT_STEP: i64 = 40;

#[derive(Clone, Default, Hash)]
pub struct ShieldGroup {
    /// How far the shields drift each way, and for how many ticks they have.
    drift: i32,
    drifted: i64,
}

#[derive(Clone, Hash)]
pub struct Shield {
    /// Its place in the group, from the left.
    pub number: usize,
}

#[derive(Clone, Default, Hash)]
pub struct ShieldPatch {
    pub id: PatchId,
    pub burnt: bool,
}

impl Group<ShieldGroup> {
    /// A level's shields, evenly spread, and as burnt as it asks.
    pub(crate) fn of_level(level: &Level, dice: &mut Dice) -> Self {
        let count = level.shields as i32;
        let gap = (WIDTH - fine(44)) / count.max(1);
        let shield = |shield: usize| {
            let middle = MIDDLE + gap * (2 * shield as i32 + 1 - count) / 2;
            let left = (middle - PATCH_SIZE * ACROSS as i32 / 2) / fine(1) * fine(1);
            let patch = |patch: usize| {
                let (across, down) = ((patch % ACROSS) as i32, (patch / ACROSS) as i32);
                let min = Point::new(left + across * PATCH_SIZE, SHIELD_TOP + down * PATCH_SIZE);
                let rect = Rect { min, max: min + Point::new(PATCH_SIZE - 1, PATCH_SIZE - 1) };
                let (id, burnt) = (PatchId { shield, patch }, dice.chance(level.burnt));
                Box::new(Leaf::new(ShieldPatch { id, burnt }, rect)) as Box<dyn Piece>
            };
            let patches = (0..PATCHES).map(patch).collect();
            Box::new(Group::new(Shield { number: shield }, patches)) as Box<dyn Piece>
        };
        let group = ShieldGroup { drift: level.shield_drift.fine, drifted: 0 };
        Self::new(group, (0..level.shields as usize).map(shield).collect())
    }

    pub(crate) fn drift(&mut self, journal: &mut Journal) {
        let ShieldGroup { drift, drifted } = self.item;
        if drift > 0 {
            let place = |ticks| to_and_fro(ticks * DRIFT_STEP, drift);
            self.item.drifted += 1;
            self.translate(Point::new(place(drifted + 1) - place(drifted), 0));
            journal.note(|| (self.name(), Action::Moved));
        }
    }

    pub(crate) fn patch(&self, id: PatchId) -> Option<&Leaf<ShieldPatch>> {
        patches(&**self.children.get(id.shield)?).nth(id.patch)
    }

    pub(crate) fn set_burnt(&mut self, id: PatchId, burnt: bool) {
        self.edit(&mut Change::<_, true>(&mut |patch: &mut Leaf<ShieldPatch>| {
            if patch.item.id == id {
                patch.item.burnt = burnt;
            }
        }));
    }

    /// The hole in a shield that a missile at `x` would mend: the nearest, and of those the lowest.
    pub(crate) fn hole_near(&self, shield: usize, x: i32) -> Option<&Leaf<ShieldPatch>> {
        let holes = patches(&**self.children.get(shield)?).filter(|patch| patch.item.burnt);
        holes.min_by_key(|hole| ((hole.centre().x - x).abs(), -hole.centre().y))
    }
}

impl Piece for Group<ShieldGroup> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_shield_group(self)
    }

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        self.children.iter_mut().for_each(|child| child.edit(editor));
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &self.children
    }
}

impl Piece for Group<Shield> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_shield(self)
    }

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        self.children.iter_mut().for_each(|child| child.edit(editor));
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &self.children
    }

    fn recycle(mut self: Box<Self>, spares: &mut Spares) {
        self.recycle_children(spares);
        spares.shields.push(self);
    }
}

impl Piece for Leaf<ShieldPatch> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_patch(self)
    }

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        editor.edit_patch(self);
    }

    fn recycle(self: Box<Self>, spares: &mut Spares) {
        spares.patches.push(self);
    }
}
