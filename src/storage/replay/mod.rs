//! A game kept as its setup and its buttons. The rules are a pure function of those two, so
//! playing them again is the same game.
//!
//! A [`ReplayRecorder`] makes a [`Replay`] and a [`Playback`] plays one. `file.rs` has the bytes.

mod file;
mod header;
mod ownership;
mod playback;
mod recorder;
mod recordings;
#[cfg(test)]
pub mod tests;

use std::path::Path;

pub(super) use self::file::{MAX_BYTES, info_of};
pub use self::header::ReplayInfo;
pub use self::playback::{Mismatch, Playback};
pub use self::recorder::ReplayRecorder;
pub use self::recordings::Recordings;
use super::Host;
use crate::content::paths::has_ending;
use crate::content::{Problem, Problems};
use crate::game::{Game, Input, Setup, Summary};

pub const EXTENSION: &str = "replay";

#[derive(Clone, Debug)]
pub struct Replay {
    pub setup: Setup,
    /// How the game stood after its last tick.
    pub summary: Summary,
    /// The tick from which it is worth watching, such as where the level of a best began.
    pub opens_at: u32,
    /// It was played below full speed.
    pub slowed: bool,
    /// The `RULES_VERSION` of the program that recorded it.
    rules: u32,
    /// The buttons of each tick.
    inputs: Vec<u8>,
    /// The [`mark`] after each tick.
    marks: Vec<u8>,
}

impl Replay {
    pub fn read(host: &dyn Host, path: &Path) -> Result<Self, Problems> {
        let unreadable = |error| Problem::at_path(path, format!("cannot be read: {error}"));
        Self::decode(&path.display().to_string(), &host.read(path, MAX_BYTES).map_err(unreadable)?)
    }

    /// Whether the file at `path` is meant to be a replay, by its name or by how it begins. A pipe
    /// is not looked into, which would spend it.
    pub fn is_at(host: &dyn Host, path: &Path) -> bool {
        let start = || host.stamp(path).and_then(|_| host.read(path, file::MAGIC.len()).ok());
        has_ending(path, EXTENSION) || start().is_some_and(|bytes| bytes.starts_with(file::MAGIC))
    }

    /// How long it is.
    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// The buttons for the tick that `game` plays next, until the replay is over.
    pub fn next_input(&self, game: &Game) -> Option<Input> {
        let byte = self.inputs.get(game.ticks() as usize)?;
        game.outcome().is_none().then(|| Input::from_byte(*byte))
    }

    /// Plays it all again, and gives the line that comes of that.
    pub fn verify(self) -> Result<Summary, Mismatch> {
        self.verify_with_progress(|_| {})
    }

    /// Like [`Self::verify`], and passes the number of ticks played to `on_tick` after each.
    pub fn verify_with_progress(self, on_tick: impl Fn(u32)) -> Result<Summary, Mismatch> {
        Playback::new(self).play_to_end_with_progress(on_tick).map(|game| game.summary())
    }
}

/// One byte of the checksum. A game that has gone astray fails it 255 times in 256, so the first
/// mark that differs is nearly always on the very tick.
fn mark(game: &Game) -> u8 {
    game.checksum() as u8
}
