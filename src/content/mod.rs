//! Everything that is data: tuning, kinds, levels, charts, tunes and packs, read and checked.

pub mod alien_kind;
pub mod assets;
pub mod catalogue;
pub mod chart;
pub mod feat;
pub mod file_system;
pub mod hanging;
pub mod inputs;
pub mod keepsake;
pub mod level;
pub mod pack;
pub mod paths;
pub mod picture;
pub mod problem;
pub mod rulebook;
mod sorting;
mod table;
#[cfg(test)]
pub mod tests;
pub mod text;
mod theme;
pub mod tune;
pub mod tuning;
pub mod units;
pub mod vocabulary;
pub mod wave;

pub use catalogue::Catalogue;
pub use file_system::FileSystem;
pub use level::Level;
pub use problem::{Problem, Problems};
pub use rulebook::Rulebook;
pub use sorting::sort_by_key;
pub(crate) use sorting::to_map;
pub use table::syntax::refuse_deep_keys;
pub use table::{WrittenKeys, outline};
pub use text::Source;
pub use theme::Theme;
pub use tuning::Tuning;
pub use vocabulary::Vocabulary;
