//! The choice between two watches: keepsakes on threads, or at dawn the two ways to go on.

use super::banners::{self, BELOW_SHIELDS, MIDDLE, Prompts};
use super::frame::FIELD;
use super::{DrawContext, stitch};
use crate::content::units::TICKS_PER_SECOND;
use crate::game::{Choice, Offer};
use crate::patterns::geometry::Point;
use crate::view::{Area, Canvas, Colour, LINE_HEIGHT, Placement, ShortText, TextStyle, Theme};

/// Where the choices hang, and the radius of the hoop round each.
const HUNG_AT: i32 = 56;
const HOOP: i32 = 17;
const LET_DOWN_TIME: f32 = 24.0;
const SUNRISE_TIME: f32 = 150.0;
/// The top of the line that says what the lit choice gives.
const GIVES_TOP: i32 = 104;
/// The last seconds of an offer are counted down.
const COUNTDOWN: u32 = 10;

/// A choice's chart and name, what it gives and what it costs.
fn describe(context: DrawContext<'_>, choice: Choice) -> (ShortText, [&str; 3]) {
    let chart = |name: &str| name.chars().collect();
    match choice {
        Choice::Keepsake(index) => {
            let it = &context.world.setup.rulebook.keepsakes[index];
            (context.keepsake_chart(index), [&it.name, &it.gives, &it.costs])
        }
        Choice::End => (
            chart("cast-off"),
            ["Cast off", "The night is won. Keep your score", "The game ends here"],
        ),
        Choice::PlayOn => (
            chart("weave-on"),
            ["Weave on", "More watches, and more to score", "Each is harder than the last"],
        ),
    }
}

/// Whether the night has been lasted, and the players have yet to say what follows.
fn is_dawn(offer: &Offer) -> bool {
    offer.choices().contains(&Choice::End)
}

pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas, offer: &Offer, prompts: &Prompts) {
    let DrawContext { world, art, .. } = context;
    let age = (world.clock.now() - offer.began_at) as f32;
    if is_dawn(offer) {
        sunrise(context, canvas, (age / SUNRISE_TIME).min(1.0));
    }
    if offer.is_taken {
        return;
    }
    let y = HUNG_AT - (60.0 * (1.0 - age / LET_DOWN_TIME).max(0.0).powi(2)) as i32;
    for (place, &choice) in offer.choices().iter().enumerate() {
        let is_lit = world.ships.iter().any(|ship| offer.nearest(ship.nose().x) == place);
        let at = Point::new(stitch(Point::new(offer.x_of(place), 0)).x, y);
        let (chart, [name, ..]) = describe(context, choice);
        hoop(canvas, at, is_lit);
        art.draw(canvas, &chart, Placement::at(at.x, at.y).scale(2));
        let style = TextStyle::new(if is_lit { Colour::Gold } else { Colour::Silver });
        art.text(canvas, name, at.x, at.y + HOOP + 6, style.centred().shadow(Colour::Ink));
        if is_lit {
            art.draw(canvas, "chosen", Placement::at(at.x, at.y + HOOP + 19));
        }
    }
    let reader = &world.ships[context.words.last_mover];
    let (_, [_, gives, costs]) = describe(context, offer.choices()[offer.nearest(reader.nose().x)]);
    for (y, sign, words, colour) in
        [(0, '+', gives, Colour::Leaf), (LINE_HEIGHT, '–', costs, Colour::Rose)]
    {
        let words = ShortText::of(format_args!("{sign} {words}"));
        banners::line(art, canvas, &words, GIVES_TOP + y, TextStyle::new(colour));
    }
    let seconds = offer.ends_at.saturating_sub(world.clock.now()).div_ceil(TICKS_PER_SECOND);
    let how = match seconds {
        ..=COUNTDOWN => ShortText::of(format_args!("The lit one is yours in {seconds}")),
        _ => prompts.fill("Stand under one, and press {throw}"),
    };
    banners::line(art, canvas, &how, BELOW_SHIELDS, TextStyle::new(Colour::Cream));
}

/// An embroidery hoop on a thread. A lit one has a second ring and rays.
fn hoop(canvas: &mut Canvas, at: Point, is_lit: bool) {
    let (thread, rim) =
        if is_lit { (Colour::Cream, Colour::Gold) } else { (Colour::Silver, Colour::Wood) };
    canvas.line(Point::new(at.x, FIELD.y), at, thread);
    if is_lit {
        canvas.ring(at, Point::new(HOOP + 4, HOOP + 4), 24, |_| Colour::Cream);
        canvas.disc(at, HOOP + 1, Colour::Bronze);
    }
    canvas.fill(Area::new(at.x - 2, at.y - HOOP - 3, 5, 3), Colour::Bronze);
    canvas.disc(at, HOOP, rim);
    canvas.disc(at, HOOP - 1, Colour::Ink);
}

/// The sun comes up between the two choices, from behind the skyline.
fn sunrise(context: DrawContext<'_>, canvas: &mut Canvas, risen: f32) {
    const SKYLINE: i32 = 72;
    const RAYS: i32 = 14;
    canvas.clear(Theme::Dawn);
    let sun = Point::new(MIDDLE, SKYLINE + 22 - (46.0 * risen * (2.0 - risen)) as i32);
    for ray in 0..=RAYS {
        let (sin, cos) = (std::f32::consts::PI * (ray as f32 / RAYS as f32 * 1.2 - 0.1)).sin_cos();
        let out =
            |far: f32| sun - Point::new((cos * far).round() as i32, (sin * far).round() as i32);
        let colour = if ray % 2 == 0 { Colour::Bronze } else { Colour::Madder };
        canvas.dashed_line(out(24.0), out(24.0 + 130.0 * risen), 4, 2, colour);
    }
    for (radius, colour) in [(21, Colour::Rose), (20, Colour::Bare), (19, Colour::Gold)] {
        canvas.disc(sun, radius, colour);
    }
    context.art.draw(canvas, "sun-face", Placement::at(sun.x, sun.y + 1));
    canvas.fill(Area { y: SKYLINE, ..FIELD }, Colour::Bare);
    canvas.dashed_line(
        Point::new(0, SKYLINE),
        Point::new(FIELD.right(), SKYLINE),
        6,
        2,
        Colour::Madder,
    );
    super::frame::bottom_edge(canvas);
}
