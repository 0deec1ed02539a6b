//! The window, the keyboard, pads, the sound device and the clock: the only code that names SDL.
//!
//! It decides nothing about the game. It reports events to the [`GameStateManager`], ticks it
//! sixty times a second while anything moves, and shows what it draws.

mod audio;
mod backend;
#[cfg(windows)]
pub mod console;
pub mod icon;
mod keyboard;
mod main_loop;
mod pads;
mod save_on_exit;
mod screen_saver;
#[cfg(test)]
mod tests;
mod window;

use std::cell::OnceCell;
use std::thread::{self, JoinHandle};

use sdl2::{Sdl, VideoSubsystem};

use self::main_loop::MainLoop;
use crate::screens::GameStateManager;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on ({0}). \
         `mothloom simulate` plays without one, and can save a picture and the sound."
    )]
    NoDisplay(String),
    #[error("cannot show the game: {0}")]
    Window(String),
    #[error("{0}")]
    Usage(String),
}

/// Opens the window and runs the screens in it until the player leaves.
pub fn run(screens: impl FnOnce() -> GameStateManager) -> Result<(), WindowError> {
    #[cfg(target_os = "linux")]
    skip_compose_table();
    // Reading the assets takes about as long as finding the display, and the two share nothing.
    let reader = thread::Builder::new().spawn(GameStateManager::read_assets);
    let sdl = start_sdl()?;
    let video = open_video(&sdl)?;
    drop(reader.map(JoinHandle::join));
    let textures = OnceCell::new();
    let mut main_loop = MainLoop::open(&video, screens(), &textures)?;
    let outcome = main_loop.run();
    // Before any device is closed, since closing one can hang.
    save_on_exit::save_now();
    outcome.map_err(WindowError::Window)
}

/// SDL has Xlib read its table of compose sequences, which takes a third of the time to the first
/// picture, and the game never takes composed text. Wayland's keyboard library reads the same
/// variable and complains of an empty table, so there it is left alone.
#[cfg(target_os = "linux")]
fn skip_compose_table() {
    let may_be_wayland = variable("DISPLAY").is_none()
        || is_wayland_desktop()
        || variable("SDL_VIDEODRIVER").is_some_and(|driver| driver != "x11");
    // This `set_var` does nothing once there is a second thread, which is what makes it safe.
    if !may_be_wayland && env::set_var("XCOMPOSEFILE", "/dev/null").is_none() {
        log::debug!("the compose table could not be skipped");
    }
}

/// Even there, SDL may show its window through X11.
#[cfg(target_os = "linux")]
fn is_wayland_desktop() -> bool {
    variable("WAYLAND_DISPLAY").or(variable("WAYLAND_SOCKET")).is_some()
}

#[cfg(target_os = "linux")]
fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn start_sdl() -> Result<Sdl, WindowError> {
    // SDL would look for new pads in every frame, which is a twentieth of the game's CPU. This is
    // set first and never changed, since some releases of SDL act on a change one change late.
    sdl2::hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
    sdl2::init().map_err(WindowError::Window)
}

fn open_video(sdl: &Sdl) -> Result<VideoSubsystem, WindowError> {
    // SDL would otherwise switch the desktop's compositor off, even for a small window.
    sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    // Otherwise Windows would stretch the picture on a high-DPI screen, and blur the stitches.
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    // The main loop blocks it, and only while a game is running.
    sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    let video = sdl.video().map_err(WindowError::NoDisplay)?;
    // With no display SDL does not fail: it picks a driver whose windows nobody can see.
    let unseen = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    if unseen && sdl2::hint::get("SDL_VIDEODRIVER").is_none_or(|asked| asked.is_empty()) {
        return Err(WindowError::NoDisplay("SDL found neither X11 nor Wayland".to_owned()));
    }
    // Otherwise holding a letter down could open an input method's pop-up.
    video.text_input().stop();
    Ok(video)
}
