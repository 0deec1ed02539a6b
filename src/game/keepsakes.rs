//! The keepsakes that the players hold, and the numbers as those have changed them.

use smallvec::SmallVec;

use super::charm::Charm;
use crate::content::Tuning;
use crate::content::keepsake::{Changes, MAX_KEEPSAKES};
use crate::content::tuning::DifficultyScale;
use crate::content::units::{Percent, STITCH};
use crate::patterns::strategy::Slot;

#[derive(Clone, Hash)]
pub struct Keepsakes {
    /// Places in the rulebook's list, in the order in which they were taken.
    held: SmallVec<u8, MAX_KEEPSAKES>,
    /// The charms that they give for good, innermost first.
    charms: SmallVec<Slot<dyn Charm>, 8>,
    tuning: Tuning,
    scale: DifficultyScale,
    spear_points: Percent,
    cut_points: Percent,
}

impl Keepsakes {
    /// None, in a game with these numbers.
    pub(super) fn new(tuning: Tuning, scale: DifficultyScale) -> Self {
        let (held, charms) = Default::default();
        Self { held, charms, tuning, scale, spear_points: Percent(100), cut_points: Percent(100) }
    }

    /// The place of each in the rulebook's list.
    pub fn held(&self) -> impl Iterator<Item = usize> {
        self.held.iter().map(|&index| index.into())
    }

    pub fn charms(&self) -> &[Slot<dyn Charm>] {
        &self.charms
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub(super) fn scale(&self) -> DifficultyScale {
        self.scale
    }

    pub(super) fn spear_worth(&self, points: u64) -> u64 {
        share_of(points, self.spear_points)
    }

    pub(super) fn cut_worth(&self, points: u64) -> u64 {
        share_of(points, self.cut_points)
    }

    pub(super) fn add(&mut self, index: usize, charm: Option<Slot<dyn Charm>>) {
        self.held.push(index as u8);
        self.charms.extend(charm);
    }

    /// However many changes pile up, every number stays where the game can be played.
    pub(super) fn change(&mut self, by: &Changes) {
        let scale = |number: &mut i32, by: Percent, least: i32, most: i32| {
            *number = by.of(*number).clamp(least.min(*number), most.max(*number));
        };
        let stretch =
            |ticks: &mut u32, by: Percent| *ticks = by.of(*ticks as i32).clamp(1, 7200) as u32;
        let add = |count: &mut u32, by: i32| *count = count.saturating_add_signed(by).max(1);
        let Tuning { ship, missile, rewards, .. } = &mut self.tuning;
        scale(&mut ship.speed.step, by.speed, STITCH, 6 * STITCH);
        scale(&mut ship.hurt_width.fine, by.hurt_width, STITCH, 19 * STITCH);
        scale(&mut missile.throw_speed.step, by.throw_speed, 2 * STITCH, 15 * STITCH);
        scale(&mut missile.snuff_reach.fine, by.snuff_reach, 0, 24 * STITCH);
        scale(&mut rewards.yarn_speed.step, by.yarn_speed, STITCH / 4, 5 * STITCH);
        scale(&mut self.spear_points.0, by.spear_points, 0, 10_000);
        scale(&mut self.cut_points.0, by.cut_points, 1, 10_000);
        scale(&mut self.scale.descent.0, by.descent, 10, 800);
        scale(&mut self.scale.attack_pace.0, by.attack_pace, 10, 800);
        scale(&mut self.scale.bomb_speed.0, by.bomb_speed, 25, 250);
        stretch(&mut missile.snag.0, by.snag);
        stretch(&mut rewards.charm_lasts.0, by.charm_lasts);
        add(&mut ship.lives, by.lives);
        add(&mut missile.cuts, by.cuts);
        add(&mut rewards.longest_chain, by.longest_chain);
        add(&mut rewards.big_cut, by.big_cut);
    }
}

fn share_of(points: u64, share: Percent) -> u64 {
    points.saturating_mul(share.0.unsigned_abs().into()) / 100
}
