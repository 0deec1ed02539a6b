//! Draws a ring round the alien that the work picks.

use super::work;
use crate::game::World;
use crate::hooks::Wiring;
use crate::patterns::geometry::Point;
use crate::view::{Canvas, Colour, stitch};

pub struct Exercise;

impl Wiring for Exercise {
    fn draw(&self, world: &World, canvas: &mut Canvas) {
        if let Some(alien) = work::prize(world.board.grid()) {
            canvas.ring(stitch(alien.centre()), Point::new(13, 9), 64, |_| Colour::Gold);
        }
    }
}
