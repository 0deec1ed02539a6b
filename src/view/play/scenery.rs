//! Each theme's landscape, in faint colours so that it never competes with the play.

use super::frame::{self, FIELD, FIELD_BOTTOM};
use crate::patterns::geometry::Point;
use crate::view::shapes::scatter;
use crate::view::{Area, Art, Canvas, Colour, Placement, Theme, WIDTH};

/// Starts `canvas` afresh with the landscape of `theme`, and the bottom edge.
pub fn paint(art: &Art, canvas: &mut Canvas, theme: Theme) {
    canvas.clear(theme);
    match theme {
        Theme::Dusk | Theme::Lining => {
            stars(art, canvas, 5);
            canvas.disc(Point::new(268, 92), 21, Colour::Haze);
            canvas.disc(Point::new(259, 86), 19, Colour::Bare);
            hills(canvas, 0.0);
            let places = [(17, 0), (30, 1), (111, 1), (207, 0), (291, 1), (304, 0)];
            plant(art, canvas, "parsley", &places);
        }
        Theme::Midnight => {
            stars(art, canvas, 2);
            let moon = Point::new(58, 88);
            canvas.disc(moon, 30, Colour::Bare);
            canvas.ring(moon, Point::new(27, 27), 56, |_| Colour::Haze);
            canvas.disc(moon, 21, Colour::Haze);
            for (x, y, radius) in [(-7, -8, 4), (8, 3, 5), (-6, 9, 2), (6, -11, 2)] {
                let crater = Point::new(radius, radius);
                canvas.ring(moon + Point::new(x, y), crater, 8 * radius, |_| Colour::Bare);
            }
            hills(canvas, 2.0);
            let places = [(16, 0), (31, 1), (104, 1), (120, 0), (206, 1), (288, 1), (303, 0)];
            plant(art, canvas, "fir", &places);
        }
        Theme::Dawn => {
            sunrise(canvas, Point::new(WIDTH / 2, 158));
            for (x, y, frame) in [(44, 72, 0), (268, 52, 0), (290, 104, 1), (92, 36, 1)] {
                art.draw(canvas, "cloud", Placement::at(x, y).frame(frame));
            }
            hills(canvas, 4.0);
            plant(art, canvas, "reed", &[(14, 0), (25, 1), (34, 0), (287, 1), (296, 0), (306, 1)]);
        }
    }
    canvas.fill(Area { width: 7, ..FIELD }, Colour::Bare);
    canvas.fill(Area { x: WIDTH - 7, ..FIELD }, Colour::Bare);
    frame::bottom_edge(canvas);
}

/// A star in one of every `rarity` squares of sky.
fn stars(art: &Art, canvas: &mut Canvas, rarity: u32) {
    const SQUARE: i32 = 20;
    for (across, down) in (0..WIDTH / SQUARE).flat_map(|x| (1..6).map(move |y| (x, y))) {
        let luck = |which: i32| scatter(across + 31 * which, down);
        if luck(0) % rarity == 0 {
            let [x, y] = [1, 2].map(|which| (luck(which) % 15) as i32);
            let place = Placement::at(across * SQUARE + x, down * SQUARE + y);
            art.draw(canvas, "star", place.frame(luck(3) as usize));
        }
    }
}

fn sunrise(canvas: &mut Canvas, sun: Point) {
    const RAYS: i32 = 18;
    for ray in 1..RAYS {
        let (sin, cos) = (std::f32::consts::PI * ray as f32 / RAYS as f32).sin_cos();
        let out = |far: f32| sun - Point::new((cos * far).round() as i32, (sin * far) as i32);
        let length = if ray % 2 == 0 { 80.0 } else { 112.0 };
        canvas.dashed_line(out(54.0), out(length), 4, 2, Colour::Haze);
    }
    for (radius, colour) in [(48, Colour::Haze), (47, Colour::Bare), (44, Colour::Haze)] {
        canvas.disc(sun, radius, colour);
    }
}

/// Two ridges above the bottom edge: the far one dotted, the near one solid.
fn hills(canvas: &mut Canvas, phase: f32) {
    for x in 0..WIDTH {
        let wave = |length: f32, height: f32| ((x as f32 / length + phase).sin() * height) as i32;
        let (far, near) = (152 + wave(37.0, 5.0) + wave(13.0, 2.0), 163 - wave(51.0, 5.0));
        for y in far - 1..FIELD_BOTTOM {
            let is_drawn = y == far || y >= near || y > far && (x + y) % 2 == 0 && y % 2 == 0;
            canvas.set(x, y, if is_drawn { Colour::Haze } else { Colour::Bare });
        }
    }
}

/// Stands a frame of the chart `name` on the hills at each `x`.
fn plant(art: &Art, canvas: &mut Canvas, name: &str, places: &[(i32, usize)]) {
    for &(x, frame) in places {
        art.draw(canvas, name, Placement::at(x, 162 - art.size(name).y / 2).frame(frame));
    }
}
