//! What the players can do, and how a charm wraps it: a decorator.
//!
//! The rules call [`Abilities`]. It hands each call to the outermost charm, together with the
//! abilities inside that charm. The charm may call those, change their answer, or leave them out.
//! Inside all charms is the plain rule.

use crate::content::Tuning;
use crate::game::event::GameEvent;
use crate::game::keepsakes::Keepsakes;
use crate::game::ship::Missile;
use crate::game::thread::Material;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;
use crate::patterns::object_pool::Handle;
use crate::patterns::strategy::{Slot, Strategy};

/// Has the methods of [`Abilities`]. Each that a charm leaves out is passed straight in.
pub trait Charm: Strategy {
    /// What players see it called, and the name of its chart.
    fn label(&self) -> &'static str;

    /// What it does, in a few words for the player.
    fn about(&self) -> &'static str {
        ""
    }

    /// A chart to draw over a ship that wears it.
    fn ship_sprite(&self) -> Option<&'static str> {
        None
    }

    fn missiles(&self, inner: Abilities<'_>) -> usize {
        inner.missiles()
    }

    fn most_cuts(&self, inner: Abilities<'_>) -> u32 {
        inner.most_cuts()
    }

    fn cuts_needed(&self, inner: Abilities<'_>, material: Material) -> Option<u32> {
        inner.cuts_needed(material)
    }

    fn after_spear(
        &self,
        inner: Abilities<'_>,
        missile: &mut Missile,
        at: Point,
        journal: &mut Journal,
    ) {
        inner.after_spear(missile, at, journal);
    }

    fn take_hit(
        &self,
        inner: Abilities<'_>,
        player: usize,
        bomb: Option<Handle>,
        at: Point,
    ) -> GameEvent {
        inner.take_hit(player, bomb, at)
    }

    fn yarn_step(&self, inner: Abilities<'_>, yarn: Point, ship: Point) -> Point {
        inner.yarn_step(yarn, ship)
    }

    fn aliens_are_awake(&self, inner: Abilities<'_>) -> bool {
        inner.aliens_are_awake()
    }

    fn forgives_a_miss(&self, inner: Abilities<'_>) -> bool {
        inner.forgives_a_miss()
    }

    fn mends_at_once(&self, inner: Abilities<'_>) -> bool {
        inner.mends_at_once()
    }

    fn yarn_is_heavy(&self, inner: Abilities<'_>) -> bool {
        inner.yarn_is_heavy()
    }
}

#[derive(Clone, Hash)]
pub struct WornCharm {
    pub charm: Slot<dyn Charm>,
    /// The tick on which it wears off, and the timer that sees to that.
    pub until: u32,
    pub timer: Handle,
}

/// The plain rules, wrapped in the keepsakes' charms, and then in those that are worn for a while.
#[derive(Clone, Copy)]
pub struct Abilities<'a> {
    lasting: &'a [Slot<dyn Charm>],
    charms: &'a [WornCharm],
    pub tuning: &'a Tuning,
}

impl<'a> Abilities<'a> {
    pub(super) fn new(charms: &'a [WornCharm], keepsakes: &'a Keepsakes) -> Self {
        Self { lasting: keepsakes.charms(), charms, tuning: keepsakes.tuning() }
    }

    /// The outermost charm, and what it wraps.
    fn unwrap_one(self) -> Option<(&'a dyn Charm, Self)> {
        if let Some((outermost, charms)) = self.charms.split_last() {
            return Some((outermost.charm.get(), Self { charms, ..self }));
        }
        let (outermost, lasting) = self.lasting.split_last()?;
        Some((outermost.get(), Self { lasting, ..self }))
    }

    /// How many missiles a ship may have out at once.
    // ANCHOR: decorator-abilities
    pub fn missiles(self) -> usize {
        self.unwrap_one().map_or(1, |(charm, inner)| charm.missiles(inner))
    }
    // ANCHOR_END: decorator-abilities

    /// How many threads one throw may cut or fray.
    pub fn most_cuts(self) -> u32 {
        self.unwrap_one().map_or(self.tuning.missile.cuts, |(charm, inner)| charm.most_cuts(inner))
    }

    /// How many cuts part a thread of `material`, if any number does.
    pub fn cuts_needed(self, material: Material) -> Option<u32> {
        match (self.unwrap_one(), material) {
            (Some((charm, inner)), _) => charm.cuts_needed(inner, material),
            (None, Material::Cord { plies }) => Some(plies),
            (None, Material::Wire) => None,
        }
    }

    /// What becomes of a missile that has taken an alien at `at`.
    pub fn after_spear(self, missile: &mut Missile, at: Point, journal: &mut Journal) {
        match self.unwrap_one() {
            Some((charm, inner)) => charm.after_spear(inner, missile, at, journal),
            None => missile.snag(at, journal),
        }
    }

    /// What comes of a hit on a ship, by `bomb` or else by a diving alien.
    pub fn take_hit(self, player: usize, bomb: Option<Handle>, at: Point) -> GameEvent {
        match self.unwrap_one() {
            Some((charm, inner)) => charm.take_hit(inner, player, bomb, at),
            None => GameEvent::ShipHit { player, at },
        }
    }

    /// How far yarn at `yarn` moves in a tick, when the nearest ship is at `ship`.
    pub fn yarn_step(self, yarn: Point, ship: Point) -> Point {
        match self.unwrap_one() {
            Some((charm, inner)) => charm.yarn_step(inner, yarn, ship),
            None => Point::new(0, self.tuning.rewards.yarn_speed.step),
        }
    }

    /// Whether aliens attack, sink, swing and spawn.
    pub fn aliens_are_awake(self) -> bool {
        self.unwrap_one().is_none_or(|(charm, inner)| charm.aliens_are_awake(inner))
    }

    /// Whether a throw that does nothing leaves the chain as it is.
    pub fn forgives_a_miss(self) -> bool {
        self.unwrap_one().is_some_and(|(charm, inner)| charm.forgives_a_miss(inner))
    }

    /// Whether yarn mends a shield as it is caught, with no throw.
    pub fn mends_at_once(self) -> bool {
        self.unwrap_one().is_some_and(|(charm, inner)| charm.mends_at_once(inner))
    }

    /// Whether falling yarn knocks off the aliens that it meets.
    pub fn yarn_is_heavy(self) -> bool {
        self.unwrap_one().is_some_and(|(charm, inner)| charm.yarn_is_heavy(inner))
    }
}
