//! Turns a wave into a tree: its picture here, and its `hang` list in `devices.rs`.

mod devices;

use super::grid::room_to_grow;
use super::{AlienColumn, AlienGrid, Boss, End, Grip, Group, Piece, Species, aliens, pins};
use crate::content::Tuning;
use crate::content::level::BossSettings;
use crate::content::wave::Wave;
use crate::game::field::{FIELD_TOP, LEFTMOST, MIDDLE, RIGHTMOST, fine};
use crate::game::sway::Sway;
use crate::game::thread::Material;
use crate::patterns::composite::Component;
use crate::patterns::flyweight::Flyweights;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;
use crate::patterns::strategy::Slot;

/// No row starts further down than this: a long picture is squeezed to fit.
const DEEPEST: i32 = fine(108);
/// Where a boss's body waits to be let down from.
const BOSS_START: Point = Point::new(MIDDLE, fine(-70));

pub struct GridBuilder<'a> {
    pub wave: &'a Wave,
    grid: AlienGrid,
    /// From one alien to the next on a thread that is not in the picture.
    row_gap: i32,
    species: &'a Flyweights<Species>,
    journal: &'a mut Journal,
}

impl<'a> GridBuilder<'a> {
    pub fn new(
        wave: &'a Wave,
        sway: Slot<dyn Sway>,
        tuning: &Tuning,
        species: &'a Flyweights<Species>,
        journal: &'a mut Journal,
    ) -> Self {
        let mut grid = AlienGrid::new(sway);
        let gaps = wave.columns.iter().map(Vec::len).max().unwrap_or(1) as i32 - 1;
        (grid.columns, grid.top_row) = (wave.columns.len(), wave.settings.depth.fine);
        grid.row_gap = tuning.aliens.row_gap.fine.min((DEEPEST - grid.top_row) / gaps.max(1));
        grid.drop = grid.top_row + gaps * grid.row_gap;
        Self { wave, grid, row_gap: tuning.aliens.row_gap.fine, species, journal }
    }

    /// The whole tree.
    pub fn build(mut self, boss: Option<Boss>) -> Group<AlienGrid> {
        let mut pieces = match &boss {
            Some(boss) => boss.rig.get().build(&mut self),
            None => self.columns(),
        };
        self.add_hangings(&mut pieces);
        let needs_lifeline = boss.as_ref().is_some_and(|boss| boss.settings.needs_cut);
        for _ in 0..usize::from(needs_lifeline) + usize::from(self.wave.settings.stragglers > 0) {
            pieces.push(self.unused_column());
        }
        if let Some(boss) = boss {
            let body = self.body(boss.settings);
            pieces.push(Box::new(Group::new(boss, body.into_iter().collect())));
        }
        let mut grid = Group::new(self.grid, pieces);
        grid.item.began_with = aliens(&grid).count();
        let has_pins = pins(&grid).next().is_some();
        grid.item.has_pins = has_pins;
        grid.item.room = room_to_grow(grid.item.began_with, self.wave.columns.len());
        grid
    }

    /// Where the picture's column `number` is tied. A wide picture is squeezed to fit.
    pub fn anchor(&self, number: usize) -> i32 {
        let gaps = self.wave.columns.len() as i32 - 1;
        let spacing = self.wave.settings.spacing.fine.min((RIGHTMOST - LEFTMOST) / gaps.max(1));
        MIDDLE + spacing * (2 * number as i32 - gaps) / 2
    }

    /// The picture's column `number`, tied `arm` to the right of what it hangs from. Its aliens
    /// start out of sight, with the slack to come down to their rows.
    pub fn column(&mut self, number: usize, arm: i32) -> Box<dyn Piece> {
        let listed = |list: &[u32]| list.contains(&(number as u32 + 1));
        let cord = Material::Cord { plies: 1 + u32::from(listed(&self.wave.twines)) };
        let material = if listed(&self.wave.wires) { Material::Wire } else { cord };
        let mut aliens: Vec<Box<dyn Piece>> = Vec::new();
        for (row, letter) in (0..).zip(&self.wave.columns[number]) {
            let alien = letter.and_then(|it| self.grid.new_alien(it, self.species, self.journal));
            let Some(mut alien) = alien else { continue };
            alien.translate(Point::new(self.anchor(number), FIELD_TOP - 1 - alien.rect.max.y));
            alien.item.slack =
                FIELD_TOP + self.grid.top_row + row * self.grid.row_gap - alien.rest_y();
            aliens.push(Box::new(alien));
        }
        Box::new(Group::new(AlienColumn::new(number, arm, material, End::Aliens), aliens))
    }

    /// All of the picture's columns, tied to the top of the field.
    pub fn columns(&mut self) -> Vec<Box<dyn Piece>> {
        (0..self.wave.columns.len()).map(|it| self.column(it, self.anchor(it))).collect()
    }

    /// A column that is not in the picture: a boss's tie or limb.
    pub fn extra_column(
        &mut self,
        arm: i32,
        material: Material,
        end: End,
        load: Vec<Box<dyn Piece>>,
    ) -> Box<dyn Piece> {
        self.grid.columns += 1;
        Box::new(Group::new(AlienColumn::new(self.grid.columns - 1, arm, material, end), load))
    }

    fn unused_column(&mut self) -> Box<dyn Piece> {
        self.extra_column(MIDDLE, Material::Wire, End::Unused, Vec::new())
    }

    fn body(&mut self, settings: BossSettings) -> Option<Box<dyn Piece>> {
        let mut body = self.grid.new_alien(settings.body, self.species, self.journal)?;
        body.move_to(BOSS_START);
        body.item.needs_cut = settings.needs_cut;
        (body.item.grip, body.item.guarded) = (Grip::Rig, true);
        body.item.hit_points = self.wave.settings.boss_hit_points;
        Some(Box::new(body))
    }
}
