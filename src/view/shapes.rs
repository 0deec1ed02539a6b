//! Lines, borders and transitions: what is drawn without a chart.

use super::{Area, Canvas, Colour};
use crate::patterns::geometry::Point;

/// A number that looks random but is always the same for one place, so that nothing flickers.
pub fn scatter(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
}

/// The stitches of a straight line, both ends included.
pub fn path(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs());
    // Sixteen bits of fraction, so that each stitch costs a multiplication and not a division.
    let [x, y] = [span.x, span.y].map(|span| (i64::from(span) << 16) / i64::from(steps.max(1)));
    let part = |slope: i64, step: i32| ((slope * i64::from(step) + (1 << 15)) >> 16) as i32;
    (0..steps + 1).map(move |step| from + Point::new(part(x, step), part(y, step)))
}

/// The stitches of a line that dips `sag` below the straight one at its middle.
pub fn curve(from: Point, to: Point, sag: i32) -> impl Iterator<Item = Point> {
    let pieces = if sag == 0 { 1 } else { (to.x - from.x).abs().max((to.y - from.y).abs()).max(1) };
    let joint = move |piece: i32| {
        let (span, along) = (to - from, piece as f32 / pieces as f32);
        let down = span.y as f32 * along + 4.0 * sag as f32 * along * (1.0 - along);
        from + Point::new((span.x as f32 * along).round() as i32, down.round() as i32)
    };
    (0..pieces).flat_map(move |piece| path(joint(piece), joint(piece + 1)))
}

impl Canvas {
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        path(from, to).for_each(|at| self.set(at.x, at.y, colour));
    }

    /// A line that dips `sag` stitches below the straight one at its middle.
    pub fn slack_line(&mut self, from: Point, to: Point, sag: i32, colour: Colour) {
        curve(from, to, sag).for_each(|at| self.set(at.x, at.y, colour));
    }

    /// A dashed line: `over` stitches show, then `under` do not.
    pub fn dashed_line(&mut self, from: Point, to: Point, over: i32, under: i32, colour: Colour) {
        for (at, step) in path(from, to).zip((0..(over + under).max(1)).cycle()) {
            if step < over {
                self.set(at.x, at.y, colour);
            }
        }
    }

    /// The same round the outermost stitches of `area`.
    pub fn dashed_outline(&mut self, area: Area, over: i32, under: i32, colour: Colour) {
        let corners = area.corners();
        for side in (0..4).filter(|_| !area.is_empty()) {
            self.dashed_line(corners[side], corners[(side + 1) % 4], over, under, colour);
        }
    }

    /// `dots` stitches round an oval, clockwise from the top, each in the colour for its number.
    pub fn ring(&mut self, centre: Point, radii: Point, dots: i32, colour: impl Fn(i32) -> Colour) {
        for dot in 0..dots {
            let (sin, cos) = (std::f32::consts::TAU * dot as f32 / dots as f32).sin_cos();
            let (x, y) = ((sin * radii.x as f32).round(), (cos * radii.y as f32).round());
            self.set(centre.x + x as i32, centre.y - y as i32, colour(dot));
        }
    }

    pub fn disc(&mut self, centre: Point, radius: i32, colour: Colour) {
        for y in -radius..=radius {
            let half = (radius * radius + radius - y * y).isqrt();
            self.fill(Area::new(centre.x - half, centre.y + y, 2 * half + 1, 1), colour);
        }
    }

    /// The outermost stitches of `area`.
    pub fn outline(&mut self, area: Area, colour: Colour) {
        if area.is_empty() {
            return;
        }
        self.fill(Area { height: 1, ..area }, colour);
        self.fill(Area { y: area.bottom() - 1, height: 1, ..area }, colour);
        self.fill(Area { width: 1, ..area }, colour);
        self.fill(Area { x: area.right() - 1, width: 1, ..area }, colour);
    }

    /// Clears `area` and draws a border five stitches deep just inside it.
    pub fn panel(&mut self, area: Area, colour: Colour) {
        self.fill(area, Colour::Bare);
        self.outline(area.inset(1), colour);
        self.dashed_outline(area.inset(3), 2, 2, Colour::Dim);
        for corner in area.inset(3).corners() {
            self.fill(Area::new(corner.x - 1, corner.y - 1, 3, 3), Colour::Bare);
            self.fill(Area::new(corner.x - 1, corner.y, 3, 1), colour);
            self.fill(Area::new(corner.x, corner.y - 1, 1, 3), colour);
            self.set(corner.x, corner.y, Colour::Cream);
        }
    }

    /// Dims everything, so that a menu stands out in front of it.
    pub fn fade(&mut self) {
        self.recolour(self.area(), |colour| match colour {
            Colour::Bare | Colour::Haze | Colour::Ink => colour,
            _ => Colour::Dim,
        });
    }

    /// Shows `old` being wiped away, row by ragged row, with this picture behind it. At a
    /// `progress` of 0 all is `old`, and at 1 none is. The theme is this picture's throughout.
    pub fn dissolve(&mut self, old: &Self, progress: f32) {
        const RAGGED: i32 = 40;
        const BARE: i32 = 24;
        let (width, height) = (self.width(), self.height());
        let travel = (width + height / 2 + RAGGED + BARE) as f32;
        let lead = (travel * progress.clamp(0.0, 1.0)) as i32;
        for y in 0..height {
            let edge = lead - y / 2 - (scatter(0, y) % RAGGED as u32) as i32;
            self.fill(Area::new(edge - BARE, y, BARE, 1), Colour::Bare);
            for x in edge.max(0)..width {
                self.set(x, y, old.get(x, y));
            }
            // A short tail trails behind the edge.
            if edge > 0 && old.get(edge, y) != Colour::Bare {
                self.fill(Area::new(edge - BARE / 4, y, BARE / 4, 1), old.get(edge, y));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_joins_its_ends_without_a_gap() {
        let from = Point::new(3, 4);
        for to in [(3, 4), (300, -7), (-20, 177), (-9, -8)].map(|(x, y)| Point::new(x, y)) {
            let stitches: Vec<Point> = path(from, to).collect();
            assert_eq!((stitches[0], stitches[stitches.len() - 1]), (from, to));
            let mut steps = stitches.array_windows().map(|&[previous, next]| next - previous);
            assert!(steps.all(|step| step.x.abs().max(step.y.abs()) == 1));
        }
    }

    #[test]
    fn dissolving_goes_from_all_of_the_old_picture_to_all_of_the_new() {
        let [old, new] = [Colour::Rose, Colour::Teal].map(|colour| {
            let mut canvas = Canvas::default();
            canvas.fill(canvas.area(), colour);
            canvas
        });
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|progress| {
            let mut canvas = new.clone();
            canvas.dissolve(&old, progress);
            canvas
        });
        assert!(start == old && end == new);
        assert_eq!((middle.get(0, 90), middle.get(319, 90)), (Colour::Teal, Colour::Rose));
    }
}
