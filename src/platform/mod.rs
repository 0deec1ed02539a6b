//! All that depends on the machine. Nothing below this room opens a window, saves a file or reads a
//! clock by itself.

pub mod clock;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(feature = "sdl")]
pub mod sdl;
// It is compiled everywhere, so that its tests need no browser. Nothing calls it on a desktop.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
#[cfg(not(feature = "web-unzip"))]
mod web;
#[cfg(all(target_family = "wasm", feature = "web-unzip"))]
mod web_unzip;
