//! Short animations: a score that floats up, a ring that spreads, a cut thread that falls.

use super::frame::FIELD;
use super::{DrawContext, hud, stitch};
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::Poolable;
use crate::view::shapes::path;
use crate::view::{Canvas, Colour, Placement, ShortText, TextStyle, WIDTH};

/// Ticks before a score shows, in which it would hide the cut and the particles.
const SCORE_WAITS: i32 = 12;
const AT_ONCE: &str = "at once";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PopupShape {
    /// Points, and the aliens that one throw has brought down for them.
    Score { points: u64, aliens: u32 },
    /// It spreads to this many stitches.
    Ring(i32, Colour),
    /// The part of a thread that reached from the cut to this point.
    Offcut(Point),
    /// A chart, shown a frame at a time.
    Chart(&'static str),
    #[default]
    Gone,
}

#[derive(Default)]
pub struct Popup {
    pub shape: PopupShape,
    /// In fine units.
    pub at: Point,
    pub age: i32,
}

impl Poolable for Popup {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn is_spent(&self) -> bool {
        self.age >= self.lasts()
    }
}

impl Popup {
    fn lasts(&self) -> i32 {
        match self.shape {
            PopupShape::Score { aliens: 2.., .. } => 66,
            PopupShape::Score { .. } => 40,
            PopupShape::Ring(radius, _) => 12 + radius / 6,
            PopupShape::Offcut(_) => 26,
            PopupShape::Chart(_) => 16,
            PopupShape::Gone => 0,
        }
    }

    pub(super) fn draw(&self, context: DrawContext<'_>, canvas: &mut Canvas) {
        let (at, age, lasts) = (stitch(self.at), self.age, self.lasts());
        match self.shape {
            PopupShape::Score { .. } if age < SCORE_WAITS => {}
            PopupShape::Score { points, aliens } => self.score(context, canvas, points, aliens),
            PopupShape::Ring(radius, colour) => {
                let now = radius - radius * (lasts - age).pow(2) / (lasts + 2).pow(2);
                let colour = if 3 * age < 2 * lasts { colour } else { colour.shadow() };
                canvas.ring(at, Point::new(now, now), 8 + radius, |_| colour);
            }
            PopupShape::Offcut(tip) => {
                let whole = path(at, stitch(tip));
                for (step, at) in (0..).zip(whole).skip((age * age / 16) as usize) {
                    let curl = ((step + age) as f32 * 0.45).sin() * age as f32 / 7.0;
                    let colour = if 2 * age < lasts { Colour::Cream } else { Colour::Silver };
                    canvas.set(at.x + curl.round() as i32, at.y + age * age / 30, colour);
                }
            }
            PopupShape::Chart(name) => {
                let frame = age as usize * context.art.sprite(name).frames() / lasts as usize;
                context.art.draw(canvas, name, Placement::at(at.x, at.y).frame(frame));
            }
            PopupShape::Gone => {}
        }
    }

    fn score(&self, context: DrawContext<'_>, canvas: &mut Canvas, points: u64, aliens: u32) {
        let (art, at, points) = (context.art, stitch(self.at), hud::score(points));
        let half = (art.measure(&points) / 2).max(if aliens > 1 { 26 } else { 0 }) + 10;
        let x = at.x.clamp(half, WIDTH - half);
        let top = FIELD.y + if aliens > 1 { 26 } else { 10 };
        let y = at.y.max(top) - ((self.age - SCORE_WAITS) / 3).min(8);
        let paint =
            |canvas: &mut Canvas, text: &str, x: i32, y: i32, colour: Colour, scale: i32| {
                let colour = if self.age + 5 < self.lasts() { colour } else { colour.shadow() };
                art.text(canvas, text, x, y, TextStyle::new(colour).scale(scale).edged());
            };
        let colour = if aliens > 1 { Colour::Gold } else { Colour::Silver };
        paint(canvas, &points, x - art.measure(&points) / 2, y, colour, 1);
        if aliens > 1 {
            // No times sign: that is the chain's.
            let scale = if aliens >= context.world.tuning().rewards.big_cut { 2 } else { 1 };
            let count = ShortText::of(format_args!("{aliens}"));
            let width = art.measure(&count) * scale + 4;
            let left = x + 5 - (width + art.measure(AT_ONCE)) / 2;
            art.draw(canvas, "at-once", Placement::at(left - 6, y - 6));
            paint(canvas, &count, left, y - 2 - 7 * scale, Colour::Cream, scale);
            paint(canvas, AT_ONCE, left + width, y - 9, Colour::Cream, 1);
        }
    }
}
