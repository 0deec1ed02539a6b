//! Sprites, and the stand-ins that put them in their places.
//!
//! A [`Sprite`] is a Flyweight: all the dustlings share one, which knows nothing of where they are.
//! A [`PlacedSprite`] is a Proxy for it: asked to draw, it adds one alien's place and pose to the
//! request and passes it on, unless nothing would show.

use super::shapes::scatter;
use super::{Area, Canvas, Colour};
use crate::content::chart::Chart;
use crate::patterns::flyweight::Flyweight;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::{Proxy, Reroute, Service};

/// The steps to a stitch's four neighbours.
pub const SIDES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A shared shape that draws itself when it is asked with a [`Stamp`].
pub trait Sprite: Flyweight + for<'a> Service<Stamp<'a>, Reply = ()> {
    /// Width and height in stitches.
    fn size(&self, frame: usize) -> Point;

    fn frames(&self) -> usize {
        1
    }
}

/// A stand-in for a shared sprite, in one place and pose.
pub type PlacedSprite<'a> = Proxy<&'a dyn Sprite, Spot>;

/// Where and how one use of a sprite is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    centre: Point,
    frame: usize,
    scale: i32,
    tint: Tint,
    revealed: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Tint {
    AsCharted,
    Plain(Colour),
    /// Two other colours in the place of teal and its shadow.
    Teal(Colour, Colour),
    /// Each colour in shadow.
    Shadow,
    /// Only the outline, in this colour, and only where the dark has left a shadow of the sprite.
    Rim(Colour),
}

impl Placement {
    /// The first frame, as charted, with its middle at (`x`, `y`).
    pub const fn at(x: i32, y: i32) -> Self {
        Self { centre: Point::new(x, y), frame: 0, scale: 1, tint: Tint::AsCharted, revealed: 1.0 }
    }

    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self { centre: Point::new(self.centre.x + x, self.centre.y + y), ..self }
    }

    /// Another frame. Counting past the last starts again.
    pub const fn frame(self, frame: usize) -> Self {
        Self { frame, ..self }
    }

    /// Each stitch as a square of this many.
    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// All in one colour.
    pub const fn tinted(self, colour: Colour) -> Self {
        Self { tint: Tint::Plain(colour), ..self }
    }

    pub const fn tinted_by(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Only partly drawn, from the left: 0 is nothing and 1 is all.
    pub const fn revealed(self, revealed: f32) -> Self {
        Self { revealed, ..self }
    }

    /// The stand-in for `sprite` here.
    pub fn of(self, sprite: &dyn Sprite) -> PlacedSprite<'_> {
        Proxy::new(sprite, self.spot(sprite))
    }

    pub(super) fn spot(self, sprite: &dyn Sprite) -> Spot {
        let size = sprite.size(self.frame);
        let (width, height) = (size.x * self.scale, size.y * self.scale);
        let area = Area::new(self.centre.x - width / 2, self.centre.y - height / 2, width, height);
        Spot { area, placement: self }
    }

    pub fn centre(self) -> Point {
        self.centre
    }

    pub fn frame_number(self) -> usize {
        self.frame
    }
}

/// A placement, and the stitches that its sprite covers there.
#[derive(Clone, Copy)]
pub struct Spot {
    area: Area,
    placement: Placement,
}

// ANCHOR: reroute
impl<'a> Reroute<Stamp<'a>> for Spot {
    fn reroute(&self, stamp: Stamp<'a>) -> Option<Stamp<'a>> {
        let hidden = self.area.within(stamp.canvas.area()).is_empty();
        (!hidden && self.placement.revealed > 0.0).then_some(Stamp { spot: *self, ..stamp })
    }
}
// ANCHOR_END: reroute

/// A request to be drawn.
pub struct Stamp<'a> {
    canvas: &'a mut Canvas,
    spot: Spot,
}

impl<'a> Stamp<'a> {
    /// Asks for the first frame in the corner of `canvas`, unless a stand-in says otherwise.
    pub fn on(canvas: &'a mut Canvas) -> Self {
        Self { canvas, spot: Spot { area: Area::default(), placement: Placement::at(0, 0) } }
    }

    /// Draws the stitch that is at (`x`, `y`) in the sprite.
    #[inline(always)]
    pub fn stitch(&mut self, x: i32, y: i32, colour: Colour) {
        let Spot { area, placement: Placement { scale, tint, revealed, .. } } = self.spot;
        let colour = match tint {
            Tint::Teal(new, _) if colour == Colour::Teal => new,
            Tint::Teal(_, shadow) if colour == Colour::Peacock => shadow,
            Tint::AsCharted | Tint::Teal(..) => colour,
            Tint::Plain(plain) => plain,
            Tint::Shadow => colour.shadow(),
            Tint::Rim(rim) if self.is_shadows_edge(area.x + x, area.y + y) => rim,
            Tint::Rim(_) => return,
        };
        if colour == Colour::Bare || revealed < 1.0 && !self.is_reached(x, y) {
            return;
        }
        match scale {
            1 => self.canvas.set(area.x + x, area.y + y, colour),
            _ => {
                let square = Area::new(area.x + x * scale, area.y + y * scale, scale, scale);
                self.canvas.fill(square, colour);
            }
        }
    }

    fn is_shadows_edge(&self, x: i32, y: i32) -> bool {
        let is_dark = |(across, down)| self.canvas.get(x + across, y + down) == Colour::Ink;
        matches!(self.canvas.get(x, y), Colour::Haze | Colour::Dim)
            && SIDES.into_iter().any(is_dark)
    }

    /// Whether the ragged edge of a half-drawn sprite has passed a stitch.
    fn is_reached(&self, x: i32, y: i32) -> bool {
        const RAGGED: u32 = 4;
        let Spot { area, placement } = self.spot;
        let edge = (area.width / placement.scale + RAGGED as i32) as f32 * placement.revealed;
        ((x + (scatter(x, y) % RAGGED) as i32) as f32) < edge
    }
}

/// A sprite in the colours of its chart. It keeps only the stitches that are not bare.
pub struct ChartSprite {
    name: String,
    poses: Vec<Pose>,
}

struct Pose {
    size: Point,
    stitches: Box<[(u16, u8, Colour)]>,
}

impl ChartSprite {
    pub fn new(chart: &Chart) -> Self {
        let poses = chart.frames.iter().map(|frame| {
            let drawn = frame.stitches.iter().enumerate().filter(|(_, it)| **it != Colour::Bare);
            let placed =
                drawn.map(|(n, &it)| ((n % frame.width) as u16, (n / frame.width) as u8, it));
            let size = Point::new(frame.width as i32, frame.height() as i32);
            Pose { size, stitches: placed.collect() }
        });
        Self { name: chart.name.clone(), poses: poses.collect() }
    }

    fn pose(&self, frame: usize) -> &Pose {
        &self.poses[frame % self.poses.len()]
    }
}

impl Flyweight for ChartSprite {
    fn key(&self) -> &str {
        &self.name
    }

    fn weight(&self) -> usize {
        self.poses.iter().map(|pose| size_of_val(&pose.stitches[..])).sum()
    }
}

impl Sprite for ChartSprite {
    fn size(&self, frame: usize) -> Point {
        self.pose(frame).size
    }

    fn frames(&self) -> usize {
        self.poses.len()
    }
}

impl Service<Stamp<'_>> for ChartSprite {
    type Reply = ();

    fn ask(&self, mut stamp: Stamp<'_>) {
        for &(x, y, colour) in &self.pose(stamp.spot.placement.frame).stitches {
            stamp.stitch(x.into(), y.into(), colour);
        }
    }
}
