//! Stitches painted straight into the window's own memory. Only what changed is sent on.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum::{ARGB8888, RGB888};
use sdl2::rect::Rect;
use sdl2::video::Window;

use super::{Paint, WindowBackend, rect};
use crate::view::Pixels;

pub struct SurfaceBackend {
    pub window: Window,
    pub changed: Vec<Rect>,
}

impl WindowBackend for SurfaceBackend {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn show(&mut self, events: &EventPump, paint: Paint) -> Result<(), String> {
        // Asked for each time, since a resize replaces it.
        let mut surface = self.window.surface(events)?;
        let format = surface.pixel_format_enum();
        if !matches!(format, RGB888 | ARGB8888) || surface.must_lock() {
            return Err(format!("the window's pixels are {format:?}; set MOTHLOOM_VIDEO=gpu"));
        }
        self.changed.clear();
        let (pitch, size) = (surface.pitch() as usize, surface.size());
        let bytes = surface.without_lock_mut().expect("it needs no lock");
        paint(Pixels { bytes, pitch, size }, &mut |area| self.changed.push(rect(area)));
        // This fails when a resize is under way, and the resize brings a whole new picture.
        if !self.changed.is_empty()
            && let Err(cause) = surface.update_window_rects(&self.changed)
        {
            log::debug!("a picture was not shown: {cause}");
        }
        Ok(())
    }
}
