//! Boxes for the pieces of trees, made when a game starts. Copying a tree fills these, so starting
//! a wave, hatching an alien and restoring a snapshot allocate nothing.

use std::hash::{Hash, Hasher};

use super::grid::room_to_grow;
use super::shield::PATCHES;
use super::{
    Alien, AlienColumn, Boss, End, Group, Piece, PieceVisitor, Pin, Shield, ShieldPatch, Species,
};
use crate::content::hanging::{self, MAX_FITTINGS};
use crate::content::picture::MAX_ROWS;
use crate::game::ids::AlienId;
use crate::game::thread::Material;
use crate::game::{Setup, night};
use crate::patterns::composite::Leaf;
use crate::patterns::flyweight::{Flyweight, Flyweights};
use crate::patterns::journal::Journal;
use crate::patterns::visitor::{Answer, Visitor};

/// The columns that a boss may add to a wave, besides one for each that is in its picture.
const BOSS_COLUMNS: usize = 8;

#[derive(Default)]
#[expect(clippy::vec_box, reason = "the boxes are what is kept")]
pub struct Spares {
    pub(super) aliens: Vec<Box<Leaf<Alien>>>,
    pub(super) columns: Vec<Box<Group<AlienColumn>>>,
    pub(super) bosses: Vec<Box<Group<Boss>>>,
    pub(super) pins: Vec<Box<Leaf<Pin>>>,
    pub(super) shields: Vec<Box<Group<Shield>>>,
    pub(super) patches: Vec<Box<Leaf<ShieldPatch>>>,
}

impl Spares {
    /// Enough for any wave of a game. If it has a boss, `boss` is any one.
    pub fn for_setup(setup: &Setup, species: &Flyweights<Species>, boss: Option<Boss>) -> Self {
        let (mut aliens, mut columns, mut shields) = (0, 0, 0);
        for level in &setup.levels {
            let bosses = level.boss.iter().len();
            for wave in &level.waves {
                let (hung, across) = (wave.letters().count() + bosses, wave.columns.len());
                aliens = aliens.max(hung + room_to_grow(hung, across));
                let entries = hanging::flatten(&wave.hangings).into_iter();
                let listed: usize = entries.map(|it| it.threads().max(1)).sum();
                let for_stragglers = usize::from(wave.settings.stragglers > 0);
                let for_boss = bosses * (across + BOSS_COLUMNS);
                columns = columns.max(across + listed + for_stragglers + for_boss);
            }
            shields = shields.max(level.shields as usize);
        }
        if setup.mode.is_endless() {
            aliens = aliens.max(2 * night::MAX_ALIENS);
            (columns, shields) = (columns.max(night::MAX_COLUMNS), shields.max(night::MAX_SHIELDS));
        }
        let any = species.iter().find_map(|it| species.share(it.key(), &mut Journal::default()));
        let alien = any.map(|species| Box::new(Alien::leaf(species, AlienId(0))));
        let column = AlienColumn::new(0, 0, Material::Wire, End::Aliens);
        Self {
            aliens: alien.map_or_default(|alien| vec![alien; aliens]),
            columns: (0..columns).map(|_| empty(column, MAX_ROWS).into()).collect(),
            bosses: boss.into_iter().map(|boss| empty(boss, 1).into()).collect(),
            shields: (0..shields).map(|number| empty(Shield { number }, PATCHES).into()).collect(),
            patches: vec![Box::default(); shields * PATCHES],
            pins: vec![Box::default(); MAX_FITTINGS],
        }
    }

    /// Makes the tree `target` a copy of `source`.
    pub(super) fn copy_tree<T: Clone>(&mut self, source: &Group<T>, target: &mut Group<T>) {
        target.recycle_children(self);
        target.copy_from(source, |child| self.copy(child));
    }

    /// A copy of `piece` and all under it. It allocates only if the spares have run out.
    pub(super) fn copy(&mut self, piece: &dyn Piece) -> Box<dyn Piece> {
        let mut visitor = CopyVisitor { spares: self, copy: None };
        piece.accept(&mut visitor);
        visitor.copy.expect("`CopyVisitor` has a method for every type that a group holds")
    }
}

impl<T> Group<T> {
    pub(super) fn recycle_children(&mut self, spares: &mut Spares) {
        self.children.drain(..).for_each(|child| child.recycle(spares));
    }
}

fn empty<T>(item: T, room: usize) -> Group<T> {
    Group::new(item, Vec::with_capacity(room))
}

/// A copy of a tree in new boxes, with as much room to grow as it has.
pub(super) fn new_copy<T: Clone>(source: &Group<T>) -> Group<T> {
    let mut copy = empty(source.item.clone(), source.children.capacity());
    Spares::default().copy_tree(source, &mut copy);
    copy
}

struct CopyVisitor<'a> {
    spares: &'a mut Spares,
    copy: Option<Box<dyn Piece>>,
}

impl CopyVisitor<'_> {
    fn leaf<T: Piece + Clone>(&mut self, source: &T, mut spare: Option<Box<T>>) -> Answer {
        spare.iter_mut().for_each(|spare| T::clone_from(spare, source));
        self.copy = Some(spare.unwrap_or_else(|| Box::new(source.clone())));
        Answer::Hit
    }

    fn group<T: Clone>(&mut self, source: &Group<T>, mut spare: Option<Box<Group<T>>>) -> Answer
    where
        Group<T>: Piece,
    {
        spare.iter_mut().for_each(|spare| self.spares.copy_tree(source, spare));
        self.copy = Some(spare.unwrap_or_else(|| Box::new(new_copy(source))));
        Answer::Hit
    }
}

impl Visitor for CopyVisitor<'_> {}

impl PieceVisitor<'_> for CopyVisitor<'_> {
    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let spare = self.spares.aliens.pop();
        self.leaf(alien, spare)
    }

    fn visit_patch(&mut self, patch: &Leaf<ShieldPatch>) -> Answer {
        let spare = self.spares.patches.pop();
        self.leaf(patch, spare)
    }

    fn visit_pin(&mut self, pin: &Leaf<Pin>) -> Answer {
        let spare = self.spares.pins.pop();
        self.leaf(pin, spare)
    }

    fn visit_column(&mut self, column: &Group<AlienColumn>) -> Answer {
        let spare = self.spares.columns.pop();
        self.group(column, spare)
    }

    fn visit_boss(&mut self, boss: &Group<Boss>) -> Answer {
        let spare = self.spares.bosses.pop();
        self.group(boss, spare)
    }

    fn visit_shield(&mut self, shield: &Group<Shield>) -> Answer {
        let spare = self.spares.shields.pop();
        self.group(shield, spare)
    }
}

impl Clone for Spares {
    fn clone(&self) -> Self {
        /// Each list keeps room for the boxes that are in the trees now.
        fn list<T>(boxes: &Vec<Box<T>>, copy: fn(&T) -> T) -> Vec<Box<T>> {
            let mut list = Vec::with_capacity(boxes.capacity());
            list.extend(boxes.iter().map(|piece| Box::new(copy(piece))));
            list
        }
        Self {
            aliens: list(&self.aliens, Leaf::clone),
            columns: list(&self.columns, new_copy),
            bosses: list(&self.bosses, new_copy),
            shields: list(&self.shields, new_copy),
            patches: list(&self.patches, Leaf::clone),
            pins: list(&self.pins, Leaf::clone),
        }
    }
}

/// Spares are memory, not state.
impl Hash for Spares {
    fn hash<H: Hasher>(&self, _state: &mut H) {}
}
