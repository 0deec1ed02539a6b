//! The charms. Each wraps only the abilities that it changes.

use super::{Abilities, Charm};
use crate::game::event::GameEvent;
use crate::game::ship::Missile;
use crate::game::thread::Material;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;
use crate::patterns::object_pool::Handle;
use crate::patterns::strategy::Strategy;

/// Takes one hit in the ship's place.
pub struct Thimble;

impl Strategy for Thimble {}

impl Charm for Thimble {
    fn label(&self) -> &'static str {
        "thimble"
    }

    fn about(&self) -> &'static str {
        "It takes one hit for you"
    }

    fn ship_sprite(&self) -> Option<&'static str> {
        Some("ward")
    }

    fn take_hit(&self, _: Abilities<'_>, _: usize, bomb: Option<Handle>, at: Point) -> GameEvent {
        GameEvent::HitBlocked { charm: self.name(), bomb, at }
    }
}

/// Gives one more missile.
pub struct Twin;

impl Strategy for Twin {}

impl Charm for Twin {
    fn label(&self) -> &'static str {
        "twin"
    }

    fn about(&self) -> &'static str {
        "You have a second needle"
    }

    // ANCHOR: decorator-twin
    fn missiles(&self, inner: Abilities<'_>) -> usize {
        inner.missiles() + 1
    }
    // ANCHOR_END: decorator-twin
}

/// Lets a missile fly on through the aliens that it takes.
pub struct Beeswax;

impl Strategy for Beeswax {}

impl Charm for Beeswax {
    fn label(&self) -> &'static str {
        "beeswax"
    }

    fn about(&self) -> &'static str {
        "The needle spears right through"
    }

    fn after_spear(&self, _: Abilities<'_>, _: &mut Missile, _: Point, _: &mut Journal) {}
}

/// Cuts one more thread, and cuts wire.
pub struct Shears;

impl Strategy for Shears {}

impl Charm for Shears {
    fn label(&self) -> &'static str {
        "shears"
    }

    fn about(&self) -> &'static str {
        "Cut wire, and one more thread"
    }

    fn most_cuts(&self, inner: Abilities<'_>) -> u32 {
        inner.most_cuts() + 1
    }

    fn cuts_needed(&self, inner: Abilities<'_>, material: Material) -> Option<u32> {
        inner.cuts_needed(material).or(Some(1))
    }
}

/// Puts the aliens to sleep.
pub struct Lavender;

impl Strategy for Lavender {}

impl Charm for Lavender {
    fn label(&self) -> &'static str {
        "lavender"
    }

    fn about(&self) -> &'static str {
        "The moths doze"
    }

    fn aliens_are_awake(&self, _: Abilities<'_>) -> bool {
        false
    }
}

/// Draws falling yarn towards the nearest ship.
pub struct Lodestone;

impl Strategy for Lodestone {}

impl Charm for Lodestone {
    fn label(&self) -> &'static str {
        "lodestone"
    }

    fn about(&self) -> &'static str {
        "Yarn drifts to you"
    }

    fn yarn_step(&self, inner: Abilities<'_>, yarn: Point, ship: Point) -> Point {
        let pull = inner.tuning.rewards.lodestone_speed.step;
        inner.yarn_step(yarn, ship) + Point::new((ship.x - yarn.x).clamp(-pull, pull), 0)
    }
}
