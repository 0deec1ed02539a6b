//! The way that the last throw of a puzzle went. It stays until the next, to aim that one by.

use super::stitch;
use crate::game::World;
use crate::patterns::geometry::Point;
use crate::view::shapes::path;
use crate::view::{Canvas, Colour};

/// A point for each tick on which the missile moves: several times what a throw needs.
const MAX_POINTS: usize = 256;

pub struct Trail {
    points: Vec<Point>,
    is_in_flight: bool,
}

impl Trail {
    pub fn new() -> Self {
        Self { points: Vec::with_capacity(MAX_POINTS), is_in_flight: false }
    }

    pub fn update(&mut self, world: &World) {
        if world.throws_left().is_none() {
            return self.points.clear();
        }
        let missiles = || world.ships.iter().map(|ship| &ship.missiles[0]);
        let flying = missiles().find(|missile| !missile.state().is_home());
        let was_in_flight = std::mem::replace(&mut self.is_in_flight, flying.is_some());
        let Some(missile) = flying else { return };
        if !was_in_flight {
            self.points.clear();
            self.points.push(stitch(missile.flight.was));
        }
        let at = stitch(missile.flight.at);
        if self.points.last() != Some(&at) && self.points.len() < MAX_POINTS {
            self.points.push(at);
        }
    }

    /// A finished throw is kept through a jump, since it is after an undo that it is most wanted.
    pub fn jump(&mut self) {
        if std::mem::take(&mut self.is_in_flight) {
            self.points.clear();
        }
    }

    /// Dots on the way out, and dashes on the way home.
    pub fn draw(&self, canvas: &mut Canvas) {
        let mut step = 0;
        for &[from, to] in self.points.array_windows().filter(|_| !self.is_in_flight) {
            let is_outward = to.x == from.x && to.y < from.y;
            for at in path(from, to).skip(1) {
                step += 1;
                match is_outward {
                    true if step % 3 == 0 => canvas.set(at.x, at.y, Colour::Violet),
                    false if step % 5 < 3 => canvas.set(at.x, at.y, Colour::Teal),
                    _ => {}
                }
            }
        }
    }
}
