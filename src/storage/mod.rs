//! Settings, progress, scores and replays, kept safely by whichever [`Host`] the game runs on.
//!
//! The rest of the game talks to a [`Store`]. `design/formats.md` and `design/progress.md` describe the files.

mod host;
pub mod progress;
mod reading;
pub mod replay;
mod saves_file;
mod scorecard;
pub mod settings;
mod store;
#[cfg(test)]
mod tests;
mod window;

pub use host::{FileStamp, Host, Platform, date_at, date_of_seed, unwritable};
pub use progress::{
    Best, Medal, Progress, Record, Score, ScoreCategory, ScoreTable, Terms, level_key,
};
pub use reading::Notice;
pub use replay::{Playback, Recordings, Replay, ReplayRecorder};
pub use saves_file::SavesFile;
pub use scorecard::{HighScore, LevelResult, Scorecard};
pub use settings::{Difficulty, SETTINGS, Setting, Settings};
pub use store::{Folders, ReplayFile, ReplaySlot, Store, UnfinishedGame};
pub use window::WindowSize;
