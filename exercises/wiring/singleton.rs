//! Draws the work's stars wherever the picture is empty.

use super::work;
use crate::game::World;
use crate::hooks::Wiring;
use crate::view::{Canvas, Colour};

pub struct Exercise;

impl Wiring for Exercise {
    fn draw(&self, world: &World, canvas: &mut Canvas) {
        for (number, star) in (0..).zip(work::sky()) {
            let is_bright = (world.clock.now() / 20 + number).is_multiple_of(5);
            if canvas.get(star.x, star.y) == Colour::Bare {
                canvas.set(star.x, star.y, if is_bright { Colour::Gold } else { Colour::Silver });
            }
        }
    }
}
