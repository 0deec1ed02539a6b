//! Mothloom: a cross-stitch arcade game whose source teaches twelve classic patterns.
//!
//! The library's public part is [`patterns`], and a [`Simulation`] for benchmarks. The game's rooms
//! are private, and are listed here from the top down: each may import only from those after it.
//! `design/README.md` is the map.

// Some of the code is only for the window, or only for the command line.
#![cfg_attr(any(not(feature = "sdl"), feature = "web-unzip"), allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod cli;

mod platform;

#[cfg(not(target_family = "wasm"))]
mod relay;

mod screens;

mod underside;

mod view;

mod audio;

mod net;

mod storage;

mod controls;

mod bots;

mod game;

mod content;

pub mod patterns;

// Only for the program in `fuzz/`, and the test that keeps its targets working.
#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/mod.rs"]
pub mod fuzz;

#[cfg(not(target_family = "wasm"))]
pub use cli::{Simulation, run};
