//! Where a canvas sits on a display: centred, and as large as fits.
//!
//! A stitch always covers whole pixels, so nothing is blurred. Where the scale is not a whole
//! number, some rows and columns of stitches are one pixel thicker than the others.

use super::Area;
use crate::patterns::geometry::Point;

/// Even stitches look best, so they are used if they reach this percentage of the size that fits.
const NEAR_ENOUGH: i32 = 98;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub display: Area,
    pub canvas: Area,
    /// The scale, as a fraction: so many pixels for so many stitches. It is never less than 1.
    pixels: i32,
    stitches: i32,
    /// The pixel at the canvas's top left. It is off a display that is too small.
    origin: Point,
}

impl Viewport {
    pub fn new(canvas: Area, (width, height): (u32, u32)) -> Self {
        let display = Area::new(0, 0, width as i32, height as i32);
        let (pixels, stitches) = match display.width * canvas.height < display.height * canvas.width
        {
            true => (display.width, canvas.width),
            false => (display.height, canvas.height),
        };
        let whole = (pixels / stitches).max(1);
        let is_even = whole * stitches * 100 >= pixels * NEAR_ENOUGH;
        let (pixels, stitches) = if is_even { (whole, 1) } else { (pixels, stitches) };
        let origin = Point::new(
            (display.width - canvas.width * pixels / stitches) / 2,
            (display.height - canvas.height * pixels / stitches) / 2,
        );
        Self { display, canvas, pixels, stitches, origin }
    }

    /// The pixels each way of the smallest stitch.
    pub fn cell(self) -> usize {
        (self.pixels / self.stitches) as usize
    }

    /// Whether every stitch is that size.
    pub fn is_even(self) -> bool {
        self.stitches == 1
    }

    /// The pixels that show some stitches.
    #[inline]
    pub fn pixels_of(self, area: Area) -> Area {
        let edge = |stitch: i32| match self.is_even() {
            true => stitch * self.pixels,
            false => (stitch * self.pixels).div_euclid(self.stitches),
        };
        let (x, y) = (edge(area.x), edge(area.y));
        Area::new(
            self.origin.x + x,
            self.origin.y + y,
            edge(area.right()) - x,
            edge(area.bottom()) - y,
        )
    }

    /// The stitch under a pixel, which may be off the canvas.
    pub fn stitch_at(self, pixel: Point) -> Point {
        let stitch = |pixel: i32| ((pixel + 1) * self.stitches - 1).div_euclid(self.pixels);
        Point::new(stitch(pixel.x - self.origin.x), stitch(pixel.y - self.origin.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Canvas;

    #[test]
    fn the_field_is_all_in_view_and_fills_a_display_one_way() {
        let field = Canvas::default().area();
        for (width, height) in
            (320..4000).step_by(97).flat_map(|w| (180..2200).step_by(53).map(move |h| (w, h)))
        {
            let viewport = Viewport::new(field, (width, height));
            let cloth = viewport.pixels_of(field);
            assert_eq!(cloth.within(viewport.display), cloth);
            let filled = (cloth.width as u32 * 100 / width).max(cloth.height as u32 * 100 / height);
            assert!(filled >= 98, "{cloth:?} in {width} x {height}");
        }
        assert_eq!(Viewport::new(field, (1270, 700)).pixels_of(field), Area::new(13, 0, 1244, 700));
    }

    #[test]
    fn every_pixel_is_in_the_stitch_that_it_is_said_to_be_in() {
        for size in [(70, 37), (211, 167), (853, 445), (100, 90)] {
            let viewport = Viewport::new(Area::new(0, 0, 70, 37), size);
            for pixel in (-20..900).map(|it| Point::new(it, it / 2)) {
                let stitch = viewport.stitch_at(pixel);
                let place = viewport.pixels_of(Area::new(stitch.x, stitch.y, 1, 1));
                assert!(place.contains(pixel), "{pixel:?} at {size:?}");
                let extra = [place.width, place.height].map(|it| it as usize - viewport.cell());
                assert!(extra.iter().all(|&it| it <= 1));
            }
        }
    }
}
