//! The ending's sky and land. The land is the cloth, with a level's motif in each patch, and the
//! sunrise brings out its colours.

use std::f32::consts::TAU;

use super::{SUNRISE, VERSE_BAND, between, through};
use crate::patterns::geometry::Point;
use crate::screens::Painter;
use crate::screens::widgets::{MIDDLE, level_grid};
use crate::view::{Area, Colour, Placement, Theme, VisualOptions, WIDTH, scatter};

pub const MOON: Point = Point::new(256, 44);
pub const MOON_RADIUS: i32 = 25;
const HORIZON: i32 = 112;
/// The top of the nearest patches, which carry the motifs.
const PATCHES_TOP: i32 = 125;
const PATCH: Point = Point::new(36, 21);
const PATCHES_ACROSS: i32 = 9;
const FLOSSES: [Colour; 5] =
    [Colour::Leaf, Colour::Teal, Colour::Gold, Colour::Violet, Colour::Rose];

pub fn draw(painter: &mut Painter, visuals: VisualOptions, levels: usize) {
    let day = through(painter.age, SUNRISE, 330);
    // By way of the cloth that lies between them, so that no step in brightness is a flash.
    painter.canvas.clear(match day {
        ..0.15 => Theme::Midnight,
        ..0.45 => Theme::Dusk,
        _ => Theme::Dawn,
    });
    if !visuals.high_contrast {
        stars(painter, day, visuals.flashes);
    }
    moon(painter, through(painter.age, SUNRISE - 30, 200));
    if day > 0.0 {
        sun(painter, 1.0 - (1.0 - day).powi(2));
    }
    hills(painter);
    patches(painter, levels);
    shade(painter, between(-20, WIDTH * 2 / 3, through(painter.age, SUNRISE + 50, 230)));
}

/// They go out one by one as the day comes.
fn stars(painter: &mut Painter, day: f32, twinkles: bool) {
    for star in between(0, 60, (2.0 * day).min(1.0))..60 {
        let [x, y] = [(1, WIDTH), (2, HORIZON)].map(|(it, most)| scatter(star, it) as i32 % most);
        let is_bright = twinkles && (painter.age / 50 + star as u32).is_multiple_of(7);
        let place = Placement::at(x, y).frame(usize::from(star % 6 == 0 || is_bright));
        painter.sprite(
            "star",
            place.tinted(if star % 3 == 0 { Colour::Silver } else { Colour::Iris }),
        );
    }
}

fn moon(painter: &mut Painter, set: f32) {
    let at = MOON + Point::new(between(0, 100, set * set), between(0, 50, set * set));
    let halo = Point::new(MOON_RADIUS + 6, MOON_RADIUS + 6);
    painter.canvas.ring(at, halo, 48, |_| Colour::Silver);
    painter.canvas.disc(at, MOON_RADIUS, Colour::Silver);
    painter.canvas.disc(at - Point::new(1, 1), MOON_RADIUS - 2, Colour::Cream);
    for (x, y, radius) in [(-9, -9, 4), (9, 4, 5), (-7, 11, 2), (7, -13, 2)] {
        painter.canvas.disc(at + Point::new(x, y), radius, Colour::Silver);
        painter.canvas.disc(at + Point::new(x + 1, y + 1), radius - 1, Colour::Cream);
    }
}

fn sun(painter: &mut Painter, risen: f32) {
    const RAYS: i32 = 28;
    let at = Point::new(MIDDLE, between(HORIZON + 40, 76, risen));
    for ray in 0..RAYS {
        let (sin, cos) = (TAU * ray as f32 / RAYS as f32 + painter.age as f32 / 1500.0).sin_cos();
        let out =
            |far: f32| at + Point::new((cos * far).round() as i32, (sin * far).round() as i32);
        let (length, colour) =
            if ray % 2 == 0 { (130.0, Colour::Gold) } else { (70.0, Colour::Rose) };
        painter.canvas.dashed_line(out(38.0), out(38.0 + length * risen), 4, 2, colour);
    }
    for (radius, colour) in [(33, Colour::Rose), (31, Colour::Bare), (30, Colour::Gold)] {
        painter.canvas.disc(at, radius, colour);
    }
    painter.canvas.ring(at, Point::new(26, 26), 40, |_| Colour::Cream);
    painter.sprite("sun-face", Placement::at(at.x, at.y + 1).scale(2));
    for (x, y, frame) in [(40, 44, 0), (278, 70, 0), (246, 26, 1)] {
        let drift = between(if x < MIDDLE { -110 } else { 110 }, 0, risen);
        painter.sprite("cloud", Placement::at(x + drift, y).frame(frame).tinted(Colour::Silver));
    }
}

/// The far fields: two ridges of plain patches.
fn hills(painter: &mut Painter) {
    for x in 0..WIDTH {
        let wave =
            |length: f32, height: f32| (((x - MIDDLE) as f32 / length).cos() * height) as i32;
        for (ridge, top) in [(0, HORIZON - 6 + wave(44.0, 6.0)), (2, HORIZON + 5 - wave(27.0, 3.0))]
        {
            for y in top..VERSE_BAND.y {
                let across = x + (x - MIDDLE) * (PATCHES_TOP - y) / 60 + 4 * WIDTH + 7 * ridge;
                let floss = FLOSSES[(across / 24 + ridge) as usize % FLOSSES.len()];
                let colour = match y {
                    PATCHES_TOP.. => Colour::Bare,
                    _ if y == top => floss,
                    _ if across % 24 == 0 => Colour::Bare,
                    _ if (x + 2 * y) % 4 == 0 && y % 2 == 0 => floss,
                    _ => floss.shadow(),
                };
                painter.canvas.set(x, y, colour);
            }
        }
    }
}

fn patches(painter: &mut Painter, levels: usize) {
    for index in 0..2 * PATCHES_ACROSS {
        let (x, y) = (index % PATCHES_ACROSS * PATCH.x - 2, index / PATCHES_ACROSS * PATCH.y);
        let area = Area::new(x, PATCHES_TOP + y, PATCH.x, PATCH.y);
        let floss = FLOSSES[(2 * index) as usize % FLOSSES.len()];
        painter.canvas.fill(area, floss.shadow());
        painter.canvas.dashed_outline(area.inset(1), 2, 1, floss);
        painter.canvas.fill(Area { x: x + 7, width: PATCH.x - 15, ..area.inset(2) }, Colour::Bare);
        let middle = Placement::at(x + PATCH.x / 2 - 1, area.y + PATCH.y / 2);
        painter.sprite(&level_grid::motif(index as usize % levels), middle);
    }
}

/// Leaves the land in the night's colours, further than `reach` from the sun.
fn shade(painter: &mut Painter, reach: i32) {
    for x in 0..WIDTH {
        let top = HORIZON - 6 + (((x - MIDDLE) as f32 / 44.0).cos() * 6.0) as i32;
        for y in top..VERSE_BAND.y {
            if (x - MIDDLE).abs() + (y - HORIZON) / 2 + scatter(x, y) as i32 % 12 > reach {
                let colour = match painter.canvas.get(x, y) {
                    Colour::Bare => Colour::Bare,
                    colour if colour.shadow() == Colour::Dim => Colour::Haze,
                    _ => Colour::Dim,
                };
                painter.canvas.set(x, y, colour);
            }
        }
    }
}
