//! Charms: one falls from a big cut, and whoever catches it changes what both ships can do.

mod abilities;
mod kinds;
mod lasting;

use std::sync::Arc;

use smallvec::SmallVec;

pub use abilities::{Abilities, Charm, WornCharm};

use super::Dice;
use super::checksum::Shared;
use super::field::{FIELD_BOTTOM, fine};
use super::keepsakes::Keepsakes;
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::factory::Factory;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::strategy::Slot;

pub fn charms() -> Factory<Arc<dyn Charm>> {
    Factory::<Arc<dyn Charm>>::new("charm")
        .with("thimble", || Arc::new(kinds::Thimble))
        .with("twin", || Arc::new(kinds::Twin))
        .with("beeswax", || Arc::new(kinds::Beeswax))
        .with("shears", || Arc::new(kinds::Shears))
        .with("lavender", || Arc::new(kinds::Lavender))
        .with("lodestone", || Arc::new(kinds::Lodestone))
}

/// Those that a keepsake can give for good. With a thimble or lavender, no game could be lost.
pub fn lasting_charms() -> Factory<Arc<dyn Charm>> {
    Factory::<Arc<dyn Charm>>::new("charm")
        .with("twin", || Arc::new(kinds::Twin))
        .with("beeswax", || Arc::new(kinds::Beeswax))
        .with("lodestone", || Arc::new(kinds::Lodestone))
        .with("slip-knot", || Arc::new(lasting::SlipKnot))
        .with("darning-egg", || Arc::new(lasting::DarningEgg))
        .with("heavy-wool", || Arc::new(lasting::HeavyWool))
        .with("whetstone", || Arc::new(lasting::Whetstone))
}

#[derive(Clone, Hash)]
pub struct FallingCharm {
    pub charm: Slot<dyn Charm>,
}

#[derive(Clone, Default, Hash)]
pub struct Charms {
    /// Those that can fall in this level.
    stock: Shared<Vec<Slot<dyn Charm>>>,
    falling: Option<Leaf<FallingCharm>>,
    /// Innermost first.
    worn: SmallVec<WornCharm, 4>,
    /// No other falls before this tick.
    rest_until: u32,
}

impl Charms {
    pub(super) fn new(stock: Vec<Slot<dyn Charm>>) -> Self {
        Self { stock: Shared::new(stock), ..Self::default() }
    }

    pub fn abilities<'a>(&'a self, keepsakes: &'a Keepsakes) -> Abilities<'a> {
        Abilities::new(&self.worn, keepsakes)
    }

    pub fn falling(&self) -> Option<&Leaf<FallingCharm>> {
        self.falling.as_ref()
    }

    pub fn worn(&self) -> &[WornCharm] {
        &self.worn
    }

    pub(super) fn falling_mut(&mut self) -> Option<&mut FallingCharm> {
        self.falling.as_mut().map(|falling| &mut falling.item)
    }

    /// Drops a charm from `at`, unless one is falling or worn, or has been worn lately.
    pub(super) fn drop_one(&mut self, at: Point, now: u32, dice: &mut Dice) {
        if self.falling.is_none() && self.worn.is_empty() && now >= self.rest_until {
            let rect = Rect::around(at, Point::new(fine(6), fine(4)));
            let charm = dice.pick(&self.stock).cloned();
            self.falling = charm.map(|charm| Leaf::new(FallingCharm { charm }, rect));
        }
    }

    pub(super) fn advance(&mut self, speed: i32) {
        self.falling.iter_mut().for_each(|falling| falling.translate(Point::new(0, speed)));
        self.falling.take_if(|falling| falling.centre().y > FIELD_BOTTOM);
    }

    pub(super) fn catch(&mut self) -> Option<Slot<dyn Charm>> {
        self.falling.take().map(|falling| falling.item.charm)
    }

    /// Puts a charm on, round any that are worn already.
    pub(super) fn put_on(&mut self, charm: WornCharm) {
        self.worn.push(charm);
    }

    /// Takes off the charm whose type has this name. No other falls before `rest_until`.
    pub(super) fn take_off(&mut self, name: &str, rest_until: u32) -> Option<WornCharm> {
        let index = self.worn.iter().position(|worn| worn.charm.get().name() == name)?;
        self.rest_until = rest_until;
        Some(self.worn.remove(index))
    }
}
