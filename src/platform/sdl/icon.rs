//! The icon of the window and of the desktop entry, drawn from its chart.

use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::Window;

use crate::view::{Art, Canvas, Picture, Pixels, Placement, Renderer, VisualOptions};

const STITCHES: i32 = 32;
/// The size of the window's.
pub const PIXELS: u32 = 64;

/// The icon, `pixels` square.
pub fn render(art: &Art, pixels: u32) -> Picture {
    let (mut canvas, mut picture) = (Canvas::new(STITCHES, STITCHES), Picture::new(pixels, pixels));
    art.draw(&mut canvas, "icon", Placement::at(STITCHES / 2, STITCHES / 2));
    Renderer::default().render(&canvas, VisualOptions::default(), picture.pixels());
    picture
}

pub fn set(window: &mut Window, mut picture: Picture) {
    let Pixels { bytes, pitch, .. } = picture.pixels();
    match Surface::from_data(bytes, PIXELS, PIXELS, pitch as u32, PixelFormatEnum::ARGB8888) {
        Ok(icon) => window.set_icon(icon),
        Err(cause) => log::debug!("the window has no icon: {cause}"),
    }
}
