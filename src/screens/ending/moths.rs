//! The ending's players: the shuttle that makes the last cut, and the moths that it sets free.

use super::landscape::{MOON, MOON_RADIUS};
use super::{CUT, between, through};
use crate::content::Rulebook;
use crate::game::field::fine;
use crate::patterns::geometry::Point;
use crate::screens::Painter;
use crate::view::{Area, Colour, Placement, WIDTH, scatter};

const BEAM_Y: i32 = 3;
const LANE: i32 = 158;
/// Where the last thread holds the rod, and the moths that hang from that.
const KNOT: Point = Point::new(130, 44);
const THREADS: i32 = 5;
const HANGING: i32 = 3 * THREADS - 4;
/// The rest rise out of the land.
const MOTHS: i32 = 64;
/// The shuttle throws from one side of the thread and runs to the other.
const THROWS_FROM: i32 = KNOT.x - 12;
const RUNS_TO: i32 = KNOT.x + 70;
const THROW: u32 = CUT - 90;
const FLIGHT: u32 = 230;

pub fn draw(painter: &mut Painter, rulebook: &Rulebook) {
    // A pack's own kinds come last in its rulebook, and so first here.
    let kinds = rulebook.kinds.iter().rev().filter(|kind| kind.body_of.is_none());
    let can_fly = kinds.filter(|kind| kind.width.fine > fine(13));
    let sprites: Vec<&str> = can_fly.map(|kind| &*kind.sprite).collect();
    hanging(painter);
    for moth in (0..MOTHS).rev() {
        fly(
            painter,
            moth,
            sprites.get(moth as usize % sprites.len().max(1)).unwrap_or(&"dustling"),
        );
    }
    shuttle(painter);
}

/// How far the rod has swung to the side.
fn swing(age: u32) -> i32 {
    ((CUT.saturating_sub(age) as f32 / 24.0).sin() * 3.0).round() as i32
}

fn hanging(painter: &mut Painter) {
    let (age, canvas) = (painter.age, &mut *painter.canvas);
    for (y, colour) in (0..BEAM_Y).zip([Colour::Bronze, Colour::Wood, Colour::Umber]) {
        canvas.fill(
            Area::new(0, y - between(0, BEAM_Y, through(age, CUT + 200, 30)), WIDTH, 1),
            colour,
        );
    }
    let since = age.saturating_sub(CUT).min(200) as i32;
    let knot = KNOT + Point::new(swing(age), since * since / 40);
    let (top, parted) = (Point::new(KNOT.x, BEAM_Y), Point::new(KNOT.x, 26));
    if age < CUT {
        canvas.line(top, knot, Colour::Cream);
    } else if since < 60 {
        canvas.line(
            top,
            Point::new(KNOT.x, between(parted.y, BEAM_Y, since as f32 / 60.0)),
            Colour::Cream,
        );
        canvas.line(knot + Point::new(since / 4, since / 5 - 16), knot, Colour::Cream);
        canvas.ring(parted, Point::new(since, since), 24, |_| Colour::Gold);
    }
    canvas.fill(Area::new(knot.x - 54, knot.y, 109, 1), Colour::Bronze);
    canvas.fill(Area::new(knot.x - 54, knot.y + 1, 109, 1), Colour::Wood);
    for moth in (0..HANGING).filter(|_| age < CUT) {
        let at = knot + perch(moth);
        canvas.line(Point::new(at.x, knot.y), at, Colour::Silver);
    }
}

/// Where a hanging moth is, from the knot. The outer threads are shorter.
fn perch(moth: i32) -> Point {
    let (thread, row) = match moth {
        ..8 if moth >= THREADS => (moth - THREADS + 1, 1),
        ..8 => (moth, 0),
        _ => (moth - 7, 2),
    };
    Point::new(26 * (thread - THREADS / 2), 13 + 14 * row)
}

/// Each takes a wide curve to the moon, and shrinks to a speck on the way.
fn fly(painter: &mut Painter, moth: i32, sprite: &str) {
    let (age, luck) = (painter.age, |which: i32, most: i32| scatter(moth, which) as i32 % most);
    let leaves = CUT + if moth < HANGING { 6 * moth } else { 30 + 4 * moth } as u32;
    let flown = through(age, leaves, FLIGHT);
    if flown == 1.0 || moth >= HANGING && flown == 0.0 {
        return;
    }
    let start = match moth {
        ..HANGING => KNOT + perch(moth) + Point::new(swing(age), 0),
        _ => Point::new(luck(0, WIDTH), 174),
    };
    let bend = Point::new(luck(1, 60) - 40, luck(2, 70) - 10);
    let end = MOON + Point::new(luck(3, 24) - 8, luck(4, 30) - 15);
    let along = |from, by, to| between(between(from, by, flown), between(by, to, flown), flown);
    let flutter = ((age + 9 * moth as u32) as f32 / 9.0).sin() * 2.0 * through(age, CUT, 20);
    let at =
        Point::new(along(start.x, bend.x, end.x), along(start.y, bend.y, end.y) + flutter as i32);
    let ticks_a_wingbeat = if age < CUT { 26 } else { 7 };
    let place =
        Placement::at(at.x, at.y).frame((age / ticks_a_wingbeat + moth as u32) as usize % 2);
    let from_moon = at - MOON;
    let is_on_moon = from_moon.x.pow(2) + from_moon.y.pow(2) < MOON_RADIUS.pow(2);
    let is_near = flown < if moth % 5 == 0 { 0.97 } else { 0.66 + luck(5, 20) as f32 / 100.0 };
    let place = if is_on_moon { place.tinted(Colour::Ink) } else { place };
    painter.sprite(if is_near { sprite } else { "far-moth" }, place);
}

fn shuttle(painter: &mut Painter) {
    let age = painter.age;
    let x = between(40, THROWS_FROM, through(age, 20, 60))
        + between(0, RUNS_TO - THROWS_FROM, through(age, THROW + 25, 50))
        + between(0, WIDTH, through(age, CUT + 460, 160));
    let (nose, snag) = (Point::new(x, LANE - 3), Point::new(THROWS_FROM, BEAM_Y));
    // It comes home at a pace that crosses the thread at the moment of the cut.
    let (out, back) = (through(age, THROW, 30), through(age, CUT - 6, 40));
    let tip = match out > 0.0 && back < 1.0 {
        true => Point::new(between(snag.x, x, back), between(nose.y, snag.y, out - back)),
        false => nose - Point::new(0, 5),
    };
    painter.canvas.line(nose, tip + Point::new(0, 5), Colour::Rose);
    painter.sprite("needle", Placement::at(tip.x, tip.y + 3));
    painter.sprite("shuttle", Placement::at(x, LANE));
}
