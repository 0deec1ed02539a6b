//! The window, and the choice between two ways of getting pixels into it.
//!
//! Without a GPU, SDL's renderer falls back on software OpenGL and costs half a core. Writing the
//! changed stitches straight into the window's surface costs a few percent, but Wayland and macOS
//! have no such surface.

mod surface;
pub(super) mod texture;

use std::cell::OnceCell;
use std::path::Path;

use sdl2::rect::Rect;
use sdl2::render::TextureCreator;
use sdl2::video::{Window, WindowContext};
use sdl2::{EventPump, VideoSubsystem};
use strum::VariantNames;

use self::surface::SurfaceBackend;
use self::texture::TextureBackend;
use super::WindowError;
use super::window::WindowOptions;
use crate::content::problem::{quoted, suggest};
use crate::storage::settings::VideoPath;
use crate::view::{Area, Pixels};

/// Overrides the `video` setting.
const OVERRIDE: &str = "MOTHLOOM_VIDEO";

/// Textures borrow from what made them, so it is kept outside the backend.
pub type Textures = OnceCell<TextureCreator<WindowContext>>;

pub trait WindowBackend {
    fn window(&mut self) -> &mut Window;

    /// Lends `paint` the window's pixels, and afterwards shows the areas that it changed.
    fn show(&mut self, events: &EventPump, paint: Paint) -> Result<(), String>;

    /// Gives up whatever SDL may have lost.
    fn reset(&mut self) {}
}

/// Draws in the pixels, and calls back with each area that it has changed.
pub type Paint<'a> = &'a mut dyn FnMut(Pixels, &mut dyn FnMut(Area));

/// A backend whose window is still hidden.
pub fn open<'a>(
    video: &VideoSubsystem,
    events: &EventPump,
    options: WindowOptions,
    setting: VideoPath,
    textures: &'a Textures,
) -> Result<Box<dyn WindowBackend + 'a>, WindowError> {
    let window = || options.create_hidden(video).map_err(WindowError::Window);
    let driver = video.current_video_driver();
    if choose(asked_for(setting)?, driver, has_gpu()) == VideoPath::Gpu {
        match TextureBackend::new(window()?, textures) {
            Ok(backend) => return Ok(Box::new(backend)),
            Err(cause) => log::warn!("drawing without the GPU: {cause}"),
        }
    }
    log::info!("drawing into the window's surface on {driver}");
    let window = window()?;
    if driver == "x11" {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    } else {
        // Elsewhere a surface may need a renderer, which is best made while the window is hidden.
        window.surface(events).map_err(WindowError::Window)?;
    }
    Ok(Box::new(SurfaceBackend { window, changed: Vec::new() }))
}

fn asked_for(setting: VideoPath) -> Result<VideoPath, WindowError> {
    let word = std::env::var_os(OVERRIDE).unwrap_or_default().to_string_lossy().to_lowercase();
    match word.trim() {
        "" => Ok(setting),
        word => word.parse().map_err(|_| {
            let right = suggest(word, VideoPath::VARIANTS);
            let word = quoted(&word.escape_debug().to_string());
            WindowError::Usage(format!("{OVERRIDE} cannot be {word}; {right}"))
        }),
    }
}

pub fn choose(asked: VideoPath, driver: &str, has_gpu: bool) -> VideoPath {
    match (asked, driver) {
        (VideoPath::Auto, "x11") if !has_gpu => VideoPath::Surface,
        (VideoPath::Auto, "dummy" | "offscreen") => VideoPath::Surface,
        (VideoPath::Auto, _) => VideoPath::Gpu,
        (asked, _) => asked,
    }
}

/// Asking OpenGL would mean loading it, which takes longer than all the rest of starting.
fn has_gpu() -> bool {
    ["/dev/dri/renderD128", "/dev/nvidia0"].iter().any(|device| Path::new(device).exists())
}

fn rect(area: Area) -> Rect {
    Rect::new(area.x, area.y, area.width as u32, area.height as u32)
}
