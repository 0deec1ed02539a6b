//! Particles: what is left of anything that comes apart. Hundreds are made and lost in a
//! second, so they come from a pool.

use super::stitch;
use crate::game::Dice;
use crate::game::field::fine;
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::{ObjectPool, Pool, Poolable};
use crate::view::{Canvas, Colour};

/// Enough for a dozen aliens at once. Past that, nobody would miss one.
const MOST: usize = 640;
/// Fine units a tick, gained on each tick.
const GRAVITY: i32 = 7;
/// For its last ticks a stitch is in shadow.
const FADES_FOR: u32 = 9;

#[derive(Default)]
pub struct Particle {
    /// In fine units.
    pub at: Point,
    pub velocity: Point,
    pub colour: Colour,
    /// Ticks for which it still holds its place.
    pub holds: u32,
    /// Ticks that it has left after that.
    pub life: u32,
}

impl Poolable for Particle {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn is_spent(&self) -> bool {
        self.life == 0
    }
}

pub struct Particles {
    pub pool: Pool<Particle>,
    dice: Dice,
}

impl Particles {
    pub fn new(dice: Dice) -> Self {
        Self { pool: Pool::new(MOST), dice }
    }

    /// Throws `count` stitches out from `at`, at up to `speed`.
    pub fn scatter(&mut self, at: Point, count: usize, speed: i32, colours: &[Colour]) {
        for &colour in colours.iter().cycle().take(count) {
            let [x, y] = [0; 2].map(|_| self.dice.between(-speed, speed));
            let life = self.dice.between(14, 28) as u32;
            let velocity = Point::new(x, y - speed / 3);
            self.add(Particle { at, velocity, colour, holds: 0, life });
        }
    }

    /// Turns a picture whose middle is at `at` into particles, row by row from the bottom.
    pub fn break_up(&mut self, picture: &Canvas, at: Point) {
        let (width, height) = (picture.width(), picture.height());
        // Every other stitch is enough, and fewer of a great alien's.
        let sparseness = 2.max(width * height / 400);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let colour = picture.get(x, y);
            if matches!(colour, Colour::Bare | Colour::Orange) || (x + y) % sparseness != 0 {
                continue;
            }
            let from_middle = Point::new(x - width / 2, y - height / 2);
            let [across, up] = [0; 2].map(|_| self.dice.between(-45, 45));
            let life = self.dice.between(14, 32) as u32;
            self.add(Particle {
                at: at + Point::new(fine(from_middle.x), fine(from_middle.y)),
                velocity: Point::new(from_middle.x * 260 / width + across, up - 50),
                colour,
                holds: ((height - 1 - y) * 9 / height) as u32,
                life,
            });
        }
    }

    fn add(&mut self, particle: Particle) {
        if let Some((_, slot)) = self.pool.acquire() {
            *slot = particle;
        }
    }

    pub fn advance(&mut self) {
        self.pool.for_each_mut(|particle| {
            if particle.holds > 0 {
                particle.holds -= 1;
                return;
            }
            let Point { x, y } = particle.velocity;
            particle.velocity = Point::new(x * 15 / 16, y * 31 / 32 + GRAVITY);
            particle.at = particle.at + particle.velocity;
            particle.life -= 1;
        });
        self.pool.release_spent();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (_, &Particle { at, colour, life, .. }) in self.pool.iter() {
            let at = stitch(at);
            canvas.set(at.x, at.y, if life > FADES_FOR { colour } else { colour.shadow() });
        }
    }
}
