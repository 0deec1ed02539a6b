//! Stitches painted in memory, with the changes copied to a texture for the GPU to show.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};

use super::{Paint, Textures, WindowBackend, rect};
use crate::view::{Area, Picture, Pixels, add_joining};

const FORMAT: PixelFormatEnum = PixelFormatEnum::ARGB8888;

/// Each upload is a call into the driver, which may wait for the GPU. Spare pixels cost less.
const MAX_UPLOADS: usize = 4;

pub struct TextureBackend<'a> {
    target: WindowCanvas,
    textures: &'a TextureCreator<WindowContext>,
    texture: Option<Texture<'a>>,
    picture: Picture,
    changed: Vec<Area>,
}

impl<'a> TextureBackend<'a> {
    pub fn new(window: Window, textures: &'a Textures) -> Result<Self, String> {
        let target = window.into_canvas().present_vsync().build().map_err(|it| it.to_string())?;
        log::info!("drawing through a texture with {}", target.info().name);
        let textures = textures.get_or_init(|| target.texture_creator());
        let (picture, changed) = (Picture::new(0, 0), Vec::new());
        Ok(Self { target, textures, texture: None, picture, changed })
    }

    fn upload(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        let (width, height) = self.picture.size;
        let texture = match &mut self.texture {
            Some(texture) => texture,
            None => {
                self.changed = vec![Area::new(0, 0, width as i32, height as i32)];
                self.texture.insert(self.textures.create_texture_streaming(FORMAT, width, height)?)
            }
        };
        if self.changed.is_empty() {
            return Ok(());
        }
        let Pixels { bytes, pitch, .. } = self.picture.pixels();
        for area in self.changed.drain(..) {
            let start = area.y as usize * pitch + area.x as usize * FORMAT.byte_size_per_pixel();
            texture.update(rect(area), &bytes[start..], pitch)?;
        }
        self.target.clear();
        self.target.copy(texture, None, None)?;
        self.target.present();
        Ok(())
    }
}

impl WindowBackend for TextureBackend<'_> {
    fn window(&mut self) -> &mut Window {
        self.target.window_mut()
    }

    fn show(&mut self, _events: &EventPump, paint: Paint) -> Result<(), String> {
        // In pixels, which on a high-DPI screen are more than the window's size says.
        let (width, height) = self.target.output_size()?;
        let size = (width.max(1), height.max(1));
        if size != self.picture.size {
            self.picture = Picture::new(size.0, size.1);
            self.reset();
        }
        paint(self.picture.pixels(), &mut |area| add_joining(&mut self.changed, area, MAX_UPLOADS));
        self.upload().map_err(|cause| cause.to_string())
    }

    fn reset(&mut self) {
        self.texture = None;
    }
}

#[cfg(test)]
pub mod tests;
