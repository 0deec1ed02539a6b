//! What the game and a bot that is a program say to each other: a line of JSON for each tick, and a
//! line of buttons in answer. `design/bots.md` is the reference, and a test holds it to this code.
//!
//! Bots rely on every name and unit here. A field may be added; any other change raises [`FORMAT`].

mod answer;
mod hanging;
mod json;
mod patch_rows;
mod screen;
#[cfg(test)]
mod tests;

pub use self::answer::read_answer;
use self::json::{WriteJson, json_objects};
use self::screen::Screen;
use crate::content::units::{STITCH, TICKS_PER_SECOND};
use crate::game::World;
use crate::patterns::geometry::Point;

const FORMAT: u32 = 1;

/// Replaces `line` with what `player` can see of `world`, and a newline.
pub fn write_screen(world: &World, player: usize, line: &mut Vec<u8>) {
    line.clear();
    Screen::of(world, player).write_json(line);
    line.push(b'\n');
}

json_objects!(
    struct Place {
        x: i32,
        y: i32,
    }
);

impl Place {
    fn of(at: Point) -> Self {
        Self { x: stitches(at.x), y: stitches(at.y) }
    }
}

/// The stitch that the screen shows a place in.
fn stitches(fine: i32) -> i32 {
    fine.div_euclid(STITCH)
}

/// Stitches a second, from fine units a tick.
fn speed(step: i32) -> i32 {
    step * TICKS_PER_SECOND as i32 / STITCH
}
