//! Everything on the field but the ships: the tree of aliens, the tree of shields, the walls, and
//! the pools of bombs and yarn.

mod alien;
mod behaviour;
mod bomb;
mod boss;
mod builder;
mod column;
mod end;
mod grid;
mod piece;
mod pin;
mod query;
mod rehang;
mod release;
mod shield;
mod spares;
mod species;
mod wall;
mod yarn;

pub use alien::{Alien, Fate, Grip};
pub use behaviour::{AlienContext, Behaviour};
pub use bomb::{BOMB_HALF, Bomb, Bombs};
pub use boss::{Boss, Rig};
pub use builder::GridBuilder;
pub use column::AlienColumn;
pub use end::{End, Garland, middle_of};
pub use grid::AlienGrid;
pub use piece::{AnyVisitor, Group, Piece, PieceVisitor};
pub use pin::Pin;
pub use query::{aliens, columns, for_each_alien, for_each_column, patches, pins};
pub use release::{Part, Release};
pub use shield::{Shield, ShieldGroup, ShieldPatch};
pub use spares::Spares;
pub use species::Species;
pub use wall::{WallLeft, WallRight, Walls};
pub use yarn::{Yarn, Yarns};

use super::checksum::Shared;
use super::cues::{EffectKind, SoundKind};
use super::ids::AlienId;
use super::output::Output;
use super::sway::Sway;
use crate::content::hanging::{MAX_FITTINGS, MAX_THREADS};
use crate::content::picture::MAX_ROWS;
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::flyweight::Flyweights;
use crate::patterns::geometry::Point;
use crate::patterns::journal::{Action, Journal};
use crate::patterns::object_pool::{ObjectPool, Pool};
use crate::patterns::strategy::Slot;

/// The trees change shape only through this type, which is how no change allocates.
#[derive(Hash)]
pub struct Board {
    grid: Group<AlienGrid>,
    shields: Group<ShieldGroup>,
    walls: Walls,
    bombs: Bombs,
    yarn: Yarns,
    /// The level's waves, built when it starts. Each is copied into `grid` when its turn comes.
    waves: Shared<Vec<Group<AlienGrid>>>,
    species: Shared<Flyweights<Species>>,
    spares: Spares,
}

impl Board {
    pub(super) fn new(species: Flyweights<Species>, spares: Spares, sway: Slot<dyn Sway>) -> Self {
        Self {
            grid: Group::new(
                AlienGrid::new(sway),
                Vec::with_capacity(MAX_THREADS + 3 * MAX_FITTINGS),
            ),
            shields: Group::new(ShieldGroup::default(), Vec::with_capacity(8)),
            walls: Walls::default(),
            bombs: Pool::new(128),
            yarn: Pool::new(96),
            waves: Shared::default(),
            species: Shared::new(species),
            spares,
        }
    }

    pub fn grid(&self) -> &Group<AlienGrid> {
        &self.grid
    }

    pub fn shields(&self) -> &Group<ShieldGroup> {
        &self.shields
    }

    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    pub fn bombs(&self) -> &Bombs {
        &self.bombs
    }

    pub fn yarn(&self) -> &Yarns {
        &self.yarn
    }

    pub fn species(&self) -> &Flyweights<Species> {
        &self.species
    }

    pub(super) fn grid_mut(&mut self) -> &mut Group<AlienGrid> {
        &mut self.grid
    }

    pub(super) fn shields_mut(&mut self) -> &mut Group<ShieldGroup> {
        &mut self.shields
    }

    pub(super) fn bombs_mut(&mut self) -> &mut Bombs {
        &mut self.bombs
    }

    pub(super) fn yarn_mut(&mut self) -> &mut Yarns {
        &mut self.yarn
    }

    pub(super) fn start_level(
        &mut self,
        waves: Vec<Group<AlienGrid>>,
        shields: &Group<ShieldGroup>,
    ) {
        self.waves = Shared::new(waves);
        self.spares.copy_tree(shields, &mut self.shields);
    }

    /// Puts the level's wave `number` on the board, to be let down in `wait` ticks.
    // ANCHOR: prototype-wave
    pub(super) fn start_wave(&mut self, number: usize, wait: u32) {
        self.spares.copy_tree(&self.waves[number], &mut self.grid);
        self.grid.item.wait = wait;
    }
    // ANCHOR_END: prototype-wave

