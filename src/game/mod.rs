//! The rules. A game is a pure function of its [`Setup`] and one [`Input`] a tick.
//!
//! Start with `tick.rs`, which shows the order of one step, and `world.rs`, which lists the parts
//! that change. Rules count in whole numbers only, so every machine plays the same game.

// A whole game.
mod keyframes;
pub mod live_edit;
mod summary;
mod tick;

// What happens in it. These take the whole `World`.
mod collision;
mod observers;
pub mod rules;

// The types that files choose by name.
pub mod behaviours;
pub mod bosses;
pub mod fall;
pub mod registry;
pub mod sway;

// The `World` and its parts. No part knows the `World`.
pub mod board;
pub mod charm;
mod clock;
mod keepsakes;
mod output;
mod progress;
mod schedule;
pub mod ship;
mod tally;
mod world;

// Plain values.
mod checksum;
pub mod cues;
mod dice;
pub mod event;
pub mod field;
pub mod ids;
mod input;
mod medals;
mod night;
mod offer;
mod setup;
pub mod thread;

#[cfg(test)]
mod tests;

// So that an editor understands the learner's files in exercises/mine. No build has this.
#[cfg(rust_analyzer)]
#[path = "../../exercises/editor.rs"]
#[rustfmt::skip]
mod exercises;

pub use dice::Dice;
pub use input::{Buttons, Input};
pub use keyframes::Keyframes;

pub use night::today;
pub use offer::{Choice, Offer};
pub use progress::{Banner, Cleared, Outcome};
pub use registry::built_in;
pub use setup::{Difficulty, Mode, Setup};
pub use summary::Summary;
pub use tick::Game;
pub use world::World;

/// Raised by any change to this room that makes the same inputs play another game. Numbers are
/// not such a change: a replay carries its own.
pub const RULES_VERSION: u32 = 2;
