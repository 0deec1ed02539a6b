//! The game in a browser: the second platform, beside SDL.
//!
//! The page's scripts, in `web/page`, own the canvas, the sound and the listeners. They tell the
//! [`App`](app::App) what happens, and show what it draws. Like `sdl`, this decides nothing about
//! the game. `design/web.md` has the whole picture.

mod app;
#[cfg(target_family = "wasm")]
mod bindings;
mod display;
mod files;
mod frame_clock;
mod host;
mod input;
mod keyboard;
mod link;
mod network;
mod pads;
#[cfg(test)]
mod tests;