    /// An alien of the kind with `letter`, to be let down by `slack`. It is not yet in the tree.
    pub(super) fn new_alien(
        &mut self,
        letter: char,
        at: Point,
        slack: i32,
        journal: &mut Journal,
    ) -> Option<Leaf<Alien>> {
        let mut alien = self.grid.item.new_alien(letter, &self.species, journal)?;
        alien.move_to(at);
        alien.item.slack = slack;
        Some(alien)
    }

    /// Hangs a new alien in a column, if the column and the wave have room for one.
    pub(super) fn add_alien(
        &mut self,
        column: usize,
        letter: char,
        at: Point,
        slack: i32,
        journal: &mut Journal,
    ) -> Option<AlienId> {
        self.grid.column(column).filter(|column| column.children.len() < MAX_ROWS)?;
        let alien = self.new_alien(letter, at, slack, journal)?;
        self.grid.item.room = self.grid.item.room.checked_sub(1)?;
        self.grid.change_column(column, |column| {
            let place = column.own_aliens().filter(|it| it.rest_y() <= at.y).count();
            column.children.insert(place, self.spares.copy(&alien));
        });
        self.grid.refit();
        Some(alien.item.id)
    }

    /// Spins a column's thread again: a new alien comes down it, to hang below any that are left.
    pub(super) fn spin(
        &mut self,
        number: usize,
        letter: char,
        output: &mut Output,
    ) -> Option<AlienId> {
        let (column, grid) = (self.grid.column(number)?, &self.grid.item);
        if !column.item.takes_aliens() {
            return None;
        }
        let line = column.item.thread.line;
        let lowest = aliens(column).map(|it| (it.rest_y(), it.item.slack + grid.row_gap)).last();
        let (y, slack) = lowest.unwrap_or((line.anchor.y, grid.top_row));
        let at = line.point_at(y);
        self.grid.change_column(number, |column| column.item.is_cut = false);
        let id = self.add_alien(number, letter, at, slack, &mut output.journal)?;
        output.sound(SoundKind::Spin, at.x);
        output.effect(EffectKind::Arrive, at + Point::new(0, slack));
        Some(id)
    }

    /// Takes the aliens that have a fate out of the tree, and counts them. Cut ones become yarn.
    pub(super) fn remove_taken_aliens(&mut self, output: &mut Output) -> usize {
        // When a boss goes, all that hung with it goes too.
        let boss_fell = self.grid.boss().is_some() && self.grid.boss_body().is_none();
        let mut taken = 0;
        for_each_alien(&mut self.grid, |alien| {
            alien.item.fate = alien.item.fate.or(boss_fell.then_some(Fate::Cut));
            let Some(fate) = alien.item.fate else { return };
            taken += 1;
            output.effect(EffectKind::Unravel(alien.item.letter()), alien.centre());
            if fate == Fate::Cut {
                self.yarn.drop_yarn(alien.centre(), alien.item.letter());
            }
        });
        let mut prune = |children: &mut Vec<Box<dyn Piece>>| {
            let gone = children.extract_if(.., |child| query::is_taken(&**child));
            gone.for_each(|alien| alien.recycle(&mut self.spares));
        };
        for_each_column(&mut self.grid, |column| prune(&mut column.children));
        self.grid.change_boss(|boss| prune(&mut boss.children));
        self.grid.item.room += taken;
        self.grid.refit();
        output.journal.note(|| (self.grid.name(), Action::Pruned(taken)));
        taken
    }

    /// Gives spent bombs and yarn back to their pools.
    // ANCHOR: spent
    pub(super) fn release_spent(&mut self) {
        let pools: [&mut dyn ObjectPool; 2] = [&mut self.bombs, &mut self.yarn];
        for pool in pools {
            pool.release_spent();
        }
    }
    // ANCHOR_END: spent

    pub(super) fn report_pools(&mut self, journal: &mut Journal) {
        self.bombs.report(journal);
        self.yarn.report(journal);
    }

    pub(super) fn restore(&mut self, source: &Self) {
        let Self { grid, shields, walls, bombs, yarn, waves, species, spares: _ } = source;
        self.spares.copy_tree(grid, &mut self.grid);
        self.spares.copy_tree(shields, &mut self.shields);
        self.bombs.clone_from(bombs);
        self.yarn.clone_from(yarn);
        (self.walls, self.waves, self.species) = (walls.clone(), waves.clone(), species.clone());
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            grid: spares::new_copy(&self.grid),
            shields: spares::new_copy(&self.shields),
            walls: self.walls.clone(),
            bombs: self.bombs.clone(),
            yarn: self.yarn.clone(),
            waves: self.waves.clone(),
            species: self.species.clone(),
            spares: self.spares.clone(),
        }
    }
}
