//! The Eclipse's darkness. The field is painted over in ink, but for eyes and pools of light round
//! the ships, tethers and bombs. Elsewhere each thing is only a shadow.

use super::frame::FIELD;
use super::stitch;
use crate::game::World;
use crate::patterns::geometry::Point;
use crate::view::canvas::{WORD, word};
use crate::view::{Canvas, Colour, WIDTH};

/// The light of day. Dusk and dawn take a tick for each step down or up.
const DAY: u8 = 48;
/// How much light each stitch in a square of four needs to show. This dithers the light's edge.
const NEEDS: [[u8; 4]; 4] = [[0, 24, 6, 30], [36, 12, 42, 18], [9, 33, 3, 27], [45, 21, 39, 15]];
/// The light that is lost with each stitch from a lamp's rim inwards.
const FALL_OFF: i32 = 6;
const SHIP_LAMP: i32 = 38;
const TETHER_LAMP: i32 = 25;
const BOMB_LAMP: i32 = 15;

type LightRow = [u8; WIDTH as usize];

pub struct Darkness {
    daylight: u8,
}

impl Darkness {
    pub fn of(world: &World) -> Self {
        Self { daylight: if world.board.grid().is_dark() { 0 } else { DAY } }
    }

    pub fn update(&mut self, world: &World) {
        self.daylight = match world.board.grid().is_dark() {
            true => self.daylight.saturating_sub(1),
            false => (self.daylight + 1).min(DAY),
        };
    }

    pub fn has_fallen(&self) -> bool {
        self.daylight < DAY
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas, high_contrast: bool) {
        let shadow = if high_contrast { Colour::Dim } else { Colour::Haze };
        for y in FIELD.y..FIELD.bottom() {
            let mut light = [self.daylight; WIDTH as usize];
            light_row(world, y, &mut light);
            darken_row(canvas.row_mut(y), &light, NEEDS[y as usize % 4], shadow);
        }
    }
}

/// Most of a row is bare and evenly lit, so a run that is like the last one is not worked out again.
fn darken_row(row: &mut [Colour], light: &LightRow, needs: [u8; 4], shadow: Colour) {
    let (runs, lights) = (row.as_chunks_mut::<WORD>().0, light.as_chunks::<WORD>().0);
    let (mut last, mut darkened) = (None, [Colour::Bare; WORD]);
    for at in 0..runs.len() {
        let (run, light) = (&mut runs[at], &lights[at]);
        let this = Some((word(run), u64::from_ne_bytes(*light)));
        if this != last {
            last = this;
            for x in 0..WORD {
                darkened[x] = if light[x] > needs[x % 4] { run[x] } else { unlit(run[x], shadow) };
            }
        }
        *run = darkened;
    }
}

#[inline(always)]
fn unlit(colour: Colour, shadow: Colour) -> Colour {
    match colour {
        Colour::Eye => Colour::Eye,
        Colour::Bare | Colour::Haze | Colour::Dim => Colour::Ink,
        _ => shadow,
    }
}

/// Adds the light of every lamp to the row at `y`.
fn light_row(world: &World, y: i32, light: &mut LightRow) {
    for manager in world.ships.iter() {
        let home = stitch(manager.nose());
        shine(light, Point::new(home.x, home.y - y), SHIP_LAMP);
        for missile in manager.missiles.iter().filter(|it| !it.state().is_home()) {
            // The tether is a lamp at its nearest point to this row.
            let tip = stitch(missile.flight.at);
            let level = y.min(home.y).max(tip.y);
            let x = tip.x + (home.x - tip.x) * (level - tip.y) / (home.y - tip.y).max(1);
            shine(light, Point::new(x, level - y), TETHER_LAMP);
        }
    }
    for (_, bomb) in world.board.bombs().iter() {
        shine(light, stitch(bomb.centre()) - Point::new(0, y), BOMB_LAMP);
    }
}

/// Lights a row from a lamp at `lamp.x`, which is `lamp.y` rows away.
fn shine(light: &mut LightRow, lamp: Point, radius: i32) {
    if lamp.y.abs() >= radius {
        return;
    }
    let (reach, fall_off) =
        (radius * radius - lamp.y * lamp.y, FALL_OFF as f32 / (2 * radius) as f32);
    // From the rim inwards, as far as the light is less than the day's.
    for across in (0..=(reach as f32).sqrt() as i32).rev() {
        // Near the rim, this grows almost in step with the distance from it.
        let bright = ((reach - across * across) as f32 * fall_off) as u8;
        let (left, right) = (lamp.x - across, lamp.x + across);
        if bright >= DAY {
            let [from, to] = [left, right + 1].map(|x| x.clamp(0, WIDTH) as usize);
            return light[from..to].fill(DAY);
        }
        raise(light, left, bright);
        raise(light, right, bright);
    }
}

#[inline(always)]
fn raise(light: &mut LightRow, x: i32, bright: u8) {
    if let Some(light) = light.get_mut(x as usize) {
        *light = bright.max(*light);
    }
}
