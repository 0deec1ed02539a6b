//! The screens, and the manager that shows one at a time: the State pattern at its largest.
//!
//! Each screen is a [`GameState`] in a file of its own. The [`GameStateManager`] hands it what the
//! player does, and follows the answer that it gives. All of them work on one [`Context`].
//! Nothing here knows of SDL, so tests press keys and look at the canvas with no window.

mod bests;
mod bookmarks;
mod cleared;
mod context;
mod demo;
mod ending;
mod error;
mod friends;
mod game_choice;
mod game_options;
mod game_over;
mod game_state;
mod guide;
mod help_offer;
mod input;
mod losses;
mod manager;
mod map;
mod modes;
mod music;
mod notices;
mod open_files;
mod options;
mod packs;
mod pause;
mod play;
mod puzzle_pages;
mod puzzle_result;
mod puzzles;
mod rebind;
mod replays;
mod results;
mod resume;
mod scores;
mod session;
mod share_line;
#[cfg(test)]
mod tests;
mod title;
mod today;
mod underside;
mod unlocks;
mod watch;
mod watched_files;
mod widgets;

pub use context::Context;
pub use game_choice::{GameChoice, MODE_NAMES};
pub use game_options::GameOptions;
pub use game_state::ScreenKind;
use game_state::{GameState, MenuItem, NextScreen, Parent, go};
pub use input::{Axis, Direction, InputEvent, Intent, MouseButton, RawInput};
pub use manager::{GameStateManager, StartScreen};
use session::Session;
use watched_files::AfterReload;
pub use watched_files::WatchedFiles;
use widgets::Painter;
