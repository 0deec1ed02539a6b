//! The pixels that the page copies to its canvas.

use crate::patterns::geometry::Point;
use crate::view::{Canvas, Picture, Renderer, VisualOptions};

/// More than any display has, and as much as every browser's canvas can be.
const MAX_SIDE: u32 = 8192;

pub struct Display {
    renderer: Renderer,
    picture: Picture,
    /// Of the canvas on the screen, in the device's own pixels.
    size: (u32, u32),
}

impl Default for Display {
    fn default() -> Self {
        Self { renderer: Renderer::default(), picture: Picture::new(0, 0), size: (1, 1) }
    }
}

impl Display {
    pub fn resize(&mut self, width: u32, height: u32) {
        self.size = (width.max(1), height.max(1));
        self.renderer.invalidate();
    }

    /// Brings the pixels up to date. It gives their address, width and height, and then the left,
    /// top, width and height of each area that has changed.
    pub fn show(&mut self, canvas: &Canvas, visuals: VisualOptions) -> Vec<u32> {
        // With less than a pixel for each stitch, the browser is given more and shrinks them.
        let (width, height) = self.size;
        let times =
            (canvas.width() as u32).div_ceil(width).max((canvas.height() as u32).div_ceil(height));
        let size = ((width * times).min(MAX_SIDE), (height * times).min(MAX_SIDE));
        if self.picture.size != size {
            self.picture = Picture::new(size.0, size.1);
        }
        let areas = self.renderer.render(canvas, visuals, self.picture.pixels());
        let heading = [self.picture.pixels().bytes.as_ptr() as u32, size.0, size.1];
        let areas = areas.iter().flat_map(|it| [it.x, it.y, it.width, it.height].map(|n| n as u32));
        heading.into_iter().chain(areas).collect()
    }

    /// The stitch at a place that is given as shares of the width and the height.
    pub fn stitch_at(&self, x: f64, y: f64) -> Point {
        let pixel = |share: f64, pixels: u32| (share.clamp(-1.0, 2.0) * f64::from(pixels)) as i32;
        self.renderer
            .stitch_at(Point::new(pixel(x, self.picture.size.0), pixel(y, self.picture.size.1)))
    }
}
