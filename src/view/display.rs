//! Where pixels go: the memory of a window, or of a picture.

use std::io;

use super::{Canvas, Renderer, VisualOptions};

/// Bytes in a pixel.
pub const PIXEL: usize = 4;

/// Where red, green and blue are among a pixel's bytes; the fourth is 255. A browser's canvas takes
/// them in that order, and SDL as a `u32` of `0xFFRRGGBB` in the machine's own.
const PLACES: [usize; 3] = cfg_select! {
    target_family = "wasm" => [0, 1, 2],
    target_endian = "little" => [2, 1, 0],
    _ => [1, 2, 3],
};

pub(super) fn pixel_of(colour: [u8; 3]) -> [u8; PIXEL] {
    let mut pixel = [u8::MAX; PIXEL];
    PLACES.into_iter().zip(colour).for_each(|(place, part)| pixel[place] = part);
    pixel
}

/// A display's memory. It must keep its pixels from one frame to the next; when it cannot, its
/// owner calls [`Renderer::invalidate`].
pub struct Pixels<'a> {
    pub bytes: &'a mut [u8],
    /// Bytes from the start of one row to the start of the next.
    pub pitch: usize,
    pub size: (u32, u32),
}

/// A display that is only memory, for screenshots and tests.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// Width and height in pixels.
    pub size: (u32, u32),
    bytes: Vec<u8>,
}

impl Picture {
    pub fn new(width: u32, height: u32) -> Self {
        Self { size: (width, height), bytes: vec![0; width as usize * height as usize * PIXEL] }
    }

    pub fn pixels(&mut self) -> Pixels<'_> {
        Pixels { bytes: &mut self.bytes, pitch: self.size.0 as usize * PIXEL, size: self.size }
    }

    /// `canvas` as a window of 1280 x 720 would show it.
    pub fn of(canvas: &Canvas, visuals: VisualOptions) -> Self {
        let mut picture = Self::new(1280, 720);
        Renderer::default().render(canvas, visuals, picture.pixels());
        picture
    }

    /// Red, green and blue of each pixel, row by row.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        self.bytes.as_chunks::<PIXEL>().0.iter().map(|pixel| PLACES.map(|place| pixel[place]))
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.0, self.size.1);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.colours().collect::<Vec<_>>().as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
