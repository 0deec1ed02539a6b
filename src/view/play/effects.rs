//! Turns each tick's cues into things that linger: particles, popups, a flash, a shake.

use super::DrawContext;
use super::particles::Particles;
use super::popups::Popup;
use super::popups::PopupShape::{self, Chart, Gone, Offcut, Ring, Score};
use super::sprite_cache::SpriteCache;
use crate::content::units::{STITCH, TICKS_PER_SECOND};
use crate::game::cues::{Effect, EffectKind};
use crate::game::field::{distance, fine};
use crate::game::{Dice, World};
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::{ObjectPool, Pool};
use crate::view::Canvas;
use crate::view::Colour::{self, Bronze, Cream, Gold, Leaf, Rose, Silver, Teal, Violet, Wood};

/// The rules draw from stream 0, and nothing here can disturb it.
const STREAM: u64 = 0x7669_6577;
const MAX_POPUPS: usize = 32;
/// Ticks for which the top bar flashes after a big cut...
const FLASH: u32 = 9;
/// ...and the fewest from one flash to the next.
const FLASH_GAP: u32 = TICKS_PER_SECOND / 2;
/// Rows by which the field is thrown on each tick after a lost life. Each change paints the whole
/// field again, so there are few.
const SHAKE: [i32; 9] = [2, 2, 2, -1, -1, -1, 1, 1, 1];

pub struct Effects {
    pub particles: Particles,
    pub popups: Pool<Popup>,
    since_flash: u32,
    since_shake: u32,
}

impl Effects {
    pub fn new(world: &World) -> Self {
        Self {
            particles: Particles::new(Dice::new(world.setup.seed, STREAM)),
            popups: Pool::new(MAX_POPUPS),
            since_flash: u32::MAX,
            since_shake: u32::MAX,
        }
    }

    pub fn clear(&mut self) {
        self.particles.pool.release_all();
        self.popups.release_all();
        (self.since_flash, self.since_shake) = (u32::MAX, u32::MAX);
    }

    pub fn update(&mut self, world: &World, sprite_cache: &SpriteCache) {
        self.since_flash = self.since_flash.saturating_add(1);
        self.since_shake = self.since_shake.saturating_add(1);
        self.particles.advance();
        self.popups.for_each_mut(|popup| popup.age += 1);
        for &effect in world.output.effects() {
            self.begin(effect, sprite_cache);
        }
        self.popups.release_spent();
    }

    fn begin(&mut self, Effect { kind, at }: Effect, sprite_cache: &SpriteCache) {
        match kind {
            EffectKind::Unravel(letter) => {
                self.particles.break_up(&sprite_cache.of(letter).stitches, at)
            }
            EffectKind::Wound => self.burst(at, 14, &[Cream, Rose], Ring(7, Cream)),
            EffectKind::Glance => self.burst(at, 5, &[Gold], Chart("glint")),
            EffectKind::Cut { tip } => {
                self.add(Offcut(tip), at);
                self.burst(at, 8, &[Cream], Chart("glint"));
            }
            EffectKind::Score { points, aliens } => self.score(points, aliens, at),
            EffectKind::BigCut => {
                self.burst(at, 24, &[Gold, Cream], Ring(44, Gold));
                if self.since_flash >= FLASH_GAP {
                    self.since_flash = 0;
                }
            }
            EffectKind::Snuff => self.add(Chart("smoke"), at),
            EffectKind::Burn => self.burst(at, 8, &[Teal, Rose, Violet], Chart("smoke")),
            EffectKind::Mend => self.burst(at, 6, &[Leaf], Ring(8, Leaf)),
            EffectKind::Yarn => self.particles.scatter(at, 6, 110, &[Cream, Violet]),
            EffectKind::Charm => self.burst(at, 20, &[Gold, Cream], Ring(22, Gold)),
            EffectKind::Thimble => self.burst(at, 24, &[Silver, Cream], Ring(18, Cream)),
            EffectKind::Arrive => self.add(Ring(12, Leaf), at),
            EffectKind::Knot { radius } => {
                self.add(Ring(radius / STITCH, Teal), at);
                self.burst(at, 16, &[Rose, Teal], Chart("knot"));
            }
            EffectKind::LifeLost { .. } => {
                self.particles.scatter(at, 90, 420, &[Rose, Gold, Wood, Bronze, Cream]);
                self.add(Ring(30, Rose), at);
                self.since_shake = 0;
            }
        }
    }

    fn burst(&mut self, at: Point, stitches: usize, colours: &[Colour], shape: PopupShape) {
        self.particles.scatter(at, stitches, 130 + 5 * stitches as i32, colours);
        self.add(shape, at);
    }

    /// A throw's second cut comes hard on its first. One sum is easier to read than two.
    fn score(&mut self, mut points: u64, aliens: u32, at: Point) {
        self.popups.for_each_mut(|earlier| {
            if let Score { points: won, aliens: fewer } = earlier.shape
                && (1..aliens).contains(&fewer)
                && earlier.age < 15
                && distance(earlier.at, at) < fine(90)
            {
                points = points.saturating_add(won);
                earlier.shape = Gone;
            }
        });
        self.add(Score { points, aliens }, at);
    }

    fn add(&mut self, shape: PopupShape, at: Point) {
        if let Some((_, slot)) = self.popups.acquire() {
            *slot = Popup { shape, at, age: 0 };
        }
    }

    pub(super) fn draw(&self, context: DrawContext<'_>, canvas: &mut Canvas) {
        self.particles.draw(canvas);
        for (_, popup) in self.popups.iter() {
            popup.draw(context, canvas);
        }
    }

    pub fn is_flashing(&self) -> bool {
        self.since_flash < FLASH
    }

    pub fn shake(&self) -> i32 {
        SHAKE.get(self.since_shake as usize).copied().unwrap_or(0)
    }
}
